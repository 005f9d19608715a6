#pragma once

#include "state/print/preview.h"
#include "widgets/widgets.h"

// There must be a plan.
void print_preview_panel(PrintPreview *preview, Ui *ui, Rect area);
