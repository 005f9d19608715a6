#include "base/input.h"

#include "base/system/files.h"
#include "base/text.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#define NAME_THE_ENCODING "save the file as UTF-8, or name its encoding with --encoding"

static void report_too_large(const char *path, size_t max_bytes, Problems *problems) {
    g_autofree char *limit = g_format_size_full(max_bytes, G_FORMAT_SIZE_IEC_UNITS);
    problems_error(problems, IN_FILE(path), "the file is too large; the limit is %s", limit);
}

static void report_unreadable(const char *path, int code, Problems *problems) {
    if (code == ENOENT) {
        problems_error(problems, IN_FILE(path), "no such file; check its name and folder");
    } else if (code == EBUSY) {
        problems_error(
            problems, IN_FILE(path),
            "cannot read the file: another program has it locked; close it there and try again");
    } else {
        problems_error(problems, IN_FILE(path), "cannot read the file: %s", g_strerror(code));
    }
}

bool input_check(const char *path, size_t max_bytes, Problems *problems) {
    GStatBuf status;
    if (g_stat(path, &status) != 0) {
        report_unreadable(path, errno, problems);
        return false;
    }
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return problems_error(problems, IN_FILE(path), "this is %s; name an ordinary file",
                              g_file_test(path, G_FILE_TEST_IS_DIR) ? "a folder"
                                                                    : "a device or a pipe");
    }
    if ((guint64)status.st_size > max_bytes) {
        report_too_large(path, max_bytes, problems);
        return false;
    }
    return true;
}

GBytes *input_read_bytes(const char *path, size_t max_bytes, Problems *problems) {
    if (!input_check(path, max_bytes, problems)) {
        return NULL;
    }
    FILE *stream = system_open_to_read(path);
    if (stream == NULL) {
        report_unreadable(path, errno, problems);
        return NULL;
    }
    // The limit is checked again, since the file may be growing.
    g_autoptr(GString) bytes = g_string_new(NULL);
    char block[16384];
    size_t size = sizeof block;
    while (size == sizeof block && bytes->len <= max_bytes) {
        size = fread(block, 1, sizeof block, stream);
        g_string_append_len(bytes, block, (gssize)size);
    }
    const int code = ferror(stream) ? errno : 0;
    fclose(stream);
    if (code != 0) {
        report_unreadable(path, code, problems);
        return NULL;
    }
    if (bytes->len > max_bytes) {
        report_too_large(path, max_bytes, problems);
        return NULL;
    }
    return g_string_free_to_bytes(g_steal_pointer(&bytes));
}

typedef struct {
    const char *data;
    size_t size;
} Bytes;

#define STARTS_WITH(bytes, literal)                                                                \
    ((bytes).size >= sizeof(literal) - 1 && memcmp((bytes).data, literal, sizeof(literal) - 1) == 0)

static const char *describe_binary(Bytes bytes) {
    if (STARTS_WITH(bytes, "PK\3\4") || STARTS_WITH(bytes, "\xD0\xCF\x11\xE0")) {
        return "this is a workbook or a zip file, not a text file";
    }
    if (STARTS_WITH(bytes, "\x89PNG") || STARTS_WITH(bytes, "\xFF\xD8\xFF") ||
        STARTS_WITH(bytes, "%PDF-")) {
        return "this is a picture or a PDF, not a text file";
    }
    if (STARTS_WITH(bytes, "\x1F\x8B")) {
        return "this file is compressed; unpack it first";
    }
    return NULL;
}

// UTF-16 without a mark shows as a zero byte beside each Latin letter.
static const char *wide_encoding(Bytes bytes) {
    if (STARTS_WITH(bytes, "\xFF\xFE\0\0")) {
        return "UTF-32LE";
    }
    if (STARTS_WITH(bytes, "\0\0\xFE\xFF")) {
        return "UTF-32BE";
    }
    const size_t sample = MIN(bytes.size, 256);
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < sample; i++) {
        zeros[i % 2] += bytes.data[i] == '\0';
    }
    if (STARTS_WITH(bytes, "\xFE\xFF")) {
        return "UTF-16BE";
    }
    if (STARTS_WITH(bytes, "\xFF\xFE") || (zeros[1] > sample / 8 && zeros[1] > 4 * zeros[0])) {
        return "UTF-16LE";
    }
    return zeros[0] > sample / 8 && zeros[0] > 4 * zeros[1] ? "UTF-16BE" : NULL;
}

static int line_at(const char *text, const char *place) {
    int line = 1;
    for (; text < place; text++) {
        line += *text == '\n';
    }
    return line;
}

static _Atomic(const char *) named_encoding;

void input_name_encoding(const char *encoding) {
    named_encoding = g_intern_string(encoding);
}

const char *input_encoding(const char *own) {
    const char *named = named_encoding;
    return named != NULL ? named : own;
}

bool input_knows_encoding(const char *encoding) {
    // An empty name would stand for the locale's.
    g_autofree char *converted =
        *encoding != '\0' ? g_convert("", 0, "UTF-8", encoding, NULL, NULL, NULL) : NULL;
    return converted != NULL;
}

// A file that mixes Windows-1252 with UTF-8, as pasting makes them, is read a line at a time.
static bool append_assumed(GString *text, Bytes bytes, const char *file, Problems *problems) {
    const char *end = bytes.data + bytes.size;
    for (const char *line = bytes.data; line < end;) {
        const char *stop = memchr(line, '\n', end - line);
        const gssize length = stop != NULL ? stop + 1 - line : end - line;
        if (g_utf8_validate(line, length, NULL)) {
            g_string_append_len(text, line, length);
        } else {
            gsize size = 0;
            g_autofree char *converted =
                g_convert(line, length, "UTF-8", "WINDOWS-1252", NULL, &size, NULL);
            if (converted == NULL) {
                const Where where = {.file = file, .line = line_at(bytes.data, line)};
                return problems_error(
                    problems, where,
                    "this is neither Unicode nor Windows-1252; " NAME_THE_ENCODING);
            }
            g_string_append_len(text, converted, (gssize)size);
        }
        line += length;
    }
    return true;
}

