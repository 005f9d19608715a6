#include "print/border.h"

#include <math.h>

// Anything nearer to the cut is meant to run off the card.
#define THINNEST_BORDER 0.6

// A border is what lies beside a panel that stops just short of both the left and the right cut.
double border_shortfall(const Layout *layout, CardSide side) {
    double border = SHAPE_SAFE_MARGIN;
    for (int i = 0; i < layout->element_count; i++) {
        const Element *element = &layout->elements[i];
        const double left = element->style.box.x;
        const double right = layout->shape.width - area_right(element->style.box);
        if (element->side == side && element->type != ELEMENT_TEXT &&
            fmin(left, right) >= THINNEST_BORDER && fmax(left, right) < SHAPE_SAFE_MARGIN) {
            border = fmin(border, fmin(left, right));
        }
    }
    return SHAPE_SAFE_MARGIN - border;
}

CardShape border_inner_shape(const Layout *layout, CardSide side, const PrintOptions *options) {
    const bool widened = print_widens_border(options);
    const Area inside =
        area_inset(shape_area(options->shape), widened ? border_shortfall(layout, side) : 0);
    return (CardShape){inside.width, inside.height};
}
