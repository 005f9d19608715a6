// The pages of a plan that are on show, front beside back, painted off the window's thread.
#pragma once

#include "base/job.h"
#include "print/page_image.h"

enum { PREVIEW_BOTH_SIDES = CARD_SIDE_COUNT };

typedef struct {
    int first, count;
} PageRange;

typedef struct {
    const Plan *plan;
    PageRange pages;
    int width, height; // of each page, in pixels
    bool guides;
    cairo_surface_t *images[CARD_SIDE_COUNT];
} PreviewImages;

typedef struct {
    const Plan *plan;
    GArray *sheets; // of PageRange: a front, and its back if it has one
    int current;    // sheet
    int side;       // a CardSide, or PREVIEW_BOTH_SIDES
    bool guides;
    Job *job;
    PreviewImages asked;  // without the images
    PreviewImages *shown; // may be of an earlier plan, until the next are ready
    guint serial;         // changes with `shown`
} PrintPreview;

PrintPreview print_preview_new(ChangeFlag *changes);
void print_preview_clear(PrintPreview *preview);

// Takes its own reference. If the plan has a kind of page that the last one lacked, it turns there.
void print_preview_set_plan(PrintPreview *preview, const Plan *plan);

// The rest need a plan.
bool print_preview_has_back(const PrintPreview *preview);
PageRange print_preview_pages(const PrintPreview *preview);
// Paints those pages at this size, if that is not yet begun, and takes up any that are ready.
void print_preview_update(PrintPreview *preview, int width, int height);
