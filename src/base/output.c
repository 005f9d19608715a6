// For fdopen and fileno.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)

#include "base/output.h"

#include "base/same_file.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#ifndef O_BINARY
#define O_BINARY 0
#endif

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

// A rename would replace a device or a read-only file without complaint.
static bool may_replace(const char *path, Problems *problems) {
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        return true;
    }
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return problems_error(problems, IN_FILE(path), "cannot write: this is %s; name a file",
                              g_file_test(path, G_FILE_TEST_IS_DIR) ? "a folder"
                                                                    : "a device or a pipe");
    }
    return g_access(path, W_OK) == 0 || report_failure(path, errno, problems);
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

FILE *output_batch_open(OutputBatch *batch, const char *path, Problems *problems) {
    if (!may_replace(path, problems)) {
        return NULL;
    }
    // Renaming over a link would break it, and leave the real file as it was.
    g_autofree char *target = file_real_path(path);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *temporary = g_build_filename(folder, ".symbiloc-XXXXXX.part", NULL);
    // Held from here, so that output_batch_abandon knows of every file that exists.
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&batch->lock);
    const int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_BINARY, 0666);
    FILE *stream = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
    if (stream == NULL) {
        report_failure(path, errno, problems);
        return NULL;
    }
    GStatBuf old;
    if (g_stat(target, &old) == 0) {
        g_chmod(temporary, old.st_mode & 0777);
    }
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
    for (guint i = 0; i < batch->files->len; i++) {
        StagedFile *file = batch->files->pdata[i];
        if (file->temporary != NULL && g_rename(file->temporary, file->target) != 0) {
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
    if (g_mkdir_with_parents(path, 0777) == 0) {
        return true;
    }
    return problems_error(problems, IN_FILE(path), "cannot make the folder: %s; choose another",
                          g_strerror(errno));
}

static bool is_windows_device(const char *name) {
    return g_regex_match_simple("^(con|prn|aux|nul|com[0-9]|lpt[0-9])($|\\.)", name,
                                G_REGEX_CASELESS, 0);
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
