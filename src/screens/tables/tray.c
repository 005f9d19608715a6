#include "screens/tables/tray.h"

#include "base/motion.h"
#include "paint/number_die.h"
#include "screens/tables/log_view.h"
#include "words/combat_words.h"

#include <string.h>

enum { DIE_SIZE = 52, SLOT_WIDTH = 66, MAIN_WIDTH = 132, DISCARD_WIDTH = 100, ROOM_FOR_LOG = 900 };
// Of the lines about units, which stand a little apart.
static const double LINE_SPACING = 1.12;

Tray tray_for_sides(CombatSystem system, const SideNames *names, int sides) {
    Tray tray = {.system = system,
                 .count = SIDE_COUNT,
                 .ready = true,
                 .text = "Roll, or enter the dice that you threw: type them, set them here, or "
                         "click their square in the grid."};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        tray.slots[side] = (TraySlot){side_names_get(names, side), {1, sides, theme.sides[side]}};
    }
    return tray;
}

void tray_tell(Tray *tray, Ui *ui, const char *words) {
    const char *last = strrchr(words, '\n');
    tray->heading = last ? last + 1 : NULL;
    tray->text = last ? ui_format(ui, "%.*s", (int)(last - words), words) : words;
}

static double tumble_seconds(const Desk *desk) {
    const Settings *settings = app_settings(desk->app);
    return settings->reduced_motion ? 0 : THROW_SECONDS / settings->animation_speed;
}

bool tray_is_tumbling(const Desk *desk, const Ui *ui, CombatSystem system) {
    return ui_time(ui) < desk->now.casts[system].lands_at;
}

bool tray_has_dice(const Desk *desk, CombatSystem system, int count) {
    const Cast *cast = &desk->now.casts[system];
    for (int i = 0; i < count; i++) {
        if (cast->dice[i] == NOT_THROWN) {
            return false;
        }
    }
    return !cast_is_applied(cast);
}

void tray_cast(Desk *desk, CombatSystem system, const int *dice, int count, bool rolled) {
    Cast *cast = &desk->now.casts[system];
    cast_clear(cast);
    for (int i = 0; i < count; i++) {
        cast->dice[i] = dice[i];
    }
    if (rolled) {
        cast->lands_at = ui_time(app_ui(desk->app)) + tumble_seconds(desk);
        cast->cue = rng_next(&desk->show);
    }
    desk_commit(desk);
}

static bool is_spent(const Desk *desk, const Tray *tray) {
    return tray->finished || cast_is_applied(&desk->now.casts[tray->system]);
}

// Keeps the first `kept` of the dice that are there.
static void enter_die(Desk *desk, const Tray *tray, int index, int value, int kept) {
    int dice[CAST_DICE];
    for (int i = 0; i < CAST_DICE; i++) {
        dice[i] = i == index ? value
                  : i < kept ? desk->now.casts[tray->system].dice[i]
                             : NOT_THROWN;
    }
    tray_cast(desk, tray->system, dice, CAST_DICE, false);
}

// The keyboard's top row enters the next die: 1 to 9, then 0, - and = for 10 to 12.
static void type_die(Desk *desk, Ui *ui, const Tray *tray) {
    static const char KEYS[] = "1234567890-=";
    const Cast *cast = &desk->now.casts[tray->system];
    int next = 0;
    while (next < tray->count && cast->dice[next] != NOT_THROWN) {
        next++;
    }
    int kept = tray->count;
    if (is_spent(desk, tray) || next == tray->count) {
        next = kept = is_spent(desk, tray) ? 0 : tray->thrown_again_from;
    }
    const NumberDie die = tray->slots[next].die;
    for (int i = 0; KEYS[i]; i++) {
        const int value = KEYS[i] == '0' && die.lowest == 0 ? 0 : i + 1;
        if (value >= die.lowest && value <= die.highest && ui_key(ui, (Key)KEYS[i])) {
            enter_die(desk, tray, next, value, kept);
            // Space must now apply the result, not work the last control that Tab reached.
            ui_focus_clear(ui);
        }
    }
}

static Rgb rgb_of(Colour colour) {
    return (Rgb){colour.red, colour.green, colour.blue};
}

