// The pages of a plan, front beside back, painted off the window's thread.
#pragma once

#include "print/plan.h"
#include "screens/screen.h"

typedef struct PrintPreview PrintPreview;

PrintPreview *print_preview_new(App *app);
void print_preview_free(PrintPreview *preview);

// Takes its own reference. If the plan has a kind of page that the last one lacked, it turns there.
void print_preview_set_plan(PrintPreview *preview, const Plan *plan);
// There must be a plan.
void print_preview_frame(PrintPreview *preview, Ui *ui, Rect area);
