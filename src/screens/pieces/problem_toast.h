// Tells of a problem that does not stop play.
#pragma once

#include "base/problems.h"
#include "widgets/ui.h"

// Shows the first, if there is any.
void ui_toast_problems(Ui *ui, const Problems *problems);
