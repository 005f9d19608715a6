#include "paint/preview.h"

void paint_guided_card(cairo_t *cr, double width, double height, const void *guided_card) {
    const GuidedCard *face = guided_card;
    const CardOptions options = {.shape = SHAPE_POKER, .bleed = SHAPE_USUAL_BLEED, .guides = true};
    cairo_scale(cr, width / (SHAPE_POKER.width + 2 * options.bleed),
                height / (SHAPE_POKER.height + 2 * options.bleed));
    cairo_translate(cr, options.bleed, options.bleed);
    paint_card(face->painter, cr, face->deck, face->card, face->side, &options);
}

void paint_centred_picture(cairo_t *cr, double width, double height, const void *centred_picture) {
    const CentredPicture *picture = centred_picture;
    paint_picture(picture->painter, cr, picture->path, ART_CROP_CENTRED,
                  (Area){0, 0, width, height});
}