static void draw_die(App *app, Pose pose, NumberDie die, int value) {
    const NumberDieFace face = {app_painter(app),   die.lowest,
                                die.highest,        value,
                                rgb_of(die.colour), rgb_of(theme.background)};
    const double scale = NUMBER_DIE_PICTURE_SCALE;
    Ui *ui = app_ui(app);
    ui_sprite(
        ui, rect_centred(pose.rect, pose.rect.w * scale, pose.rect.h * scale),
        (Sprite){.key = ui_format(ui, "number die %d-%d %d %g %g %g", die.lowest, die.highest,
                                  value, face.colour.red, face.colour.green, face.colour.blue),
                 .paint = paint_number_die,
                 .data = &face,
                 .width = DIE_SIZE * scale,
                 .height = DIE_SIZE * scale,
                 .angle = pose.angle});
}

static void show_die(Desk *desk, Ui *ui, Rect rect, const Tray *tray, int index) {
    const Cast *cast = &desk->now.casts[tray->system];
    NumberDie die = tray->slots[index].die;
    if (cast->dice[index] == NOT_THROWN) {
        die.colour = colour_mix(theme.panel, die.colour, 0.16);
        draw_die(desk->app, (Pose){.rect = rect}, die, NOT_THROWN);
        ui_text(ui, rect, "?", centred(inked(TEXT_TITLE, theme.muted)));
        return;
    }
    double progress = 1;
    if (tray_is_tumbling(desk, ui, tray->system)) {
        progress = MAX(0, 1 - (cast->lands_at - ui_time(ui)) / MAX(tumble_seconds(desk), 0.01));
        ui_animate(ui);
    }
    const DieThrow flight = {.rest = rect,
                             .sides = die.highest - die.lowest + 1,
                             .face = cast->dice[index] - die.lowest,
                             .seed = cast->cue + index,
                             .from = 3};
    const ThrownDie thrown = thrown_die_at(flight, progress);
    draw_die(desk->app, thrown.pose, die, die.lowest + thrown.face);
}

static void show_slot(Desk *desk, Ui *ui, Rect rect, const Tray *tray, int index) {
    const TraySlot *slot = &tray->slots[index];
    ui_text(ui, rect_cut_top(&rect, 16, GAP_SMALL), slot->label,
            (TextStyle){.font = FONT_CAPTION, .colour = theme.muted, .align = ALIGN_CENTRE});
    show_die(desk, ui, rect_centred(rect_cut_top(&rect, DIE_SIZE, 6), DIE_SIZE, DIE_SIZE), tray,
             index);

    const char *values[CRT_ROWS_MAX + 1];
    const int count = slot->die.highest - slot->die.lowest + 1;
    for (int i = 0; i < count; i++) {
        values[i] = ui_format(ui, "%d", slot->die.lowest + i);
    }
    int chosen = -1;
    ui_scope_begin(ui, "die", index);
    if (ui_dropdown(ui, rect_cut_top(&rect, ROW_HEIGHT - 2, 0), "Set", values, count, &chosen)) {
        // Until a result is applied, this corrects it.
        const bool applied = cast_is_applied(&desk->now.casts[tray->system]);
        enter_die(desk, tray, index, slot->die.lowest + chosen, applied ? 0 : tray->count);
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
        ui_text(ui, line, lines[i], style);
    }
    area->y -= 2;
}

// Any lines after the first are what the players must do on their map.
static void show_heading(Ui *ui, Rect *area, const char *heading, TextStyle style) {
    g_auto(GStrv) parts = g_strsplit(heading, "\n", 2);
    ui_paragraph(ui, area, parts[0], style, 2);
    if (parts[1]) {
        ui_paragraph(ui, area, parts[1], (TextStyle){.colour = theme.warning, .wrap = true}, 2);
    }
}

static bool fits(Ui *ui, const char *text, TextStyle style, double width, double height) {
    return ui_text_height(ui, text, style, width - GAP) * LINE_SPACING <= height;
}

