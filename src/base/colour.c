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

Rgb rgb_mix(Rgb from, Rgb to, double share) {
    return (Rgb){from.red + (to.red - from.red) * share,
                 from.green + (to.green - from.green) * share,
                 from.blue + (to.blue - from.blue) * share};
}

static double luminance(Rgb colour) {
    return 0.2126 * pow(colour.red, 2.2) + 0.7152 * pow(colour.green, 2.2) +
           0.0722 * pow(colour.blue, 2.2);
}

double rgb_contrast(Rgb a, Rgb b) {
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return MAX(ratio, 1 / ratio);
}

Rgb ink_for(Rgb background) {
    // White keeps a contrast of 3 to 1 up to here, and looks clearer than black on mid tones.
    return luminance(background) > 0.3 ? RGB_SOOT : RGB_WHITE;
}

bool rgb_same(Rgb a, Rgb b) {
    return a.red == b.red && a.green == b.green && a.blue == b.blue;
}

Rgb ink_on(Rgb ink, Rgb background) {
    return rgb_contrast(ink, background) < 2 ? ink_for(background) : ink;
}

Rgb rgb_of_colour(Colour colour) {
    return (Rgb){colour.red, colour.green, colour.blue};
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

// `factor` is in 65,536ths.
static uint32_t scale_colours(uint32_t pixel, uint32_t factor) {
    uint32_t scaled = pixel & 0xff000000;
    for (int shift = 0; shift < 24; shift += 8) {
        scaled |= MIN(((pixel >> shift & 0xff) * factor + 0x8000) >> 16, 0xff) << shift;
    }
    return scaled;
}

void pixels_premultiply(uint32_t *pixels, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const uint32_t alpha = pixels[i] >> 24;
        if (alpha != 0xff) {
            pixels[i] = scale_colours(pixels[i], alpha * 0x101);
        }
    }
}

void pixels_unpremultiply(uint32_t *pixels, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const uint32_t alpha = pixels[i] >> 24;
        if (alpha != 0xff && alpha != 0) {
            pixels[i] = scale_colours(pixels[i], 0xff0000 / alpha);
        }
    }
}
