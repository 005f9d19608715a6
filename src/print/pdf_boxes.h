// Gives each page of cairo's PDF a TrimBox and a BleedBox, for which cairo has no call, as the
// bytes go by.
#pragma once

#include "model/shape.h"

#include <cairo.h>
#include <glib.h>

typedef struct PdfBoxes PdfBoxes;

// For pages that are the cut with the bleed all round. The result goes to `write`.
PdfBoxes *pdf_boxes_new(CardShape cut, double bleed, cairo_write_func_t write, void *closure);
void pdf_boxes_free(PdfBoxes *boxes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PdfBoxes, pdf_boxes_free)

// The surface to paint the pages on. It must be finished before `boxes` is freed.
cairo_surface_t *pdf_boxes_surface(PdfBoxes *boxes);
// Whether the file is finished, and just so many pages got their boxes.
bool pdf_boxes_are_complete(const PdfBoxes *boxes, int page_count);
