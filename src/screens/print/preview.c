#include "screens/print/preview.h"

#include "base/job.h"
#include "paint/draw.h"
#include "print/page.h"
#include "screens/app.h"
#include "widgets/widgets.h"

#include <math.h>

enum { CAPTION_HEIGHT = 22, VIEW_BOTH = CARD_SIDE_COUNT };

// Pages that are seen together: a front, and its back if it has one.
typedef struct {
    int first, count;
} Spread;

// A spread as pixels.
typedef struct {
    const Plan *plan;
    Spread spread;
    int width, height; // of each page
    bool guides;
} Wanted;

typedef struct {
    Wanted wanted;
    cairo_surface_t *images[CARD_SIDE_COUNT];
} Proof;

struct PrintPreview {
    const Plan *plan;
    GArray *spreads;
    int current;
    int view; // a CardSide, or VIEW_BOTH
    bool guides;
    Job *job;
    Wanted asked;
    Proof *shown; // may be of an earlier plan, until the next is ready
    guint shown_count;
};

static void proof_free(void *data) {
    Proof *proof = data;
    plan_unref(proof->wanted.plan);
    cairo_surface_destroy(proof->images[0]);
    cairo_surface_destroy(proof->images[1]);
    g_free(proof);
}

static void paint_proof(JobRun *run, void *task) {
    Proof *proof = task;
    const Wanted *wanted = &proof->wanted;
    g_autoptr(Painter) painter = painter_new();
    for (int i = 0; i < wanted->spread.count && !job_is_cancelled(run); i++) {
        const Page *page = plan_page(wanted->plan, wanted->spread.first + i);
        proof->images[i] =
            cairo_image_surface_create(CAIRO_FORMAT_RGB24, wanted->width, wanted->height);
        g_autoptr(cairo_t) cr = page_context_new(proof->images[i], page->area);
        draw_set_colour(cr, RGB_WHITE);
        cairo_paint(cr);
        paint_page(painter, cr, wanted->plan, page);
        if (wanted->guides && page->kind == PAGE_CARD) {
            paint_guides(cr, wanted->plan->options.shape);
        }
    }
}

PrintPreview *print_preview_new(App *app) {
    PrintPreview *preview = g_new(PrintPreview, 1);
    *preview = (PrintPreview){.spreads = g_array_new(FALSE, FALSE, sizeof(Spread)),
                              .view = VIEW_BOTH,
                              .job = job_new(app_changes(app))};
    return preview;
}

void print_preview_free(PrintPreview *preview) {
    job_free(preview->job);
    g_clear_pointer(&preview->shown, proof_free);
    g_array_unref(preview->spreads);
    plan_unref(preview->plan);
    g_free(preview);
}

static bool has_kind(const Plan *plan, PageKind kind) {
    for (int page = 0; page < (int)plan->pages->len; page++) {
        if (plan_page(plan, page)->kind == kind) {
            return true;
        }
    }
    return false;
}

void print_preview_set_plan(PrintPreview *preview, const Plan *plan) {
    const Plan *old = preview->plan;
    const bool same_format = old != NULL && old->options.format == plan->options.format;
    int turn_to = same_format ? -1 : 0;
    g_array_set_size(preview->spreads, 0);
    for (int index = 0; index < (int)plan->pages->len; index++) {
        const Page *page = plan_page(plan, index);
        if (page->side == CARD_BACK) {
            g_array_index(preview->spreads, Spread, preview->spreads->len - 1).count +=
                page->kind != PAGE_BLANK;
            continue;
        }
        const bool opens_kind = index == 0 || plan_page(plan, index - 1)->kind != page->kind;
        if (turn_to < 0 && opens_kind && !has_kind(old, page->kind)) {
            turn_to = (int)preview->spreads->len;
        }
        g_array_append_val(preview->spreads, ((Spread){index, 1}));
    }
    preview->current =
        turn_to >= 0 ? turn_to : MIN(preview->current, (int)preview->spreads->len - 1);
    preview->plan = plan_ref(plan);
    preview->asked = (Wanted){0};
    plan_unref(old);
}

// Returns the part of the bar that is left free.
static Rect turn_pages(PrintPreview *preview, Ui *ui, Rect bar, Rect pages) {
    const int last = (int)preview->spreads->len - 1;
    int current = preview->current;
    current -= ui_button_left(
        ui, &bar, "Previous page",
        (Button){.glyph = GLYPH_LEFT, .icon_only = true, .key = '[', .disabled = current == 0});
    ui_text(ui, rect_cut_left(&bar, 96, GAP), ui_format(ui, "%d of %d", current + 1, last + 1),
            (TextStyle){.font = FONT_STRONG, .align = ALIGN_CENTRE});
    current += ui_button_left(
        ui, &bar, "Next page",
        (Button){.glyph = GLYPH_RIGHT, .icon_only = true, .key = ']', .disabled = current == last});
    const Interaction touch = ui_interact(ui, pages, (Control){.name = "Pages", .arrows_x = true});
    current += touch.step_x;
    preview->current = CLAMP(current, 0, last);

    static const char *const VIEWS[] = {"Front", "Back", "Both"};
    ui_disable_begin(ui, g_array_index(preview->spreads, Spread, preview->current).count == 1);
    ui_segmented(ui, rect_cut_right(&bar, 186, GAP_LARGE), "Sides", VIEWS, G_N_ELEMENTS(VIEWS),
                 &preview->view);
    ui_disable_end(ui);
    if (preview->plan->options.format == FORMAT_PNG) {
        ui_checkbox(ui, rect_cut_right(&bar, 84, 0), "Guides", &preview->guides);
        ui_tooltip(ui, "Shows the cut in red and the safe area in blue; they are not exported");
    }
    return bar;
}

