// The box that every system shares: dice to roll or enter, the result, and what to do next.
#include "base/motion.h"
#include "paint/number_die.h"
#include "screens/tables/view.h"

enum { DIE_SIZE = 52, SLOT_WIDTH = 66, MAIN_WIDTH = 132, DISCARD_WIDTH = 100 };
// Of the lines about units, which stand a little apart.
static const double LINE_SPACING = 1.12;

static double tumble_seconds(const TablesView *view) {
    const Settings *settings = app_settings(view->app);
    return settings->reduced_motion ? 0 : THROW_SECONDS / settings->animation_speed;
}

bool dice_are_tumbling(const TablesView *view, const Ui *ui) {
    return ui_time(ui) < view->tables.now.thrown[view->system].lands_at;
}

void roll_dice(TablesView *view, const Ui *ui) {
    combat_roll(&view->tables, view->system, ui_time(ui) + tumble_seconds(view));
}

// The keyboard's top row enters the next die: 1 to 9, then 0, - and = for 10 to 12. Many
// keyboards have no key for =, so + gives 12 too.
static void read_die_keys(TablesView *view, Ui *ui, const CombatStatus *status) {
    static const char KEYS[] = "1234567890-=+";
    for (int i = 0; KEYS[i]; i++) {
        const int value = KEYS[i] == '0' && status->lowest == 0 ? 0 : MIN(i + 1, 12);
        if (value >= status->lowest && value <= status->highest && ui_key(ui, (Key)KEYS[i])) {
            combat_type_die(&view->tables, view->system, value);
            // Space must now apply the result, not work the last control that Tab reached.
            ui_focus_clear(ui);
        }
    }
}

static Rgb rgb_of(Colour colour) {
    return (Rgb){colour.red, colour.green, colour.blue};
}

static void show_die(const TablesView *view, Ui *ui, Rect rect, const CombatStatus *status,
                     int index) {
    const ThrownDice *thrown = &view->tables.now.thrown[view->system];
    const Side side = status->slots[index].side;
    const bool empty = thrown->dice[index] == NOT_THROWN;
    double progress = 1;
    if (!empty && dice_are_tumbling(view, ui)) {
        progress = MAX(0, 1 - (thrown->lands_at - ui_time(ui)) / MAX(tumble_seconds(view), 0.01));
        ui_animate(ui);
    }
    const double size = DIE_SIZE * NUMBER_DIE_PICTURE_SCALE;
    const DieThrow flight = {.rest = rect_centred(rect, size, size),
                             .sides = status->highest - status->lowest + 1,
                             .face = thrown->dice[index] - status->lowest,
                             .seed = thrown->seed + index,
                             .from = 3};
    const ThrownDie shown = thrown_die_at(flight, progress);
    const Colour colour = side == SIDE_NONE ? theme.text : theme.sides[side];
    const NumberDieFace face = {.painter = app_painter(view->app),
                                .lowest = status->lowest,
                                .highest = status->highest,
                                .value = status->lowest + shown.face,
                                .colour = rgb_of(colour_mix(theme.panel, colour, empty ? 0.16 : 1)),
                                .ink = rgb_of(theme.background)};
    const char *key =
        ui_format(ui, "number die %d-%d %d %d", face.lowest, face.highest, face.value, side);
    ui_sprite(ui, shown.pose.rect,
              (Sprite){key, paint_number_die, &face, .width = size, .height = size,
                       .angle = shown.pose.angle});
    ui_text(ui, rect, empty ? "?" : NULL, centred(inked(TEXT_TITLE, theme.muted)));
}

static void show_slot(TablesView *view, Ui *ui, Rect rect, const CombatStatus *status, int index) {
    ui_label(ui, &rect, status->slots[index].label, centred(TEXT_CAPTION), GAP_SMALL);
    show_die(view, ui, rect_cut_top(&rect, DIE_SIZE, 6), status, index);

    const char *values[CRT_ROWS_MAX + 1];
    const int count = status->highest - status->lowest + 1;
    for (int i = 0; i < count; i++) {
        values[i] = ui_format(ui, "%d", status->lowest + i);
    }
    int chosen = -1;
    ui_scope_begin(ui, "die", index);
    if (ui_dropdown(ui, rect_cut_top(&rect, ROW_HEIGHT - 2, 0), "Set", values, count, &chosen)) {
        combat_set_die(&view->tables, view->system, index, status->lowest + chosen);
    }
    ui_tooltip(ui, "Enter the die that you threw, or just type its number");
    ui_scope_end(ui);
}

// A line for each unit, beside a bar in its side's colour.
static void show_unit_lines(Ui *ui, Rect *area, const char *text, TextStyle style,
                            int first_side_lines) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int i = 0; lines[i]; i++) {
        Rect line = rect_cut_top(area, ui_text_height(ui, lines[i], style, area->w - GAP), 2);
        ui_box(ui, rect_inset(rect_cut_left(&line, 3, GAP - 3), 0, 1), 1,
               theme.sides[i < first_side_lines ? SIDE_A : SIDE_B]);
        ui_text(ui, line, lines[i], wrapped(style));
    }
    area->y -= 2;
}

static bool fits(Ui *ui, const char *text, TextStyle style, double width, double height) {
    return ui_text_height(ui, text, style, width - GAP) * LINE_SPACING <= height;
}

