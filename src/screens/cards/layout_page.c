// The Layout page: the cards to step through, the one being laid out, its layers and their form.
#include "screens/cards/layout_page.h"

#include "state/deck/deck_layout.h"
#include "widgets/keyboard.h"

#include <math.h>

enum { CARDS_WIDTH = 204, LAYERS_WIDTH = 200, FORM_WIDTH = 304, CANVAS_MIN_WIDTH = 440 };

LayoutPage *layout_page_new(App *app) {
    LayoutPage *page = g_new0(LayoutPage, 1);
    page->fit_check = fit_check_new(app_changes(app));
    page->pointed_layer = -1;
    return page;
}

void layout_page_free(LayoutPage *page) {
    layout_editor_clear(&page->editor);
    fit_check_free(page->fit_check);
    g_free(page);
}

bool layout_page_report(CardsScreen *screen, const Problems *problems) {
    if (problems_count(problems) > 0) {
        ui_toast(screen->ui, TONE_WARNING,
                 ui_format(screen->ui, "Not changed: %s.", problems_get(problems, 0)->message));
    }
    return problems_count(problems) == 0;
}

void layout_page_add_picture(CardsScreen *screen, const char *written) {
    g_autoptr(Problems) problems = problems_new();
    layout_editor_add_picture(&screen->layout->editor, screen->document, written,
                              screen->layout->new_picture_at, problems);
    screen->layout->focus_canvas = layout_page_report(screen, problems);
}

const Flaw *layout_page_flaw(const CardsScreen *screen, int element) {
    const GArray *flaws = fit_check_flaws(screen->layout->fit_check, screen->card);
    for (guint i = 0; i < flaws->len; i++) {
        if (g_array_index(flaws, Flaw, i).element == element) {
            return &g_array_index(flaws, Flaw, i);
        }
    }
    return NULL;
}

CardSide layout_page_side(const LayoutPage *page) {
    return page->editor.side;
}

bool layout_page_finds_flaws(const LayoutPage *page, CardId card) {
    return fit_check_flaws(page->fit_check, card)->len > 0;
}

void ui_layout_fit(CardsScreen *screen, Rect row) {
    Ui *ui = screen->ui;
    const FitCheck *check = screen->layout->fit_check;
    const int flawed = fit_check_flawed_count(check);
    if (flawed == 0) {
        const bool done = fit_check_is_done(check);
        ui_glyph(ui, rect_cut_square(&row, 16, GAP), done ? GLYPH_CHECK : GLYPH_MORE,
                 done ? theme.good : theme.muted);
        ui_text(ui, row, done ? "Every card fits" : "Checking the cards…", TEXT_MUTED);
    } else if (ui_button(ui, row, ui_format(ui, "%s to look at", count_text(ui, flawed, "card")),
                         (Button){.glyph = GLYPH_WARNING,
                                  .help = "Go to the next card that would print badly (F8)"}) ||
               ui_key(ui, SDLK_F8)) {
        cards_select(screen, fit_check_next_flawed(check, screen->card));
    }
}

static void ui_alignment(CardsScreen *screen, Rect *row) {
    static const char *const names[] = {"Align left", "Align centres", "Align right",
                                        "Align top",  "Align middles", "Align bottom"};
    LayoutEditor *editor = &screen->layout->editor;
    const char *with = editor->selected_count > 1 ? "each other" : "the safe area";
    for (int i = 0; i < (int)G_N_ELEMENTS(names); i++) {
        const Button button = {BUTTON_QUIET, .glyph = GLYPH_ALIGN_LEFT + i, .icon_only = true,
                               .help = ui_format(screen->ui, "%s, with %s", names[i], with),
                               .disabled = !layout_editor_can_move(editor)};
        if (ui_button(screen->ui, rect_cut_left(row, row->h, i == 2 ? GAP : 0), names[i], button)) {
            layout_editor_align(editor, screen->document, i / 3, i % 3);
        }
    }
}

