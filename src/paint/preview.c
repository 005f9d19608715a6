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

void paint_layers_window(cairo_t *cr, double width, double height, const void *card_layers) {
    const CardLayers *layers = card_layers;
    Deck deck = *layers->face.deck;
    Layout layout = *deck.layout;
    layout.elements = layers->elements != NULL ? (Element *)layers->elements : layout.elements;
    deck.layout = &layout;
    const CardOptions options = {.shape = layout.shape, .bleed = SHAPE_USUAL_BLEED, .marks = true};
    cairo_scale(cr, width / layers->window.width, height / layers->window.height);
    cairo_translate(cr, -layers->window.x, -layers->window.y);
    paint_card_layers(layers->face.painter, cr, &deck, layers->face.card, layers->face.side,
                      &options, layers->first, layers->end);
}

void paint_centred_picture(cairo_t *cr, double width, double height, const void *centred_picture) {
    const CentredPicture *picture = centred_picture;
    paint_picture(picture->painter, cr, picture->path, ART_CROP_CENTRED,
                  (Area){0, 0, width, height});
}