static void show_words(TablesView *view, Ui *ui, Rect rect, const CombatStatus *status) {
    const bool applied = combat_is_applied(&view->tables, view->system);
    const int first_side_lines = view->tables.now.thrown[view->system].first_side_lines;
    Rect area = ui_scroll_begin(ui, &view->result, rect);
    const double top = area.y;
    if (status->heading) {
        g_auto(GStrv) lines = g_strsplit(status->heading, "\n", 2);
        const TextStyle style = rect.w > 420 && first_side_lines <= 1 ? TEXT_HEADING : TEXT_STRONG;
        ui_paragraph(ui, &area, lines[0], inked(style, applied ? theme.good : theme.text), 2);
        // Any lines after the first are what the players must do on their map.
        if (lines[1]) {
            ui_paragraph(ui, &area, lines[1], inked(TEXT_BODY, theme.warning), 2);
        }
    }
    const double room = rect.h - (area.y - top);
    TextStyle style = status->heading ? TEXT_BODY : TEXT_MUTED;
    if (!fits(ui, status->text, style, rect.w, room)) {
        style.font = FONT_SMALL;
    }
    if (applied && view->system == COMBAT_CRT && !fits(ui, status->text, style, rect.w, room)) {
        ui_paragraph(ui, &area, "The log has each unit's result.", TEXT_NOTE, GAP_SMALL);
    } else if (status->heading && first_side_lines > 0) {
        show_unit_lines(ui, &area, status->text, style, first_side_lines);
    } else {
        ui_paragraph(ui, &area, status->text, style, 0);
    }
    ui_scroll_end(ui, &view->result, area.y);
}

static bool main_button(Ui *ui, Rect *row, const char *label, bool disabled) {
    const Button button = {.kind = BUTTON_PRIMARY, .key = SDLK_SPACE, .disabled = disabled};
    const double width = MAX(ui_button_width(ui, label, button), MAIN_WIDTH);
    return ui_button(ui, rect_cut_left(row, width, GAP), label, button);
}

static void offer_roll(TablesView *view, Ui *ui, Rect row, bool ready) {
    const Button overrun = {.key = 'o',
                            .help = "The attacker moves on. Zones of control do not reach into "
                                    "hexes that the defence held when this move began, so it may "
                                    "pass through the gap"};
    if (main_button(ui, &row, "Roll", !ready)) {
        roll_dice(view, ui);
    }
    if (ready && view->system == COMBAT_CRT && view->tables.lookup.assessment.may_overrun &&
        ui_button_left(ui, &row, "Overrun", overrun)) {
        crt_enter_overrun(&view->tables);
        ui_focus_clear(ui);
    }
}

static void offer_pick(Tables *tables, Ui *ui, Rect row) {
    const int *dice = tables->now.thrown[COMBAT_FRICTION].dice;
    const int own = dice[tables->status[COMBAT_FRICTION].slots[SPARE_DIE].side];
    const char *higher = ui_format(ui, "Pick the %d", MAX(own, dice[SPARE_DIE]));
    const char *lower = ui_format(ui, "Pick the %d", MIN(own, dice[SPARE_DIE]));
    if (main_button(ui, &row, higher, false)) {
        friction_pick(tables, true);
    } else if (ui_button_left(ui, &row, lower, (Button){.key = 'p'})) {
        friction_pick(tables, false);
    }
}

// The choice is the owner's, so neither button is on Space. Returns it, or -1.
static int offer_choice(Ui *ui, Rect *row, CombatSystem system) {
    const char *const *labels = FRICTION_CHOICES.labels;
    const bool friction = system == COMBAT_FRICTION;
    return BUTTONS(ui, row, BUTTONS_LEFT,
                   {friction ? labels[FRICTION_TAKE_HIT] : "Hold and lose a point",
                    {BUTTON_PRIMARY, .key = 'h'}},
                   {friction ? labels[FRICTION_RETREAT] : "Fall back",
                    {BUTTON_PRIMARY, .key = friction ? 'r' : 'f'}});
}

static void offer_result(TablesView *view, Ui *ui, Rect row, NextStep next) {
    const int choice = next == NEXT_CHOOSE ? offer_choice(ui, &row, view->system)
                       : main_button(ui, &row, "Apply", false) ? 0
                                                               : -1;
    const Button discard = {BUTTON_QUIET, .key = 'd',
                            .help = "Take the dice away without applying them"};
    if (choice >= 0) {
        combat_apply(&view->tables, view->system, choice);
    } else if (ui_button_right(ui, &row, "Discard", discard)) {
        tables_edited(&view->tables, view->system);
    }
}

void show_dice(TablesView *view, Ui *ui, Rect area, bool tall) {
    const CombatStatus *status = &view->tables.status[view->system];
    Rect between;
    ROW(area, 0, {NULL, MAIN_WIDTH + GAP_LARGE}, {&between, FILL}, {NULL, DISCARD_WIDTH});
    Rect buttons = rect_cut_bottom(&area, CONTROL_HEIGHT, GAP);
    const Rect dice = rect_cut_left(&area, status->die_count * (SLOT_WIDTH + GAP_SMALL), GAP);
    if (!dice_are_tumbling(view, ui)) {
        show_words(view, ui, tall ? between : area, status);
    }
    ui_disable_begin(ui, status->obstacle != NULL);
    for (int i = 0; i < status->die_count; i++) {
        show_slot(view, ui, rect_column(dice, i, status->die_count, GAP_SMALL), status, i);
    }
    ui_disable_end(ui);
    if (!status->obstacle) {
        read_die_keys(view, ui, status);
    }

    if (dice_are_tumbling(view, ui)) {
        if (main_button(ui, &buttons, "Skip", false)) {
            view->tables.now.thrown[view->system].lands_at = 0;
        }
    } else if (status->next == NEXT_ROLL) {
        offer_roll(view, ui, buttons, !status->obstacle);
    } else if (status->next == NEXT_PICK) {
        offer_pick(&view->tables, ui, buttons);
    } else {
        offer_result(view, ui, buttons, status->next);
    }
}
