// For fileno.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)

#include "base/output.h"

#include "base/same_file.h"
#include "base/system/files.h"
#include "base/text.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

enum { SAFE_NAME_MAX_BYTES = 120 };

typedef struct {
    char *path;      // as the caller named it
    char *target;    // with links followed
    char *temporary; // NULL once committed
    FILE *stream;    // NULL once closed
} StagedFile;

struct OutputBatch {
    OutputMode mode;
    GMutex lock;
    GPtrArray *files; // of StagedFile *
    bool committed;
};

static bool report_failure(const char *path, int code, Problems *problems) {
    if (code == EBUSY) {
        return problems_error(
            problems, IN_FILE(path),
            "cannot write: the file is open in another program; close it there and try again");
    }
    const char *way_out = code == ENOSPC   ? "free some space, or choose another disk"
                          : code == ENOENT ? "make its folder first, or choose another"
                                           : "choose another name or folder";
    return problems_error(problems, IN_FILE(path), "cannot write: %s; %s", g_strerror(code),
                          way_out);
}

static void staged_file_free(gpointer data) {
    StagedFile *file = data;
    if (file->stream != NULL) {
        fclose(file->stream);
    }
    if (file->temporary != NULL) {
        g_unlink(file->temporary);
    }
    g_free(file->path);
    g_free(file->target);
    g_free(file->temporary);
    g_free(file);
}

OutputBatch *output_batch_new(OutputMode mode) {
    OutputBatch *batch = g_new0(OutputBatch, 1);
    batch->mode = mode;
    g_mutex_init(&batch->lock);
    batch->files = g_ptr_array_new_with_free_func(staged_file_free);
    return batch;
}

void output_batch_free(OutputBatch *batch) {
    if (batch != NULL) {
        g_ptr_array_unref(batch->files);
        g_mutex_clear(&batch->lock);
        g_free(batch);
    }
}

static bool is_windows_device(const char *name) {
    return g_regex_match_simple("^(con|prn|aux|nul|(com|lpt)[0-9¹²³]|conin\\$|conout\\$) *($|\\.)",
                                name, G_REGEX_CASELESS, 0);
}

// Windows would take such a name for a device, for a hidden part of another file, or for another
// name.
static bool check_name(const char *path, Problems *problems) {
    if (G_DIR_SEPARATOR == '/') {
        return true;
    }
    g_autofree char *full = g_canonicalize_filename(path, NULL);
    const char *below_root = g_path_skip_root(full);
    g_auto(GStrv) names = g_strsplit_set(below_root != NULL ? below_root : full, "/\\", -1);
    for (GStrv name = names; *name != NULL; name++) {
        const char *fault = strpbrk(*name, ":*?\"<>|") != NULL ? "has any of : * ? \" < > |"
                            : g_str_has_suffix(*name, ".") || g_str_has_suffix(*name, " ")
                                ? "ends in a dot or a space"
                            : is_windows_device(*name) ? "is a device's, such as CON, AUX or NUL"
                                                       : NULL;
        if (fault != NULL) {
            return problems_error(problems, IN_FILE(path),
                                  "cannot write: Windows allows no name that %s; choose another",
                                  fault);
        }
    }
    return true;
}

// A rename would replace a device or a read-only file without complaint, and one that failed part
// of the way through a batch would leave old files among the new.
static bool may_replace(const char *path, Problems *problems) {
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        return true;
    }
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return problems_error(problems, IN_FILE(path), "cannot write: this is %s; name a file",
                              g_file_test(path, G_FILE_TEST_IS_DIR) ? "a folder"
                                                                    : "a device or a pipe");
    }
    return system_may_replace(path) || report_failure(path, errno, problems);
}

// A program that is killed while writing leaves its temporary files behind.
static void remove_leftovers(const char *folder) {
    const gint64 yesterday = (g_get_real_time() - G_TIME_SPAN_DAY) / G_USEC_PER_SEC;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        if (!g_pattern_match_simple(".symbiloc-??????.part", name)) {
            continue;
        }
        g_autofree char *path = g_build_filename(folder, name, NULL);
        GStatBuf status;
        if (g_stat(path, &status) == 0 && status.st_mtime < yesterday) {
            g_unlink(path);
        }
    }
}

static FILE *create_temporary(const char *folder, char **path) {
    FILE *stream = NULL;
    do {
        g_autofree char *name = g_strdup_printf(".symbiloc-%06x.part", g_random_int() >> 8);
        g_free(*path);
        *path = g_build_filename(folder, name, NULL);
        stream = system_create(*path);
    } while (stream == NULL && errno == EEXIST);
    return stream;
}

