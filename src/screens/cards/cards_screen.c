// The Cards screen: the gallery, the card or settings being edited, and the edit's effect.
#include "screens/cards/effect.h"
#include "screens/cards/gallery.h"
#include "screens/cards/session.h"

#include <math.h>

enum { MARGIN = 12, EDITOR_MAX_WIDTH = 1000 };

void workshop_select(Workshop *shop, CardId card) {
    shop->next_card = card;
    shop->form.name_objection = NULL;
    gallery_reveal_chosen(shop->gallery);
    app_redraw(shop->app);
}

void workshop_open_dialog(Workshop *shop, WorkshopDialog dialog) {
    shop->dialog = dialog;
    shop->dialog_scroll = (Scroll){0};
}

bool workshop_has_errors(const Workshop *shop) {
    return problems_error_count(deck_document_problems(shop->document)) > 0;
}

// Brings `deck` and `card` up to date with the document.
static void catch_up(Workshop *shop) {
    deck_unref(shop->deck);
    shop->deck = deck_ref(deck_document_deck(shop->document));
    shop->pieces = pieces_of(shop->app, shop->deck);
    shop->card = shop->next_card =
        (CardId)CLAMP(shop->next_card, 0, shop->deck->rules.card_count - 1);
    shop->deck_forms.symbol = MIN(shop->deck_forms.symbol, shop->deck->symbol_count - 1);
}

static void *create(App *app) {
    Workshop *shop = g_new0(Workshop, 1);
    shop->app = app;
    shop->ui = app_ui(app);
    shop->card_flaws.flaws = flaws_new();
    shop->style_flaws.flaws = flaws_new();
    shop->deck_forms.new_symbol = g_string_new(NULL);
    shop->gallery = gallery_new();
    shop->effect = effect_new(app);
    shop->art_survey = art_survey_new(app);
    session_start(shop);
    catch_up(shop);
    return shop;
}

static void destroy(void *screen) {
    Workshop *shop = screen;
    session_end(shop);
    effect_free(shop->effect);
    art_survey_free(shop->art_survey);
    gallery_free(shop->gallery);
    deck_unref(shop->deck);
    g_array_unref(shop->card_flaws.flaws);
    g_array_unref(shop->style_flaws.flaws);
    g_string_free(shop->deck_forms.new_symbol, TRUE);
    g_free(shop->deck_forms.new_symbol_error);
    g_strfreev(shop->deck_forms.fonts);
    g_free(shop->colour.section);
    g_free(shop->colour.title);
    g_strfreev(shop->illustrations);
    g_clear_pointer(&shop->picture_chooser, chooser_free);
    g_free(shop->picture_folder);
    g_free(shop->icon_section);
    g_free(shop);
}

static void ui_deck_page(Workshop *shop, Rect area) {
    static void (*const forms[PAGE_COUNT])(Workshop *, Rect *) = {
        [PAGE_STYLE] = ui_style_form, [PAGE_SYMBOLS] = ui_symbols_form, [PAGE_DICE] = ui_dice_form};
    // The margin leaves room for focus rings.
    Rect content = ui_scroll_begin(shop->ui, &shop->deck_forms.scroll, rect_inset(area, -4, -4));
    content = rect_inset(content, 4, 4);
    forms[shop->page](shop, &content);
    ui_scroll_end(shop->ui, &shop->deck_forms.scroll, content.y);
}

static void ui_editor(Workshop *shop, Rect panel) {
    ui_box(shop->ui, panel, PANEL_RADIUS, theme.panel);
    Rect area = rect_inset(panel, MARGIN, MARGIN);
    if (shop->page == PAGE_CARD || shop->page == PAGE_STYLE) {
        ui_stage(shop, &area);
    }
    if (shop->page == PAGE_CARD) {
        ui_card_form(shop, area);
    } else {
        ui_deck_page(shop, area);
    }
}