static bool append_converted(GString *text, Bytes bytes, const char *encoding, const char *file,
                             Problems *problems) {
    gsize size = 0;
    gsize read = 0;
    g_autofree char *converted =
        g_convert(bytes.data, (gssize)bytes.size, "UTF-8", encoding, &read, &size, NULL);
    if (converted == NULL || read < bytes.size) {
        g_autofree char *quoted = text_quote(encoding);
        const Where where = {.file = file, .line = line_at(bytes.data, bytes.data + read)};
        return input_knows_encoding(encoding)
                   ? problems_error(problems, where,
                                    "this is damaged or cut short, or is not %s text; save the "
                                    "file again as UTF-8",
                                    encoding)
                   : problems_error(problems, IN_FILE(file),
                                    "unknown encoding %s; use a name such as windows-1251", quoted);
    }
    g_string_append_len(text, converted, (gssize)size);
    return true;
}

// Zeros are refused later, with their line.
static bool is_utf8(Bytes bytes) {
    const char *end = bytes.data + bytes.size;
    const char *at = bytes.data;
    while (!g_utf8_validate_len(at, end - at, &at) && *at == '\0') {
        at++;
    }
    return at == end;
}

static bool append_decoded(GString *text, Bytes bytes, const char *encoding, const char *file,
                           bool *is_unicode, Problems *problems) {
    const char *wide = wide_encoding(bytes);
    if (STARTS_WITH(bytes, "\xEF\xBB\xBF")) {
        bytes = (Bytes){bytes.data + 3, bytes.size - 3};
    }
    *is_unicode = wide != NULL || is_utf8(bytes);
    if (wide != NULL) {
        return append_converted(text, bytes, wide, file, problems);
    }
    if (*is_unicode) {
        g_string_append_len(text, bytes.data, (gssize)bytes.size);
        return true;
    }
    return encoding != NULL ? append_converted(text, bytes, encoding, file, problems)
                            : append_assumed(text, bytes, file, problems);
}

static void unify_line_ends(char *text) {
    char *out = text;
    for (const char *at = text; *at != '\0'; at++) {
        if (*at == '\r') {
            // "\r\r\n" is what comes of writing Windows line ends in text mode.
            at += at[1] == '\n' ? 1 : at[1] == '\r' && at[2] == '\n' ? 2 : 0;
            *out++ = '\n';
        } else {
            *out++ = *at;
        }
    }
    *out = '\0';
}

static char *decode(const void *data, size_t size, const char *encoding, const char *file,
                    bool *is_unicode, Problems *problems) {
    const Bytes bytes = {size > 0 ? data : "", size};
    const char *binary = describe_binary(bytes);
    if (binary != NULL) {
        problems_error(problems, IN_FILE(file), "%s", binary);
        return NULL;
    }
    g_autoptr(GString) text = g_string_sized_new(size);
    if (!append_decoded(text, bytes, encoding, file, is_unicode, problems)) {
        return NULL;
    }
    // Old programs pad the end with zeros or a Ctrl-Z.
    while (text->len > 0 && strchr("\x1A", text->str[text->len - 1]) != NULL) {
        g_string_truncate(text, text->len - 1);
    }
    if (strlen(text->str) < text->len) {
        const Where where = {file, line_at(text->str, strchr(text->str, '\0')), NULL};
        problems_error(problems, where, "this is not text; save the file again as UTF-8");
        return NULL;
    }
    if (g_str_has_prefix(text->str, "\xEF\xBB\xBF")) {
        g_string_erase(text, 0, 3);
    }
    unify_line_ends(text->str);
    return g_string_free(g_steal_pointer(&text), FALSE);
}

char *input_decode_as(const void *data, size_t size, const char *encoding, const char *file,
                      bool *is_unicode, Problems *problems) {
    return decode(data, size, input_encoding(encoding), file, is_unicode, problems);
}

char *input_decode(const void *data, size_t size, const char *file, Problems *problems) {
    bool is_unicode = true;
    char *text = input_decode_as(data, size, NULL, file, &is_unicode, problems);
    if (text != NULL && !is_unicode && input_encoding(NULL) == NULL) {
        problems_warn(problems, IN_FILE(file),
                      INPUT_ASSUMED_ENCODING "; if its letters look wrong, " NAME_THE_ENCODING);
    }
    return text;
}

char *input_read_text(const char *path, size_t max_bytes, Problems *problems) {
    g_autoptr(GBytes) bytes = input_read_bytes(path, max_bytes, problems);
    if (bytes == NULL) {
        return NULL;
    }
    return input_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), path, problems);
}

char *input_read_start(const char *path, size_t max_bytes) {
    FILE *stream = input_check(path, G_MAXSIZE, NULL) ? system_open_to_read(path) : NULL;
    if (stream == NULL) {
        return NULL;
    }
    // A picture shows in its first bytes, and an export may look at thousands.
    enum { FIRST_BYTES = 16 };
    g_autofree char *data = g_malloc(MAX(max_bytes, FIRST_BYTES));
    size_t size = fread(data, 1, FIRST_BYTES, stream);
    if (size == FIRST_BYTES && max_bytes > size && describe_binary((Bytes){data, size}) == NULL) {
        size += fread(data + size, 1, max_bytes - size, stream);
    }
    fclose(stream);
    bool is_unicode = true;
    return decode(data, size, "ISO-8859-1", path, &is_unicode, NULL);
}
