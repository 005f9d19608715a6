#include "base/colour.h"

#include <stdbool.h>

Colour colour_of_rgb(Rgb rgb) {
    return (Colour){rgb.red, rgb.green, rgb.blue, 1};
}

Colour colour_faded(Colour colour, double opacity) {
    colour.alpha *= opacity;
    return colour;
}

Colour colour_mix(Colour from, Colour to, double amount) {
    return (Colour){
        from.red + (to.red - from.red) * amount,
        from.green + (to.green - from.green) * amount,
        from.blue + (to.blue - from.blue) * amount,
        from.alpha + (to.alpha - from.alpha) * amount,
    };
}

Colour colour_or(Colour colour, Colour fallback) {
    const bool unset = colour.red + colour.green + colour.blue + colour.alpha == 0;
    return unset ? fallback : colour;
}
