// What would print badly: found in the background, summed up in a line, and listed in a dialog.
#pragma once

#include "print/plan.h"
#include "screens/screen.h"

typedef struct FlawList FlawList;

FlawList *flaw_list_new(App *app);
void flaw_list_free(FlawList *list);

void flaw_list_check(FlawList *list, const Plan *plan);
// -1 while the check is still running.
int flaw_list_count(FlawList *list);

// One line, with a button that opens the dialog. Returns true if it was pressed.
bool flaw_list_summary(FlawList *list, Ui *ui, Rect row);
// Returns true, and closes, if the user chooses to export anyway.
bool flaw_list_dialog(FlawList *list, Ui *ui, bool *open);
