// The Tables screen's parts, and what they keep between passes.
#pragma once

#include "screens/app.h"
#include "state/tables/combat.h"
#include "state/tables/table_draft.h"
#include "widgets/widgets.h"

enum { ROW_HEIGHT = 28, STEPPER_WIDTH = 104, BOX_PADDING = 10 };
enum { COMPARE_BASE_MAX = 6, COMPARE_RATIO = 5 };

#define SET_UP_FORM ((FormStyle){.control_width = STEPPER_WIDTH, .compact = true})
// A form in that style, each change in which is an edit of the set-up.
#define SET_UP(view, ui, area, ...) record_edit(view, ui, FORM(ui, area, SET_UP_FORM, __VA_ARGS__))
#define TERMS_DROPDOWN(chosen, terms) DROPDOWN(chosen, (terms).labels, (terms).count)

// The unit that is open in a dialog.
typedef struct {
    bool open;
    bool added; // it is new, so its name is wanted first
    Side side;
    int index;
} EditedUnit;

typedef struct {
    int base;   // the defender's strength
    int chosen; // the attacker's, whose figures are shown
    CombatProfile profiles[COMBAT_SYSTEM_COUNT][(COMPARE_RATIO - 1) * COMPARE_BASE_MAX + 1];
    unsigned revision; // of the tables, when the profiles were worked out
} ComparePanel;

typedef struct {
    TableDraft *draft; // NULL while its dialog is shut
    int row, column;   // of the chosen cell
    bool is_newly_chosen;
    int first_column;
    Scroll scroll, verdict;
} DraftView;

typedef struct {
    App *app;
    Tables tables;
    guint poll_timer;
    unsigned revision;   // of the tables, as of the last pass
    int panel;           // on the Tables screen: a CombatSystem, or the comparison after them
    CombatSystem system; // being laid out, which over another screen is always COMBAT_CRT
    Scroll set_ups[COMBAT_SYSTEM_COUNT], result, working, rows, log, problems;
    Chooser *open_chooser, *save_chooser, *table_chooser;
    bool log_open;
    EditedUnit unit;
    DraftView draft;
    GStrv kept;       // the paths of the tables that were pasted and kept
    int first_column; // on show, of a table too wide for the window
    bool recentre;    // the table should bring the column and the roll into view
    ComparePanel compare;
} TablesView;

// Draws a panel and returns its inside, with less padding than ui_panel.
Rect panel_box(Ui *ui, Rect rect);
// Records the change that a form reports, if any, as an edit of the system's set-up.
void record_edit(TablesView *view, Ui *ui, const FormItem *changed);
// Each returns true on Enter. That leaves a good power, so that keys work on the dice again.
bool name_field(TablesView *view, Ui *ui, Rect rect, char name[CRT_NAME_SIZE], Field field);
bool power_field(TablesView *view, Ui *ui, Rect rect, const char *name, PowerDraft *draft,
                 Decimal *power);
// Cuts the reason why the draft is no power, if there is one.
void power_message(Ui *ui, Rect *area, const PowerDraft *draft);

// For the systems in which each side throws a die.
void show_sides_set_up(TablesView *view, Ui *ui, Rect area);
void show_outcomes(TablesView *view, Ui *ui, Rect area);

// If `tall`, the words go down between the main button and Discard.
void show_dice(TablesView *view, Ui *ui, Rect area, bool tall);
void roll_dice(TablesView *view, const Ui *ui);
// True while the dice are in the air, when the result must not show.
bool dice_are_tumbling(const TablesView *view, const Ui *ui);

// As many results as fit, newest first.
void show_latest_log(const TablesView *view, Ui *ui, Rect area);
void show_log_dialog(TablesView *view, Ui *ui);

void crt_show_set_up(TablesView *view, Ui *ui, Rect area);
void crt_choose_table(TablesView *view, Ui *ui, Rect *area);
void crt_paste_table(TablesView *view);
// Takes the draft, which may be NULL, and starts at its first wrong cell.
void crt_open_draft(DraftView *view, TableDraft *draft);
void crt_show_draft_dialog(TablesView *view, Ui *ui);
// With a count of 0, `dice` shows as `name`. True if the user changes it.
bool crt_choose_dice(Ui *ui, Rect rect, const char *name, CrtDice *dice);
// These three need a table.
void crt_set_up_dice(TablesView *view, Ui *ui, Rect *area);
void crt_ask_for_dice(TablesView *view, Ui *ui, Rect area);
void crt_explain_table(TablesView *view, Ui *ui, Rect *area);
// Whether the panel offers terrain, works and wear.
bool crt_has_erwins_rules(const Tables *tables);
// `ground`, tinted the more strongly the worse the result is for the side of that colour.
Colour crt_result_colour(const ResultsTable *table, const CrtCell *cell, Side side, Colour ground);
void crt_show_forces(TablesView *view, Ui *ui, Rect *area);
void crt_show_unit_dialog(TablesView *view, Ui *ui);
// The working and the grid in `table`; the odds and the die in `dice`.
void crt_show_combat(TablesView *view, Ui *ui, Rect table, Rect dice);
void crt_show_grid(TablesView *view, Ui *ui, Rect area);
void crt_show_odds(const Tables *tables, Ui *ui, Rect area);

void show_comparison(ComparePanel *panel, const Tables *tables, Ui *ui, Rect area);
