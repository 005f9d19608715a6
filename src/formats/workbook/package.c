#include "formats/workbook/package.h"

#include "base/text.h"
#include "formats/workbook/workbook.h"

#include <string.h>
#include <zip.h>

enum { BLOCK_BYTES = 64 * 1024, COMPRESSION_LEVEL = 6 };

struct Package {
    zip_source_t *source;
    zip_t *zip;
    GPtrArray *put; // of GBytes *: the new parts, which libzip reads at the end
    guint64 unpacked;
    const char *file;
    Problems *problems;
    bool failed;
};

bool package_fail(Package *package, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    problems_error(package->failed ? NULL : package->problems, IN_FILE(package->file), "%s",
                   message);
    package->failed = true;
    return false;
}

bool package_damaged(Package *package, const char *part, const char *cause) {
    g_autofree char *name = text_one_line(part != NULL ? part : "");
    return package_fail(package,
                        "the workbook is damaged (%.80s%s%s); save it again from the spreadsheet, "
                        "or go back to an earlier copy",
                        name, part != NULL ? ": " : "", cause);
}

bool package_encrypted(Package *package) {
    return package_fail(package, "%s", WORKBOOK_IS_ENCRYPTED);
}

bool package_has_failed(const Package *package) {
    return package->failed;
}

static bool report_too_large(Package *package) {
    return package_fail(package,
                        "the workbook is too large; the limit is %d parts and %d MiB unpacked",
                        WORKBOOK_MAX_PARTS, WORKBOOK_MAX_UNPACKED >> 20);
}

static bool check_size(Package *package) {
    const zip_int64_t count = zip_get_num_entries(package->zip, 0);
    guint64 total = 0;
    for (zip_int64_t i = 0; i < MIN(count, WORKBOOK_MAX_PARTS); i++) {
        zip_stat_t status;
        if (zip_stat_index(package->zip, i, 0, &status) == 0) {
            total += MIN(status.size, WORKBOOK_MAX_UNPACKED + 1U);
        }
    }
    return (count <= WORKBOOK_MAX_PARTS && total <= WORKBOOK_MAX_UNPACKED) ||
           report_too_large(package);
}

Package *package_open(GBytes *bytes, PackageUse use, const char *file, Problems *problems) {
    g_autoptr(Package) package = g_new(Package, 1);
    *package = (Package){.put = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
                         .file = file,
                         .problems = problems};
    size_t size = 0;
    const void *data = bytes != NULL ? g_bytes_get_data(bytes, &size) : NULL;
    // libzip 1.7 may free a buffer that it has written from, even one that was only lent to it.
    const bool is_given = use == PACKAGE_WRITE;
    package->source =
        zip_source_buffer_create(is_given ? g_memdup2(data, size) : data, size, is_given, NULL);
    package->zip = zip_open_from_source(package->source, bytes != NULL ? 0 : ZIP_TRUNCATE, NULL);
    if (package->zip == NULL) {
        package_damaged(package, NULL, "it is cut short, or its list of parts is unreadable");
        return NULL;
    }
    zip_source_keep(package->source);
    return check_size(package) ? g_steal_pointer(&package) : NULL;
}

void package_free(Package *package) {
    if (package != NULL) {
        g_clear_pointer(&package->zip, zip_discard);
        zip_source_free(package->source);
        g_ptr_array_unref(package->put);
        g_free(package);
    }
}

static zip_int64_t locate(const Package *package, const char *part) {
    const zip_int64_t exact = zip_name_locate(package->zip, part, 0);
    return exact >= 0 ? exact : zip_name_locate(package->zip, part, ZIP_FL_NOCASE);
}

bool package_has(const Package *package, const char *part) {
    return part != NULL && locate(package, part) >= 0;
}

GStrv package_parts(const Package *package) {
    g_autoptr(GStrvBuilder) parts = g_strv_builder_new();
    for (zip_int64_t i = 0; i < zip_get_num_entries(package->zip, 0); i++) {
        const char *name = zip_get_name(package->zip, i, 0);
        if (name != NULL) {
            g_strv_builder_add(parts, name);
        }
    }
    return g_strv_builder_end(parts);
}

bool package_read(Package *package, const char *part, BlockTaker *take, void *context) {
    const zip_int64_t index = locate(package, part);
    if (index < 0 || package->failed) {
        return package_damaged(package, part, "this part is missing");
    }
    zip_stat_t status;
    zip_file_t *stream = zip_stat_index(package->zip, index, 0, &status) == 0
                             ? zip_fopen_index(package->zip, index, 0)
                             : NULL;
    if (stream == NULL) {
        return zip_error_code_zip(zip_get_error(package->zip)) == ZIP_ER_NOPASSWD
                   ? package_encrypted(package)
                   : package_damaged(package, part, zip_strerror(package->zip));
    }
    g_autofree char *block = g_malloc(BLOCK_BYTES);
    guint64 left = status.size;
    bool good = true;
    for (zip_int64_t size = 1; good && size > 0; left -= size) {
        size = zip_fread(stream, block, BLOCK_BYTES);
        // Many sheets may name one part, so the total is counted again as it is read.
        package->unpacked += MAX(size, 0);
        good = size < 0               ? package_damaged(package, part, zip_file_strerror(stream))
               : (guint64)size > left ? package_damaged(package, part, "longer than it claims")
               : package->unpacked > 2ULL * WORKBOOK_MAX_UNPACKED ? report_too_large(package)
                                                                  : take(block, size, context);
    }
    zip_fclose(stream);
    return good;
}

void package_put(Package *package, const char *part, GBytes *bytes) {
    g_ptr_array_add(package->put, bytes);
    zip_source_t *source =
        zip_source_buffer(package->zip, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), 0);
    zip_int64_t index = locate(package, part);
    if (index < 0) {
        index = zip_file_add(package->zip, part, source, 0);
    } else if (zip_file_replace(package->zip, index, source, 0) != 0) {
        index = -1;
    }
    if (index < 0) {
        zip_source_free(source);
        package_damaged(package, part, zip_strerror(package->zip));
        return;
    }
    // OpenDocument wants its type readable at a fixed place in the file.
    const bool stored = g_str_equal(part, "mimetype");
    zip_set_file_compression(package->zip, index, stored ? ZIP_CM_STORE : ZIP_CM_DEFLATE,
                             stored ? 0 : COMPRESSION_LEVEL);
}

void package_remove(Package *package, const char *part) {
    if (package_has(package, part)) {
        zip_delete(package->zip, locate(package, part));
    }
}

GBytes *package_finish(Package *package) {
    if (package->failed || zip_close(package->zip) != 0) {
        package_damaged(package, NULL, zip_strerror(package->zip));
        return NULL;
    }
    package->zip = NULL;
    zip_stat_t status;
    if (zip_source_stat(package->source, &status) != 0 || zip_source_open(package->source) != 0) {
        package_fail(package, "there is not enough memory to write the workbook");
        return NULL;
    }
    char *data = g_malloc(status.size);
    zip_source_read(package->source, data, status.size);
    zip_source_close(package->source);
    return g_bytes_new_take(data, status.size);
}
