#include "screens/pieces/problem_toast.h"

#include "widgets/controls.h"

void ui_toast_problems(Ui *ui, const Problems *problems) {
    if (problems_count(problems) > 0) {
        ui_toast(ui, TONE_WARNING, ui_take(ui, problem_to_text(problems_get(problems, 0))));
    }
}
