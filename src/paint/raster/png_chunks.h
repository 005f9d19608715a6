// The chunks of a PNG file, read without libpng, which cannot pass the pixels without decoding
// them.
#pragma once

#include "paint/raster/readers.h"

typedef struct {
    const uint8_t *data; // NULL if there is no such chunk
    size_t size;
} PngChunk;

// The first whole chunk of this type, such as "eXIf".
PngChunk png_chunks_find(const RasterFile *file, const char *type);
// True if the pixel data unpacks to exactly the picture's rows, with every checksum right. This
// takes a small part of the time that decoding does.
bool png_chunks_are_faultless(const RasterFile *file, int pixel_bits, bool interlaced);
