// What stands out in a measured deck.
#pragma once

#include "analysis/balance.h"
#include "analysis/linkage_private.h"
#include "analysis/solve/scoring.h"

// Sets the fair costs and lists the findings. `singles` are the cards, each alone.
INTERNAL void findings_list(const BalanceSetup *setup, const PreparedStack *singles,
                            Balance *balance);
