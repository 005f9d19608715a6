// JSON through cJSON, with exact numbers, 64-bit seeds and errors that name their place.
#pragma once

#include "base/problems.h"

#include <cJSON.h>
#include <stdint.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

// cJSON's own numbers may lose their last digit. These keep every bit in any locale; they are for
// writing only. A value that is not finite becomes null.
cJSON *json_number(double value);
void json_add_number(cJSON *object, const char *key, double value);
// As a string of digits, because most readers round numbers past 2^53.
void json_add_seed(cJSON *object, const char *key, uint64_t seed);
// Invalid UTF-8, as a file name may be, is replaced.
cJSON *json_string(const char *text);
void json_add_string(cJSON *object, const char *key, const char *text);
// Indented, with a line break at the end. The caller g_frees it.
char *json_to_text(const cJSON *json);

// NULL after an error. `file` is for messages.
cJSON *json_parse(const char *text, const char *file, Problems *problems);
// The same, where each number's `valuestring` is its spelling, which a double may not keep.
cJSON *json_parse_spelt(const char *text, const char *file, Problems *problems);
// A copy of an item of that, to be written with its numbers as they were spelt.
cJSON *json_copy_as_spelt(const cJSON *item);
cJSON *json_read(const char *path, size_t max_bytes, Problems *problems);

// These return false or NULL if `object` is NULL, or the key is missing or holds the wrong thing.
const cJSON *json_get(const cJSON *object, const char *key);
const char *json_get_string(const cJSON *object, const char *key);
bool json_get_int(const cJSON *object, const char *key, int min, int max, int *value);
bool json_get_seed(const cJSON *object, const char *key, uint64_t *seed);
// The same for an item of an array.
bool json_as_int(const cJSON *item, int min, int max, int *value);