static void show_words(Desk *desk, Ui *ui, Rect rect, const Tray *tray) {
    const Cast *cast = &desk->now.casts[tray->system];
    const bool applied = cast_is_applied(cast);
    const bool by_unit = is_spent(desk, tray) && cast->first_side_lines > 0;
    const char *text = applied ? desk_log_entry(desk, cast->entry)->text : tray->text;
    const char *heading = applied ? desk_log_entry(desk, cast->effect_entry)->text : tray->heading;
    Rect area = ui_scroll_begin(ui, &desk->words, rect);
    const double top = area.y;
    if (heading) {
        const bool large = rect.w > 420 && cast->first_side_lines <= 1;
        show_heading(ui, &area, heading,
                     (TextStyle){.font = large ? FONT_HEADING : FONT_STRONG,
                                 .colour = applied ? theme.good : theme.text,
                                 .wrap = true});
    }
    const double room = rect.h - (area.y - top);
    TextStyle style = {.colour = heading || tray->finished ? theme.text : theme.muted,
                       .wrap = true};
    if (!fits(ui, text, style, rect.w, room)) {
        style.font = FONT_SMALL;
    }
    if (applied && tray->system == COMBAT_CRT && !fits(ui, text, style, rect.w, room)) {
        form_note(ui, &area, "The log has each unit's result.", theme.muted);
    } else if (by_unit) {
        show_unit_lines(ui, &area, text, style, cast->first_side_lines);
    } else {
        ui_paragraph(ui, &area, text, style, 0);
    }
    ui_scroll_end(ui, &desk->words, area.y);
}

Rect tray_show(Desk *desk, Ui *ui, Rect rect, const Tray *tray) {
    const bool tumbling = tray_is_tumbling(desk, ui, tray->system);
    if (rect.w >= ROOM_FOR_LOG && tray->system != COMBAT_CRT) {
        const bool unseen = tumbling && desk->now.casts[tray->system].entry != NO_ENTRY;
        desk_log_latest(desk, ui, panel_box(ui, rect_cut_right(&rect, rect.w * 0.33, GAP)), unseen);
    }
    Rect area = panel_box(ui, rect);
    Rect between = area;
    rect_cut_left(&between, MAIN_WIDTH, GAP_LARGE);
    rect_cut_right(&between, DISCARD_WIDTH, 0);
    const Rect buttons = rect_cut_bottom(&area, CONTROL_HEIGHT, GAP);
    const Rect dice = rect_cut_left(&area, tray->count * (SLOT_WIDTH + GAP_SMALL), GAP);
    if (!tumbling) {
        show_words(desk, ui, tray->tall ? between : area, tray);
    }
    ui_disable_begin(ui, !tray->ready);
    for (int i = 0; i < tray->count; i++) {
        show_slot(desk, ui, rect_column(dice, i, tray->count, GAP_SMALL), tray, i);
    }
    ui_disable_end(ui);
    if (tray->ready) {
        type_die(desk, ui, tray);
    }
    return buttons;
}

bool tray_main_button(Ui *ui, Rect *row, const char *label, bool disabled) {
    const Button button = {.kind = BUTTON_PRIMARY, .key = SDLK_SPACE, .disabled = disabled};
    const double width = MAX(ui_button_width(ui, label, button), MAIN_WIDTH);
    return ui_button(ui, rect_cut_left(row, width, GAP), label, button);
}

void tray_roll_button(Desk *desk, Ui *ui, Rect *row, const Tray *tray) {
    if (!tray_main_button(ui, row, "Roll", !tray->ready)) {
        return;
    }
    int dice[CAST_DICE];
    for (int i = 0; i < tray->count; i++) {
        dice[i] = desk->now.casts[tray->system].dice[i];
        if (dice[i] == NOT_THROWN || is_spent(desk, tray)) {
            dice[i] = 1 + rng_below(&desk->dice, tray->slots[i].die.highest);
        }
    }
    tray_cast(desk, tray->system, dice, tray->count, true);
}

bool tray_choice_button(Ui *ui, Rect *row, const char *label, Key key) {
    return ui_button_left(ui, row, label, (Button){.kind = BUTTON_PRIMARY, .key = key});
}

void tray_discard_button(Desk *desk, Ui *ui, Rect *row, CombatSystem system) {
    if (ui_button_right(ui, row, "Discard", (Button){.kind = BUTTON_QUIET, .key = 'd'})) {
        desk_edited(desk, system, NULL);
    }
    ui_tooltip(ui, "Take the dice away without applying them");
}

bool tray_skip_button(Desk *desk, Ui *ui, Rect *row, CombatSystem system) {
    if (!tray_is_tumbling(desk, ui, system)) {
        return false;
    }
    if (tray_main_button(ui, row, "Skip", false)) {
        desk->now.casts[system].lands_at = 0;
    }
    return true;
}
