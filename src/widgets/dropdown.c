// The dropdown, and its list, which the kit runs after the frame so that it lies on top.
#include "widgets/state.h"

#include <math.h>

enum { ROW_HEIGHT = 28, LIST_PADDING = 4, ROWS_MAX = 14, MEASURED_MAX = 100, WIDTH_MAX = 480 };

static void menu_close(Ui *ui) {
    g_strfreev(ui->menu.options);
    ui->menu = (Menu){0};
    ui->unsettled = true;
}

static void menu_open(Ui *ui, const char *const *options, int count, int current) {
    menu_close(ui);
    Menu *menu = &ui->menu;
    *menu = (Menu){.owner = ui->last.id,
                   .options = g_new0(char *, count + 1),
                   .count = count,
                   .current = current,
                   .highlighted = CLAMP(current, 0, count - 1),
                   .picked = -1};
    for (int i = 0; i < count; i++) {
        menu->options[i] = g_utf8_make_valid(options[i] ? options[i] : "", -1);
        if (i < MEASURED_MAX) {
            menu->width = fmax(menu->width, ui_text_width(ui, options[i], TEXT_BODY) + 64);
        }
    }
    menu->scroll.offset = MAX(0, menu->highlighted - ROWS_MAX / 3) * ROW_HEIGHT;
}

static void run_button(Ui *ui, Rect rect, const char *name, const char *const *options, int count,
                       int *chosen) {
    const Interaction interaction =
        ui_interact(ui, rect, (Control){.name = name, .disabled = count <= 0});
    if (interaction.clicked && count > 0) {
        menu_open(ui, options, count, *chosen);
    }
    Menu *menu = &ui->menu;
    if (menu->owner == ui->last.id) {
        menu->owner_seen = true;
        menu->anchor = rect;
        if (menu->picked >= 0) {
            *chosen = menu->picked < count ? menu->picked : *chosen;
            menu_close(ui);
        }
    }
    ui_box(ui, rect, RADIUS, colour_reacting(theme.raised, interaction));
}

int ui_menu(Ui *ui, Rect rect, const char *name, Glyph glyph, const char *const *items, int count) {
    int picked = -1;
    run_button(ui, rect, name, items, count, &picked);
    ui_glyph(ui, rect_centred(rect, 16, 16), glyph, theme.text);
    return picked;
}

bool ui_dropdown(Ui *ui, Rect rect, const char *name, const char *const *options, int count,
                 int *chosen) {
    const int before = *chosen;
    run_button(ui, rect, name, options, count, chosen);
    Rect inside = rect_inset(rect, 10, 0);
    ui_glyph(ui, rect_cut_right(&inside, 12, GAP_SMALL), GLYPH_DOWN, theme.muted);
    ui_text(ui, inside, *chosen >= 0 && *chosen < count ? options[*chosen] : name,
            (TextStyle){.colour = count > 0 ? theme.text : theme.faint});
    return *chosen != before;
}

static Rect list_rect(const Ui *ui) {
    const Menu *menu = &ui->menu;
    const Rect room = rect_inset(ui->window, GAP, GAP);
    const double wanted = MIN(menu->count, ROWS_MAX) * ROW_HEIGHT + 2 * LIST_PADDING;
    const double below = rect_bottom(room) - rect_bottom(menu->anchor) - GAP_SMALL;
    const double above = menu->anchor.y - GAP_SMALL - room.y;
    const bool down = below >= wanted || below >= above;
    const double height = fmin(wanted, down ? below : above);
    const double width = fmax(menu->anchor.w, fmin(menu->width, WIDTH_MAX));
    return (Rect){fmin(menu->anchor.x, rect_right(room) - width),
                  down ? rect_bottom(menu->anchor) + GAP_SMALL
                       : menu->anchor.y - GAP_SMALL - height,
                  width, height};
}

static int option_starting_with(const Menu *menu, const char *start) {
    g_autofree char *wanted = g_utf8_casefold(start, -1);
    for (int i = 0; i < menu->count; i++) {
        g_autofree char *option = g_utf8_casefold(menu->options[i], -1);
        if (g_str_has_prefix(option, wanted)) {
            return i;
        }
    }
    return menu->highlighted;
}

static void read_menu_keys(Ui *ui) {
    Menu *menu = &ui->menu;
    int row = menu->highlighted;
    row += input_take_key(ui, SDLK_DOWN) - input_take_key(ui, SDLK_UP);
    row += (input_take_key(ui, SDLK_PAGEDOWN) - input_take_key(ui, SDLK_PAGEUP)) * (ROWS_MAX - 1);
    row += (input_take_key(ui, SDLK_END) - input_take_key(ui, SDLK_HOME)) * menu->count;
    const bool spelling = type_ahead_is_open(ui, menu->owner);
    const gunichar character = ui->input.character;
    if (character && (spelling || character != ' ') && input_take(ui, INPUT_KEY)) {
        row = option_starting_with(menu, type_ahead_append(ui, menu->owner, character));
    }
    row = CLAMP(row, 0, menu->count - 1);
    if (row != menu->highlighted) {
        menu->highlighted = row;
        scroll_reveal(&menu->scroll, row * ROW_HEIGHT, ROW_HEIGHT);
    }
    if (input_take_key(ui, SDLK_RETURN) || input_take_key(ui, SDLK_SPACE)) {
        menu->picked = row;
    }
}

static void run_row(Ui *ui, Rect rect, int index) {
    Menu *menu = &ui->menu;
    const Interaction row = ui_interact(
        ui, rect, (Control){.name = menu->options[index], .index = index, .no_focus = true});
    if (row.hovered && ui->input.kind == INPUT_MOVE) {
        menu->highlighted = index;
    }
    if (row.clicked) {
        menu->picked = index;
    }
    if (index == menu->highlighted) {
        ui_box(ui, rect, RADIUS - 2, colour_faded(theme.text, 0.12));
    }
    Rect inside = rect_inset(rect, GAP, 0);
    const Rect tick = rect_cut_right(&inside, 14, GAP_SMALL);
    ui_glyph(ui, tick, index == menu->current ? GLYPH_CHECK : GLYPH_NONE, theme.accent);
    ui_text(ui, inside, menu->options[index], TEXT_BODY);
}

void menu_end_pass(Ui *ui) {
    Menu *menu = &ui->menu;
    if (!menu->owner) {
        return;
    }
    if (!menu->owner_seen) {
        menu_close(ui);
        return;
    }
    menu->owner_seen = false;
    context_push_layer(ui, "dropdown");
    const Rect list = list_rect(ui);
    draw_floating(ui, list, RADIUS + 2, theme.raised);
    read_menu_keys(ui);
    const Rect inside = rect_inset(list, LIST_PADDING, LIST_PADDING);
    for (ListRow row = ui_list(ui, &menu->scroll, inside, menu->count, ROW_HEIGHT);
         ui_list_next(&row);) {
        run_row(ui, row.rect, row.index);
    }
    const bool dismissed = input_take_key(ui, SDLK_ESCAPE) || input_take_key(ui, SDLK_TAB) ||
                           (!rect_contains(list, ui->pointer.at) && input_take(ui, INPUT_PRESS));
    context_pop(ui);
    if (dismissed) {
        menu_close(ui);
    }
}