FILE *output_batch_open(OutputBatch *batch, const char *path, Problems *problems) {
    if (!check_name(path, problems) || !may_replace(path, problems)) {
        return NULL;
    }
    // Renaming over a link would break it, and leave the real file as it was.
    g_autofree char *target = file_real_path(path);
    g_autofree char *folder = g_path_get_dirname(target);
    // Held from here, so that output_batch_abandon knows of every file that exists.
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&batch->lock);
    g_autofree char *temporary = NULL;
    FILE *stream = create_temporary(folder, &temporary);
    if (stream == NULL) {
        report_failure(path, errno, problems);
        return NULL;
    }
    system_copy_permissions(target, temporary);
    StagedFile *file = g_new(StagedFile, 1);
    *file =
        (StagedFile){g_strdup(path), g_steal_pointer(&target), g_steal_pointer(&temporary), stream};
    if (batch->files->len == 0) {
        remove_leftovers(folder);
    }
    g_ptr_array_add(batch->files, file);
    return stream;
}

static StagedFile *take_stream(OutputBatch *batch, const FILE *stream) {
    g_mutex_lock(&batch->lock);
    guint index = batch->files->len - 1;
    while (((StagedFile *)batch->files->pdata[index])->stream != stream) {
        index--;
    }
    StagedFile *file = batch->files->pdata[index];
    file->stream = NULL;
    g_mutex_unlock(&batch->lock);
    return file;
}

bool output_batch_close(OutputBatch *batch, FILE *stream, Problems *problems) {
    int code = ferror(stream) ? (errno != 0 ? errno : EIO) : 0;
    StagedFile *file = take_stream(batch, stream);
    if (fflush(stream) != 0 || (batch->mode == OUTPUT_DURABLE && g_fsync(fileno(stream)) != 0)) {
        code = errno;
    }
    if (fclose(stream) != 0) {
        code = errno;
    }
    if (code == 0) {
        return true;
    }
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&batch->lock);
    g_unlink(file->temporary);
    g_clear_pointer(&file->temporary, g_free);
    return report_failure(file->path, code, problems);
}

bool output_batch_add(OutputBatch *batch, const char *path, const void *bytes, size_t size,
                      Problems *problems) {
    FILE *stream = output_batch_open(batch, path, problems);
    if (stream == NULL) {
        return false;
    }
    if (size > 0) {
        fwrite(bytes, 1, size, stream);
    }
    return output_batch_close(batch, stream, problems);
}

bool output_batch_abandon(OutputBatch *batch) {
    g_mutex_lock(&batch->lock);
    if (batch->committed) {
        g_mutex_unlock(&batch->lock);
        return false;
    }
    for (guint i = 0; i < batch->files->len; i++) {
        const StagedFile *file = batch->files->pdata[i];
        if (file->temporary != NULL) {
            g_unlink(file->temporary);
        }
    }
    return true;
}

bool output_batch_commit(OutputBatch *batch, Problems *problems) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&batch->lock);
    batch->committed = true;
    // Another program may have opened one of them since.
    for (guint i = 0; i < batch->files->len; i++) {
        const StagedFile *file = batch->files->pdata[i];
        if (file->temporary != NULL && !may_replace(file->path, problems)) {
            return false;
        }
    }
    for (guint i = 0; i < batch->files->len; i++) {
        StagedFile *file = batch->files->pdata[i];
        if (file->temporary != NULL && !system_replace(file->temporary, file->target)) {
            return report_failure(file->path, errno, problems);
        }
        g_clear_pointer(&file->temporary, g_free);
    }
    return true;
}

bool output_write_text(const char *path, const char *text, Problems *problems) {
    g_autoptr(OutputBatch) batch = output_batch_new(OUTPUT_DURABLE);
    return output_batch_add(batch, path, text, strlen(text), problems) &&
           output_batch_commit(batch, problems);
}

bool output_make_folder(const char *path, Problems *problems) {
    if (!check_name(path, problems)) {
        return false;
    }
    if (g_mkdir_with_parents(path, 0777) == 0) {
        return true;
    }
    return problems_error(problems, IN_FILE(path), "cannot make the folder: %s; choose another",
                          g_strerror(errno));
}

char *output_safe_name(const char *text) {
    g_autofree char *line = text_one_line(text);
    g_autofree char *name = g_utf8_normalize(line, -1, G_NORMALIZE_NFC);
    g_strdelimit(name, "/\\:*?\"<>|", '_');
    if (strlen(name) > SAFE_NAME_MAX_BYTES) {
        *g_utf8_prev_char(name + SAFE_NAME_MAX_BYTES + 1) = '\0';
    }
    // A dot in front hides a file and a dash reads as a flag; Windows drops a last dot or space.
    const char *start = name + strspn(name, ".- ");
    for (char *end = strchr(name, '\0'); end > start && strchr(". ", end[-1]) != NULL;) {
        *--end = '\0';
    }
    return g_strconcat(*start == '\0' || is_windows_device(start) ? "_" : "", start, NULL);
}
