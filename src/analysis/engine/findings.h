// What stands out in a measured deck.
#pragma once

#include "analysis/balance.h"
#include "analysis/engine/contender.h"

// Sets the fair costs and lists the findings. `singles` are the cards, each alone.
void findings_list(const BalanceSetup *setup, const Contender *singles, Balance *balance);
