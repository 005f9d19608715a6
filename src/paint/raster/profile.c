#include "paint/raster/profile.h"

#include "base/colour.h"

#include <lcms2.h>
#include <stdlib.h>
#include <string.h>

// cairo's order of bytes.
#define COLOUR_PIXEL (G_BYTE_ORDER == G_LITTLE_ENDIAN ? TYPE_BGRA_8 : TYPE_ARGB_8)

GBytes *profile_of_gamma(double gamma) {
    cmsToneCurve *curve = cmsBuildGamma(NULL, gamma);
    cmsHPROFILE profile = cmsCreate_sRGBProfile();
    cmsWriteTag(profile, cmsSigRedTRCTag, curve);
    cmsLinkTag(profile, cmsSigGreenTRCTag, cmsSigRedTRCTag);
    cmsLinkTag(profile, cmsSigBlueTRCTag, cmsSigRedTRCTag);
    cmsUInt32Number size = 0;
    cmsSaveProfileToMem(profile, NULL, &size);
    void *bytes = g_malloc(size);
    cmsSaveProfileToMem(profile, bytes, &size);
    cmsCloseProfile(profile);
    cmsFreeToneCurve(curve);
    return g_bytes_new_take(bytes, size);
}

// NULL if the profile does not suit such pixels. The transform leaves alpha as it finds it.
static cmsHTRANSFORM transform_to_srgb(GBytes *profile, cmsUInt32Number pixel) {
    cmsHPROFILE source = cmsOpenProfileFromMem(g_bytes_get_data(profile, NULL),
                                               (cmsUInt32Number)g_bytes_get_size(profile));
    if (source == NULL) {
        return NULL;
    }
    // Unoptimised, a grey curve keeps its darkest steps apart.
    const cmsUInt32Number flags = pixel == TYPE_GRAY_8 ? cmsFLAGS_NOOPTIMIZE : 0;
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform =
        cmsCreateTransform(source, pixel, srgb, COLOUR_PIXEL, INTENT_PERCEPTUAL, flags);
    cmsCloseProfile(srgb);
    cmsCloseProfile(source);
    return transform;
}

// Most profiles are one of the many spellings of sRGB, and so not worth a pass over the pixels.
static bool changes_colours(cmsHTRANSFORM transform) {
    static const uint32_t SAMPLES[] = {0x101010, 0x404040, 0x808080, 0xc0c0c0, 0xffffff,
                                       0xc04040, 0x40c040, 0x4040c0, 0xe0e020, 0x20e0e0};
    uint32_t results[G_N_ELEMENTS(SAMPLES)] = {0};
    cmsDoTransform(transform, SAMPLES, results, G_N_ELEMENTS(SAMPLES));
    for (size_t i = 0; i < sizeof SAMPLES; i++) {
        if (abs(((const uint8_t *)SAMPLES)[i] - ((const uint8_t *)results)[i]) > 1) {
            return true;
        }
    }
    return false;
}

static void convert_greys(cmsHTRANSFORM transform, uint32_t *pixels, size_t count) {
    uint32_t colours[256] = {0};
    for (int grey = 0; grey < 256; grey++) {
        cmsDoTransform(transform, &(uint8_t){(uint8_t)grey}, &colours[grey], 1);
    }
    for (size_t i = 0; i < count; i++) {
        pixels[i] = (pixels[i] & 0xff000000) | colours[pixels[i] & 0xff];
    }
}

// A file of colours may carry a profile of greys, left from an earlier version of the picture.
static bool is_grey(const uint32_t *pixels, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if ((pixels[i] & 0xffffff) != (pixels[i] & 0xff) * 0x010101) {
            return false;
        }
    }
    return true;
}

void profile_convert_image(GBytes *profile, cairo_surface_t *image) {
    uint32_t *pixels = (void *)cairo_image_surface_get_data(image);
    const size_t count =
        (size_t)cairo_image_surface_get_width(image) * cairo_image_surface_get_height(image);
    cmsHTRANSFORM of_greys =
        is_grey(pixels, count) ? transform_to_srgb(profile, TYPE_GRAY_8) : NULL;
    cmsHTRANSFORM transform =
        of_greys != NULL ? of_greys : transform_to_srgb(profile, COLOUR_PIXEL);
    if (transform == NULL) {
        return;
    }
    if (of_greys != NULL || changes_colours(transform)) {
        const bool has_alpha = cairo_image_surface_get_format(image) == CAIRO_FORMAT_ARGB32;
        if (has_alpha) {
            pixels_unpremultiply(pixels, count);
        }
        if (of_greys != NULL) {
            convert_greys(transform, pixels, count);
        } else {
            cmsDoTransform(transform, pixels, pixels, (cmsUInt32Number)count);
        }
        if (has_alpha) {
            pixels_premultiply(pixels, count);
        }
        cairo_surface_mark_dirty(image);
    }
    cmsDeleteTransform(transform);
}

// With no profile to say otherwise, each ink takes away its opposite.
static void inks_to_rgb(uint32_t *pixels, size_t count, bool inverted) {
    for (size_t i = 0; i < count; i++) {
        const uint32_t stored = inverted ? pixels[i] : ~pixels[i];
        uint8_t light[4];
        memcpy(light, &stored, sizeof light);
        pixels[i] = 0xff;
        for (int ink = 0; ink < 3; ink++) {
            pixels[i] = pixels[i] << 8 | (light[ink] * light[3] + 127U) / 255;
        }
    }
}

void profile_convert_inks(GBytes *profile, uint32_t *pixels, size_t count, bool inverted) {
    cmsHTRANSFORM transform =
        profile != NULL ? transform_to_srgb(profile, inverted ? TYPE_CMYK_8_REV : TYPE_CMYK_8)
                        : NULL;
    if (transform != NULL) {
        cmsDoTransform(transform, pixels, pixels, (cmsUInt32Number)count);
        cmsDeleteTransform(transform);
        for (size_t i = 0; i < count; i++) {
            pixels[i] |= 0xff000000;
        }
    } else {
        inks_to_rgb(pixels, count, inverted);
    }
}
