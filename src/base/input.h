// Reading files safely, and turning their bytes into text. On failure each function reports an
// error and returns NULL or false.
#pragma once

#include "base/problems.h"

enum { TEXT_FILE_MAX_BYTES = 32 * 1024 * 1024 };

// Refuses folders, devices, pipes and files past the limit, without waiting on any of them.
bool input_check(const char *path, size_t max_bytes, Problems *problems);
// Checks the file in the same way first.
GBytes *input_read_bytes(const char *path, size_t max_bytes, Problems *problems);

// Valid UTF-8 with "\n" line ends and no BOM, from UTF-8, UTF-16 or UTF-32 with any line ends.
// Other text is taken for Windows-1252, with a warning. Workbooks and other binary files are
// refused. `file` is for messages.
char *input_decode(const void *data, size_t size, const char *file, Problems *problems);

#define INPUT_ASSUMED_ENCODING "this is not Unicode, so Windows-1252 was assumed"

// The same with no warning, where `encoding`, unless it is NULL, is that of text that is not
// Unicode.
char *input_decode_as(const void *data, size_t size, const char *encoding, const char *file,
                      bool *is_unicode, Problems *problems);
// Names the encoding of all text that is not Unicode, in place of any other name. NULL undoes that.
void input_name_encoding(const char *encoding);
// That name, or else `own`.
const char *input_encoding(const char *own);
bool input_knows_encoding(const char *encoding);

// input_read_bytes and then input_decode.
char *input_read_text(const char *path, size_t max_bytes, Problems *problems);
// How a text file of any size and encoding begins, good only for its ASCII. NULL if it is no text.
char *input_read_start(const char *path, size_t max_bytes);
