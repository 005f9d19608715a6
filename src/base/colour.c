#include "base/colour.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

Rgb rgb_from_hex(unsigned hex) {
    return (Rgb){(hex >> 16 & 0xff) / 255.0, (hex >> 8 & 0xff) / 255.0, (hex & 0xff) / 255.0};
}

bool rgb_parse(const char *text, Rgb *colour) {
    g_autofree char *folded = text_fold(text);
    const char *digits = folded + (folded[0] == '#');
    const size_t length = strlen(digits);
    if ((length != 3 && length != 6) || strspn(digits, "0123456789abcdef") != length) {
        return false;
    }
    const size_t step = length / 3;
    double channels[3];
    for (size_t i = 0; i < 3; i++) {
        const int high = g_ascii_xdigit_value(digits[i * step]);
        channels[i] = (high * 16 + g_ascii_xdigit_value(digits[i * step + step - 1])) / 255.0;
    }
    *colour = (Rgb){channels[0], channels[1], channels[2]};
    return true;
}

char *rgb_to_text(Rgb colour) {
    return g_strdup_printf("#%02x%02x%02x", (unsigned)lround(colour.red * 255),
                           (unsigned)lround(colour.green * 255),
                           (unsigned)lround(colour.blue * 255));
}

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
