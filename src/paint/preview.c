#include "paint/preview.h"

void paint_guided_card(cairo_t *cr, double width, double height, const void *guided_card) {
    const GuidedCard *face = guided_card;
    const CardShape shape = face->deck->layout->shape;
    const CardOptions options = {
        .shape = shape, .bleed = SHAPE_USUAL_BLEED, .guides = true, .marks = true};
    cairo_scale(cr, width / (shape.width + 2 * options.bleed),
                height / (shape.height + 2 * options.bleed));
    cairo_translate(cr, options.bleed, options.bleed);
    paint_card(face->painter, cr, face->deck, face->card, face->side, &options);
}

void paint_centred_picture(cairo_t *cr, double width, double height, const void *centred_picture) {
    const CentredPicture *picture = centred_picture;
    paint_picture(picture->painter, cr, picture->path, ART_CROP_CENTRED,
                  (Area){0, 0, width, height});
}
