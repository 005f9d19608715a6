// Small picture files in every format, made from the same four quarters.
#pragma once

#include <glib.h>
#include <lcms2.h>
#include <stdbool.h>
#include <stdint.h>

enum { SAMPLE_WIDTH = 48, SAMPLE_HEIGHT = 32 };

typedef struct {
    const uint32_t *quarters; // four colours in reading order, as 0xAARRGGBB, not premultiplied
    int width, height;        // 0 for the usual
    int orientation;          // 0 for none
    GBytes *profile;
} Sample;

typedef struct {
    int colour_type, depth;
    bool interlaced;
    bool first_is_clear; // by a tRNS chunk
    double gamma;
} PngKind;

typedef struct {
    const char *mode;         // libtiff's: "w" and then "b" for big-endian or "8" for BigTIFF
    bool inks, tiled, packed; // with `inks`, a quarter is 0xKKCCMMYY
} TiffKind;

// A grey file takes the quarters' blue.
GByteArray *sample_png(Sample sample, PngKind kind);
GByteArray *sample_jpeg(Sample sample);
GByteArray *sample_tiff(Sample sample, TiffKind kind);
GByteArray *sample_bmp(Sample sample, bool top_down);
// With a margin, each is an animation whose first frame is set in from the top left by that much.
GByteArray *sample_webp(Sample sample, int margin);
GByteArray *sample_gif(Sample sample, int margin);

// Makes a PNG's checksums right again after its bytes were changed.
void sample_png_fix_checksums(GByteArray *png);

// Takes the profile.
GBytes *sample_profile(cmsHPROFILE profile);
// The profile of a press on which cyan prints as mid grey and of the other inks only black shows.
GBytes *sample_grey_press(void);