static Spread visible_spread(const PrintPreview *preview) {
    const Spread spread = g_array_index(preview->spreads, Spread, preview->current);
    return spread.count == 1 || preview->view == VIEW_BOTH
               ? spread
               : (Spread){spread.first + preview->view, 1};
}

// Where one page of a spread lies, with room under it for a caption.
static Rect page_rect(const Plan *plan, Spread spread, int index, Rect area) {
    const Area page = plan_page(plan, spread.first)->area;
    const double gaps = (spread.count - 1) * GAP_LARGE;
    const double scale =
        MIN((area.w - gaps) / spread.count / page.width, (area.h - CAPTION_HEIGHT) / page.height);
    const double width = floor(page.width * scale);
    const double height = floor(page.height * scale);
    const Rect all = rect_centred(area, spread.count * width + gaps, height + CAPTION_HEIGHT);
    return (Rect){round(all.x + index * (width + GAP_LARGE)), round(all.y), width, height};
}

static void ask_for_proof(PrintPreview *preview, Ui *ui, Rect area) {
    const Spread spread = visible_spread(preview);
    const Rect rect = page_rect(preview->plan, spread, 0, area);
    const Wanted wanted = {preview->plan, spread, (int)MAX(1, lround(rect.w * ui_scale(ui))),
                           (int)MAX(1, lround(rect.h * ui_scale(ui))), preview->guides};
    const Wanted *asked = &preview->asked;
    if (asked->plan == wanted.plan && asked->spread.first == spread.first &&
        asked->spread.count == spread.count && asked->width == wanted.width &&
        asked->guides == wanted.guides) {
        return;
    }
    preview->asked = wanted;
    Proof *proof = g_new(Proof, 1);
    *proof = (Proof){.wanted = wanted};
    plan_ref(wanted.plan);
    job_start(preview->job, paint_proof, proof, proof_free);
}

static const char *page_caption(Ui *ui, const Plan *plan, int index) {
    static const char *const KINDS[] = {[PAGE_STICKERS] = "dice stickers",
                                        [PAGE_CUBES] = "dice to fold",
                                        [PAGE_CALIBRATION] = "calibration"};
    const Page *page = plan_page(plan, index);
    if (page->file != NULL) {
        return page->file;
    }
    const char *cards = page->side == CARD_BACK              ? "backs"
                        : plan->options.layout == SHEET_FOLD ? "fronts and backs"
                                                             : "fronts";
    return ui_format(ui, "Page %d: %s", index + 1,
                     page->kind == PAGE_CARD_SHEET ? cards : KINDS[page->kind]);
}

static void copy_image(cairo_t *cr, double width, double height, const void *data) {
    cairo_surface_t *image = *(cairo_surface_t *const *)data;
    cairo_scale(cr, width / cairo_image_surface_get_width(image),
                height / cairo_image_surface_get_height(image));
    draw_set_image(cr, image);
    cairo_paint(cr);
}

static void show_proof(const PrintPreview *preview, Ui *ui, Rect area) {
    const Wanted *shown = &preview->shown->wanted;
    // Pages of another format must not pass for the new ones while those are drawn.
    ui_fade_begin(ui, shown->plan->options.format == preview->plan->options.format ? 1 : 0.25);
    for (int i = 0; i < shown->spread.count; i++) {
        const Rect rect = page_rect(shown->plan, shown->spread, i, area);
        ui_outline(ui, rect_inset(rect, -1, -1), 0, 1, theme.line);
        ui_sprite(ui, rect,
                  (Sprite){.key = ui_format(ui, "print proof %u %d", preview->shown_count, i),
                           .paint = copy_image,
                           .data = &preview->shown->images[i]});
        ui_text(ui, (Rect){rect.x, rect_bottom(rect) + 2, rect.w, CAPTION_HEIGHT},
                page_caption(ui, shown->plan, shown->spread.first + i),
                (TextStyle){.font = FONT_SMALL, .colour = theme.muted, .align = ALIGN_CENTRE});
    }
    ui_fade_end(ui);
}

void print_preview_frame(PrintPreview *preview, Ui *ui, Rect area) {
    const Rect bar = rect_cut_top(&area, CONTROL_HEIGHT, GAP);
    const Rect status = turn_pages(preview, ui, bar, area);
    ask_for_proof(preview, ui, area);
    Proof *ready = job_take(preview->job);
    if (ready != NULL) {
        g_clear_pointer(&preview->shown, proof_free);
        preview->shown = ready;
        preview->shown_count++;
    }
    if (preview->shown != NULL) {
        show_proof(preview, ui, area);
    }
    if (job_is_running(preview->job)) {
        ui_text(ui, status, "Drawing…", (TextStyle){.font = FONT_SMALL, .colour = theme.muted});
    }
}
