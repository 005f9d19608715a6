// Choosing a card's picture and framing it.
#include "base/folders.h"
#include "paint/picture_formats.h"
#include "paint/preview.h"
#include "screens/cards/cards_screen.h"

#include <math.h>
#include <string.h>

enum { THUMB_COLUMNS = 6, THUMB_NAME_HEIGHT = 18 };

static GStrv list_illustrations(void) {
    g_autofree char *cards = folders_data_path("cards");
    g_auto(GStrv) folders = folders_list(cards, "");
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();
    for (char **folder = folders; *folder != NULL; folder++) {
        g_auto(GStrv) pictures = folders_list(*folder, ".svg");
        g_strv_builder_addv(all, (const char **)pictures);
    }
    return g_strv_builder_end(all);
}

static bool ui_illustration(CardsScreen *screen, Rect cell, const char *path, int index) {
    Ui *ui = screen->ui;
    char *stem = g_strdelimit(g_filename_display_basename(path), "-", ' ');
    stem[strcspn(stem, ".")] = '\0';
    const char *name = ui_take(ui, stem);
    const Interaction input =
        ui_interact(ui, cell, (Control){name, .index = index, .autofocus = index == 0});
    ui_text(ui, rect_cut_bottom(&cell, THUMB_NAME_HEIGHT, 0), name,
            centred(input.hovered ? TEXT_SMALL : TEXT_NOTE));
    ui_sprite(ui, cell,
              (Sprite){.key = ui_format(ui, "illustration %s", path),
                       .paint = paint_centred_picture,
                       .data = &(CentredPicture){app_painter(screen->app), path}});
    if (input.hovered) {
        ui_outline(ui, cell, 0, 2, theme.accent);
    }
    return input.clicked;
}

static void ui_illustrations_dialog(CardsScreen *screen, bool *open) {
    Ui *ui = screen->ui;
    if (screen->illustrations == NULL) {
        screen->illustrations = list_illustrations();
    }
    const Rect area = ui_dialog_begin(ui, "Illustrations", 880, 620, open);
    const Rect grid = ui_scroll_begin_form(ui, &screen->dialog_scroll, area);
    const double height = round(grid.w / THUMB_COLUMNS * 0.72) + THUMB_NAME_HEIGHT;
    Rect cell = {grid.x, grid.y, 0, 0};
    for (int i = 0; screen->illustrations[i] != NULL; i++) {
        cell = rect_cell(grid, i, THUMB_COLUMNS, height, GAP);
        if (ui_illustration(screen, cell, screen->illustrations[i], i)) {
            cards_use_picture(screen, screen->illustrations[i], cards_set_art);
            *open = false;
        }
    }
    ui_scroll_end(ui, &screen->dialog_scroll, rect_bottom(cell) + GAP_SMALL);
    ui_dialog_end(ui);
}

// The back's will do, for a layout with no art on its front.
static Area art_frame(const CardsScreen *screen) {
    const Area front = card_spots(&screen->pieces, screen->card, CARD_FRONT)->art;
    return front.width > 0 ? front : card_spots(&screen->pieces, screen->card, CARD_BACK)->art;
}

static void ui_framing(CardsScreen *screen, Rect *area, const CardInfo *info) {
    const Area frame = art_frame(screen);
    const Area whole = place_picture(app_painter(screen->app), info->art_path, info->crop, frame);
    const bool fixed_x = whole.width <= frame.width + 0.01;
    const bool fixed_y = whole.height <= frame.height + 0.01;
    const char *no_room = "The picture has no room to move this way. Zoom in first.";
    const FormStyle style = {.label_width = 108, .compact = true};
    ArtCrop crop = info->crop;
    if (FORM(screen->ui, area, style, {"Zoom", SLIDER(&crop.zoom, 1, DECK_MAX_ZOOM, 0.05)},
             {"Left to right", SLIDER(&crop.x, 0, 1, 0.01), .disabled = fixed_x,
              .help = fixed_x ? no_room : NULL},
             {"Top to bottom", SLIDER(&crop.y, 0, 1, 0.01), .disabled = fixed_y,
              .help = fixed_y ? no_room : NULL})) {
        deck_edit_crop(screen->document, screen->card, crop);
    }
}

void ui_art_form(CardsScreen *screen, Rect *area) {
    enum { ILLUSTRATIONS, BROWSE, CENTRE, REMOVE };
    Ui *ui = screen->ui;
    const CardInfo *info = &screen->deck->infos[screen->card];
    Rect row = rect_cut_top(area, CONTROL_HEIGHT, 6);
    const int pressed = BUTTONS(
        ui, &row, BUTTONS_LEFT, {.label = "Illustrations…"}, {"Browse…", {.glyph = GLYPH_FOLDER}},
        {.label = info->art ? "Centre" : NULL}, {.label = info->art ? "Remove" : NULL});
    if (pressed == ILLUSTRATIONS) {
        cards_open_dialog(screen, ui_illustrations_dialog);
    } else if (pressed == BROWSE) {
        cards_choose_file(screen, FILE_PICTURE, cards_set_art);
    } else if (pressed == CENTRE) {
        deck_edit_crop(screen->document, screen->card, ART_CROP_CENTRED);
    } else if (pressed == REMOVE) {
        cards_set_art(screen, "");
    }
    if (info->art == NULL) {
        ui_paragraph(ui, area,
                     "Pick one of the shipped illustrations, browse for a " PICTURE_FORMAT_NAMES
                     " picture, or drop one on the card. It is copied beside the deck.",
                     TEXT_MUTED, GAP);
        return;
    }
    g_autofree char *name = g_filename_display_basename(info->art_path);
    ui_label(ui, area, ui_format(ui, "%s: drag it on the card to pan, and scroll to zoom.", name),
             TEXT_NOTE, GAP_SMALL);
    ui_framing(screen, area, info);
}
