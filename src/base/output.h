// Writing files so that a crash or a full disk leaves the old file or the new one, never a part.
// On failure each function reports an error and returns false.
#pragma once

#include "base/problems.h"

bool output_write_text(const char *path, const char *text, Problems *problems);
// Makes the folder and any missing parents.
bool output_make_folder(const char *path, Problems *problems);

// Several files that replace the old ones only once all of them are written.
typedef struct OutputBatch OutputBatch;

// A durable batch waits for the disk, so that it survives a power cut: right for a user's own
// work, and needlessly slow for exports that can be made again.
typedef enum { OUTPUT_FAST, OUTPUT_DURABLE } OutputMode;

OutputBatch *output_batch_new(OutputMode mode);
// Writes a temporary file beside `path`. Threads may share the batch, each with its own Problems.
bool output_batch_add(OutputBatch *batch, const char *path, const void *bytes, size_t size,
                      Problems *problems);
// For a file written piece by piece; NULL on failure. output_batch_close reports any failed write.
FILE *output_batch_open(OutputBatch *batch, const char *path, Problems *problems);
bool output_batch_close(OutputBatch *batch, FILE *stream, Problems *problems);
// Puts every file in its place.
bool output_batch_commit(OutputBatch *batch, Problems *problems);
// For a program about to exit: removes the temporary files, and blocks every thread that goes on to
// use the batch. False, with nothing done, if it has been committed.
bool output_batch_abandon(OutputBatch *batch);
// Removes whatever was not committed.
void output_batch_free(OutputBatch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OutputBatch, output_batch_free)

// A file name that every system accepts, made from any text; never empty.
char *output_safe_name(const char *text);
