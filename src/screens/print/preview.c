// The pages that the choices make, and the bar that turns them.
#include "screens/print/print_screen.h"

#include <math.h>

enum { CAPTION_HEIGHT = 22 };

static void page_bar(PrintPreview *preview, Ui *ui, Rect bar, Rect pages) {
    static const char *const SIDES[] = {"Front", "Back", "Both"};
    const int last = (int)preview->sheets->len - 1;
    const bool can_guide = print_is_by_face(&preview->plan->options);
    Rect previous, number, next, status, guides, sides;
    ROW(bar, GAP, {&previous, CONTROL_HEIGHT}, {&number, 96}, {&next, CONTROL_HEIGHT},
        {&status, FILL}, {&guides, can_guide ? 92 : 0}, {&sides, 186});
    int page = preview->current;
    page -= ui_button(ui, previous, "Previous page",
                      (Button){.glyph = GLYPH_LEFT,
                               .icon_only = true,
                               .key = KEY_CTRL | SDLK_PAGEUP,
                               .disabled = page == 0});
    ui_text(ui, number, ui_format(ui, "%d of %d", page + 1, last + 1), centred(TEXT_STRONG));
    page += ui_button(ui, next, "Next page",
                      (Button){.glyph = GLYPH_RIGHT,
                               .icon_only = true,
                               .key = KEY_CTRL | SDLK_PAGEDOWN,
                               .disabled = page == last});
    page += ui_key(ui, ']') - ui_key(ui, '[');
    page += ui_interact(ui, pages, (Control){.name = "Pages", .arrows_x = true}).step_x;
    preview->current = CLAMP(page, 0, last);

    ui_disable_begin(ui, !print_preview_has_back(preview));
    ui_segmented(ui, sides, "Sides", SIDES, G_N_ELEMENTS(SIDES), &preview->side);
    ui_disable_end(ui);
    if (can_guide) {
        const Page *shown = plan_page(preview->plan, print_preview_pages(preview).first);
        ui_disable_begin(ui, shown->kind != PAGE_CARD);
        ui_checkbox(ui, guides, "Guides", &preview->guides);
        ui_tooltip(ui, "Shows the cut in red and the safe area in blue; they are not exported");
        ui_disable_end(ui);
    }
    if (job_is_running(preview->job)) {
        ui_text(ui, status, "Drawing…", TEXT_NOTE);
    }
}

// Where one of the pages lies, with room under it for a caption.
static Rect page_rect(const Plan *plan, PageRange pages, int index, Rect area) {
    const Area page = plan_page(plan, pages.first)->area;
    const double gaps = (pages.count - 1) * GAP_LARGE;
    const double scale =
        MIN((area.w - gaps) / pages.count / page.width, (area.h - CAPTION_HEIGHT) / page.height);
    const double width = floor(page.width * scale);
    const double height = floor(page.height * scale);
    const Rect all = rect_centred(area, pages.count * width + gaps, height + CAPTION_HEIGHT);
    return (Rect){round(all.x + index * (width + GAP_LARGE)), round(all.y), width, height};
}

static const char *page_caption(Ui *ui, const Plan *plan, int index) {
    static const char *const KINDS[] = {[PAGE_STICKERS] = "dice stickers",
                                        [PAGE_CUBES] = "dice to fold",
                                        [PAGE_CALIBRATION] = "calibration"};
    const Page *page = plan_page(plan, index);
    if (page->file != NULL) {
        return page->file;
    }
    if (page->kind == PAGE_CARD) {
        const Piece piece = plan_piece(plan, page->first);
        return ui_format(ui, "Page %d: %s of %s", index + 1,
                         page->side == CARD_FRONT ? "front" : "back",
                         piece >= 0 ? plan->deck.infos[piece].name : "the reference card");
    }
    const char *cards = page->side == CARD_BACK              ? "backs"
                        : plan->options.layout == SHEET_FOLD ? "fronts and backs"
                                                             : "fronts";
    return ui_format(ui, "Page %d: %s", index + 1,
                     page->kind == PAGE_CARD_SHEET ? cards : KINDS[page->kind]);
}

static void draw_pages(const PrintPreview *preview, Ui *ui, Rect area) {
    const PreviewImages *shown = preview->shown;
    // Pages of another format must not pass for the new ones while those are drawn.
    ui_fade_begin(ui, shown->plan->options.format == preview->plan->options.format ? 1 : 0.25);
    for (int i = 0; i < shown->pages.count; i++) {
        const Rect rect = page_rect(shown->plan, shown->pages, i, area);
        ui_outline(ui, rect_inset(rect, -1, -1), 0, 1, theme.line);
        ui_sprite(ui, rect,
                  (Sprite){.key = ui_format(ui, "print preview %u %d", preview->serial, i),
                           .paint = paint_page_image,
                           .data = shown->images[i]});
        ui_text(ui, (Rect){rect.x, rect_bottom(rect) + 2, rect.w, CAPTION_HEIGHT},
                page_caption(ui, shown->plan, shown->pages.first + i), centred(TEXT_NOTE));
    }
    ui_fade_end(ui);
}

void print_preview_panel(PrintPreview *preview, Ui *ui, Rect area) {
    Rect bar, pages;
    COLUMN(area, GAP, {&bar, CONTROL_HEIGHT}, {&pages, FILL});
    const Rect page = page_rect(preview->plan, print_preview_pages(preview), 0, pages);
    print_preview_update(preview, (int)MAX(1, lround(page.w * ui_scale(ui))),
                         (int)MAX(1, lround(page.h * ui_scale(ui))));
    page_bar(preview, ui, bar, pages);
    if (preview->shown != NULL) {
        draw_pages(preview, ui, pages);
    }
}
