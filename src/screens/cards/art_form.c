// Choosing a card's picture and framing it.
#include "base/folders.h"
#include "paint/layout.h"
#include "paint/picture_formats.h"
#include "paint/preview.h"
#include "screens/cards/session.h"

#include <math.h>
#include <string.h>

enum { THUMB_COLUMNS = 6, THUMB_NAME_HEIGHT = 18 };

static bool can_show(Workshop *shop, const char *path, Problems *problems) {
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(GArray) flaws = flaws_new();
    return check_picture(app_painter(shop->app), path, name, CARD_NONE, flaws) ||
           problems_error(problems, NOWHERE, "%s", g_array_index(flaws, Flaw, 0).message);
}

void workshop_use_picture(Workshop *shop, const char *path, const char *icon_section) {
    g_autoptr(Problems) problems = problems_new();
    g_autofree char *written = can_show(shop, path, problems)
                                   ? deck_document_import(shop->document, path, problems)
                                   : NULL;
    if (written == NULL) {
        session_report(shop, "That picture cannot be used", problems);
    } else if (icon_section != NULL) {
        deck_edit_setting(shop->document, icon_section, "icon", written);
    } else {
        deck_edit_art(shop->document, shop->card, written);
        shop->form.tab = TAB_ART;
    }
}

void workshop_choose_picture(Workshop *shop, const char *icon_section) {
    g_free(shop->icon_section);
    shop->icon_section = g_strdup(icon_section);
    g_clear_pointer(&shop->picture_chooser, chooser_free);
    g_autofree char *beside_deck =
        deck_document_has_own_file(shop->document)
            ? g_path_get_dirname(deck_document_deck(shop->document)->path)
            : NULL;
    shop->picture_chooser = chooser_new((ChooserOptions){
        .mode = CHOOSE_OPEN,
        .folder = shop->picture_folder != NULL ? shop->picture_folder : beside_deck,
        .title = icon_section != NULL ? "Choose a one-colour icon" : "Choose a picture",
        .extensions = icon_section != NULL ? ICON_EXTENSIONS : PICTURE_EXTENSIONS});
}

static bool ui_crop_slider(Ui *ui, Rect *area, const char *name, double *value, SliderRange range,
                           bool movable) {
    const Rect rect = ui_form_row(ui, area, name, (FormRow){.label_width = 108, .height = 22});
    ui_disable_begin(ui, !movable);
    const bool changed = ui_slider(ui, rect, name, value, range);
    if (!movable) {
        ui_tooltip(ui, "The picture has no room to move this way. Zoom in first.");
    }
    ui_disable_end(ui);
    return changed;
}

static void ui_framing(Workshop *shop, Rect *area) {
    Ui *ui = shop->ui;
    const CardInfo *info = &shop->deck->infos[shop->card];
    const Area frame = layout_card(shop->deck, shop->card, CARD_FRONT, SHAPE_POKER).art;
    const Area whole = layout_picture(app_painter(shop->app), info->art_path, info->crop, frame);
    ArtCrop crop = info->crop;
    const SliderRange pan = {0, 1, 0.01};
    bool changed =
        ui_crop_slider(ui, area, "Zoom", &crop.zoom, (SliderRange){1, DECK_MAX_ZOOM, 0.05}, true);
    changed |=
        ui_crop_slider(ui, area, "Left to right", &crop.x, pan, whole.width > frame.width + 0.01);
    changed |=
        ui_crop_slider(ui, area, "Top to bottom", &crop.y, pan, whole.height > frame.height + 0.01);
    if (changed) {
        deck_edit_crop(shop->document, shop->card, crop);
    }
}

void ui_art_form(Workshop *shop, Rect *area) {
    Ui *ui = shop->ui;
    const CardInfo *info = &shop->deck->infos[shop->card];
    Rect row = rect_cut_top(area, CONTROL_HEIGHT, 6);
    if (ui_button_left(ui, &row, "Illustrations…", (Button){0})) {
        workshop_open_dialog(shop, DIALOG_ILLUSTRATIONS);
    }
    if (ui_button_left(ui, &row, "Browse…", (Button){.glyph = GLYPH_FOLDER})) {
        workshop_choose_picture(shop, NULL);
    }
    if (info->art == NULL) {
        ui_paragraph(ui, area,
                     "Pick one of the shipped illustrations, browse for a " PICTURE_FORMAT_NAMES
                     " picture, or drop one on the card. It is copied beside the deck.",
                     (TextStyle){.colour = theme.muted, .wrap = true}, GAP);
        return;
    }
    if (ui_button_left(ui, &row, "Centre", (Button){0})) {
        deck_edit_crop(shop->document, shop->card, ART_CROP_CENTRED);
    }
    if (ui_button_left(ui, &row, "Remove", (Button){0})) {
        deck_edit_art(shop->document, shop->card, "");
    }
    g_autofree char *name = g_filename_display_basename(info->art_path);
    ui_text(ui, rect_cut_top(area, LINE_HEIGHT, GAP_SMALL),
            ui_format(ui, "%s: drag it on the card to pan, and scroll to zoom.", name),
            (TextStyle){.font = FONT_SMALL, .colour = theme.muted});
    ui_framing(shop, area);
}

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

static bool ui_illustration(Workshop *shop, Rect cell, const char *path, int index) {
    Ui *ui = shop->ui;
    g_autofree char *name = g_strdelimit(g_filename_display_basename(path), "-", ' ');
    name[strcspn(name, ".")] = '\0';
    const Interaction input = ui_interact(
        ui, cell,
        (Control){.name = ui_format(ui, "%s", name), .index = index, .autofocus = index == 0});
    ui_text(ui, rect_cut_bottom(&cell, THUMB_NAME_HEIGHT, 0), name,
            (TextStyle){.font = FONT_SMALL,
                        .align = ALIGN_CENTRE,
                        .colour = input.hovered ? theme.text : theme.muted});
    ui_sprite(ui, cell,
              (Sprite){.key = ui_format(ui, "illustration %s", path),
                       .paint = paint_centred_picture,
                       .data = &(CentredPicture){app_painter(shop->app), path}});
    if (input.hovered) {
        ui_outline(ui, cell, 0, 2, theme.accent);
    }
    return input.clicked;
}

void ui_illustrations_dialog(Workshop *shop, bool *open) {
    Ui *ui = shop->ui;
    if (shop->illustrations == NULL) {
        shop->illustrations = list_illustrations();
    }
    const Rect area = ui_dialog_begin(ui, "Illustrations", 880, 620, open);
    const Rect grid =
        rect_inset(ui_scroll_begin(ui, &shop->dialog_scroll, rect_inset(area, -4, -4)), 4, 4);
    const double height = round(grid.w / THUMB_COLUMNS * 0.72) + THUMB_NAME_HEIGHT;
    double bottom = grid.y;
    for (int i = 0; shop->illustrations[i] != NULL; i++) {
        const Rect cell = rect_cell(grid, i, THUMB_COLUMNS, height, GAP);
        if (ui_illustration(shop, cell, shop->illustrations[i], i)) {
            workshop_use_picture(shop, shop->illustrations[i], NULL);
            *open = false;
        }
        bottom = rect_bottom(cell);
    }
    ui_scroll_end(ui, &shop->dialog_scroll, bottom + GAP_SMALL);
    ui_dialog_end(ui);
}
