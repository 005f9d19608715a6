#include "paint/raster/readers.h"

#include <libexif/exif-data.h>
#include <string.h>

int orientation_from_exif(const uint8_t *exif, size_t size) {
    // libexif wants the label that the block has in a JPEG, and reads no more than a JPEG can hold.
    static const uint8_t LABEL[] = {'E', 'x', 'i', 'f', 0, 0};
    g_autoptr(GByteArray) block = g_byte_array_new();
    if (size < sizeof LABEL || memcmp(exif, LABEL, sizeof LABEL) != 0) {
        g_byte_array_append(block, LABEL, sizeof LABEL);
    }
    g_byte_array_append(block, exif, (guint)MIN(size, 0xffff));
    ExifData *data = exif_data_new_from_data(block->data, block->len);
    if (data == NULL) {
        return 1;
    }
    const ExifEntry *entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int code = 1;
    if (entry != NULL && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2) {
        code = exif_get_short(entry->data, exif_data_get_byte_order(data));
    }
    exif_data_unref(data);
    return code >= 1 && code <= 8 ? code : 1;
}