static void ui_card_tools(CardsScreen *screen, Rect row) {
    static const char *const sides[] = {"Front", "Back"};
    LayoutPage *page = screen->layout;
    Ui *ui = screen->ui;
    int side = (int)page->editor.side;
    ui_segmented(ui, rect_cut_left(&row, 128, GAP), "Side", sides, CARD_SIDE_COUNT, &side);
    side ^= ui_key(ui, KEY_CTRL | 't');
    if (side != (int)page->editor.side) {
        layout_editor_turn_to(&page->editor, side);
    }
    bool guides = !page->hides_guides;
    ui_checkbox(ui, rect_cut_right(&row, 80, GAP), "Guides", &guides);
    ui_tooltip(ui, "Show the bleed, the cut and the safe area");
    page->hides_guides = !guides;
    row = rect_centred(row, 6 * row.h + GAP, row.h);
    ui_alignment(screen, &row);
}

static void ui_flaw_line(CardsScreen *screen, Rect row) {
    Ui *ui = screen->ui;
    LayoutEditor *editor = &screen->layout->editor;
    const GArray *flaws = fit_check_flaws(screen->layout->fit_check, screen->card);
    if (flaws->len == 0 || editor->drag.kind != DRAG_NONE) {
        ui_text(ui, row,
                editor->drag.kind != DRAG_NONE
                    ? ui_key_words(
                          ui, "Shift keeps the line or the proportions. Ctrl stops the snapping.")
                : editor->selected_count > 0 ? "Arrows nudge. Shift and a click selects more."
                                             : "Click a part of the card, or drop a picture on it.",
                centred(TEXT_NOTE));
        return;
    }
    g_autoptr(GPtrArray) messages = g_ptr_array_new();
    for (guint i = 0; i < flaws->len; i++) {
        g_ptr_array_add(messages, g_array_index(flaws, Flaw, i).message);
    }
    const int element = g_array_index(flaws, Flaw, 0).element;
    if (ui_warning_line(ui, row, messages) && element < editor->layout->element_count) {
        layout_editor_select(editor, element);
    }
}

static void ui_card_panel(CardsScreen *screen, Rect panel) {
    ui_box(screen->ui, panel, PANEL_RADIUS, theme.panel);
    Rect tools, canvas, flaws;
    COLUMN(rect_inset(panel, 10, 10), 6, {&tools, LAYOUT_ROW_HEIGHT}, {&canvas, FILL},
           {&flaws, 22});
    ui_card_tools(screen, tools);
    ui_layout_canvas(screen, canvas);
    ui_flaw_line(screen, flaws);
}

static void ui_form_panel(CardsScreen *screen, Rect panel, bool broken) {
    LayoutPage *page = screen->layout;
    ui_box(screen->ui, panel, PANEL_RADIUS, theme.panel);
    Rect area = ui_scroll_begin_form(screen->ui, &page->form_scroll, rect_inset(panel, 10, 10));
    (page->editor.chosen >= 0 && !broken ? ui_element_form : ui_layout_form)(screen, &area);
    ui_scroll_end(screen->ui, &page->form_scroll, area.y);
}

void ui_layout_page(CardsScreen *screen, Rect area) {
    LayoutPage *page = screen->layout;
    Ui *ui = screen->ui;
    layout_editor_follow(&page->editor, app_painter(screen->app), screen->deck, screen->card);
    fit_check_follow(page->fit_check, screen->deck, screen->card,
                     page->editor.drag.kind != DRAG_NONE);
    const bool beside = area.w >= CARDS_WIDTH + CANVAS_MIN_WIDTH + LAYERS_WIDTH + FORM_WIDTH;
    Rect cards, canvas, layers, form;
    ROW(area, GAP, {&cards, area.w > 1400 ? 284 : CARDS_WIDTH}, {&canvas, FILL},
        {&layers, beside ? LAYERS_WIDTH : 0}, {&form, FORM_WIDTH});
    if (!beside) {
        COLUMN(form, GAP, {&layers, round(form.h * 0.4)}, {&form, FILL});
    }
    const bool broken = deck_layout_has_errors(screen->document);
    ui_gallery(screen, cards);
    ui_disable_begin(ui, broken);
    ui_card_panel(screen, canvas);
    ui_box(ui, layers, PANEL_RADIUS, theme.panel);
    ui_layout_layers(screen, rect_inset(layers, 10, 10));
    ui_disable_end(ui);
    ui_form_panel(screen, form, broken);
    cards_read_try_keys(screen);
    if (page->editor.has_freed) {
        page->editor.has_freed = false;
        ui_toast(
            ui, TONE_INFO,
            ui_key_words(
                ui, "To stay there, it has left its column or its leader. Ctrl+Z puts it back."));
    }
}