static void ui_dialogs(Workshop *shop) {
    static void (*const dialogs[])(Workshop *, bool *) = {
        [DIALOG_PROBLEMS] = ui_problems_dialog,
        [DIALOG_ILLUSTRATIONS] = ui_illustrations_dialog,
        [DIALOG_COLOUR] = ui_colour_dialog,
    };
    bool open = shop->dialog != DIALOG_NONE;
    if (open) {
        dialogs[shop->dialog](shop, &open);
    }
    shop->dialog = open ? shop->dialog : DIALOG_NONE;
    g_autofree char *picture = ui_chooser(shop->ui, &shop->picture_chooser);
    if (picture != NULL) {
        g_free(shop->picture_folder);
        shop->picture_folder = g_path_get_dirname(picture);
        workshop_use_picture(shop, picture, shop->icon_section);
    }
    ui_session_dialogs(shop);
}

static void frame(void *screen, Ui *ui G_GNUC_UNUSED, Rect area) {
    Workshop *shop = screen;
    session_follow_app(shop);
    catch_up(shop);
    effect_follow(shop->effect, shop->deck, shop->card);
    // The card's own report has the processor first.
    if (art_survey_follow(shop->art_survey, shop->deck, !effect_is_current(shop->effect))) {
        gallery_refresh(shop->gallery);
    }

    area = (Rect){area.x + PAGE_MARGIN, area.y + GAP, area.w - 2 * PAGE_MARGIN,
                  area.h - GAP - PAGE_MARGIN};
    const Rect toolbar = rect_cut_top(&area, CONTROL_HEIGHT, GAP);
    ui_session_banner(shop, &area);
    const double effect_width = round(CLAMP(area.w * 0.25, 268, 380));
    const Rect effect = rect_cut_right(&area, effect_width, GAP);
    const double gallery_width = fmax(area.w > 880 ? 284 : 204, area.w - EDITOR_MAX_WIDTH);
    const Rect gallery = rect_cut_left(&area, round(fmax(gallery_width, area.w * 0.28)), GAP);

    // The toolbar can replace the document, so it comes after all that edits it.
    ui_gallery(shop, gallery);
    ui_editor(shop, area);
    ui_effect(shop, effect);
    ui_toolbar(shop, toolbar);
    ui_dialogs(shop);
    session_settle(shop);
}

static void drop_picture(Workshop *shop, const char *path) {
    const DeckForms *forms = &shop->deck_forms;
    const bool is_icon = shop->page == PAGE_SYMBOLS || shop->page == PAGE_DICE;
    const EmblemId emblem =
        shop->page == PAGE_DICE ? EMBLEM_OF_DIE(forms->die) : EMBLEM_OF_SYMBOL(forms->symbol);
    g_autofree char *section = is_icon ? deck_emblem_section(shop->deck, emblem) : NULL;
    workshop_use_picture(shop, path, section);
}

static void serve(void *screen, const Request *request) {
    Workshop *shop = screen;
    session_follow_app(shop);
    catch_up(shop);
    if (request->kind == REQUEST_OPEN_DECK) {
        session_open(shop, request->path);
    } else if (request->kind == REQUEST_DROP_PICTURE) {
        const CardId under = gallery_card_at(shop->gallery, request->point);
        if (under != CARD_NONE) {
            shop->page = PAGE_CARD;
            workshop_select(shop, under);
            catch_up(shop);
        }
        drop_picture(shop, request->path);
    } else {
        shop->page = PAGE_CARD;
        gallery_show_all(shop->gallery);
        workshop_select(shop, request->card);
    }
    session_settle(shop);
}

static bool may_quit(void *screen) {
    return session_may_quit(screen);
}

static bool has_recovery(App *app G_GNUC_UNUSED) {
    return session_has_recovery();
}

const ScreenType cards_screen = {
    .create = create,
    .destroy = destroy,
    .frame = frame,
    .request = serve,
    .may_quit = may_quit,
    .has_recovery = has_recovery,
    .keys =
        (const KeyHelp[]){
            {"Ctrl+N", "New card"},
            {"Ctrl+D", "Duplicate the card"},
            {"F2", "Rename the card"},
            {"Delete", "Delete the card"},
            {"Alt+↑ ↓", "Previous or next card"},
            {"Alt+Shift+↑ ↓", "Move the card"},
            {"Ctrl+F", "Search the deck"},
            {"Ctrl+T", "Turn the palette to the other face"},
            {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
            {"Ctrl+B, Ctrl+L", "Try the card in a battle, in the Lab"},
            {"Ctrl+S", "Save; with Shift, save as"},
            {"Ctrl+O", "Open a deck"},
            {"Ctrl+Shift+N", "New deck"},
            {0},
        },
};
