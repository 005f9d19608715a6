// Moves values between a struct and a JSON object in either direction, so that one function can
// describe a format for both. In reading, an absent or null key leaves its value alone, and a wrong
// one is reported by its path.
#pragma once

#include "formats/json.h"
#include "model/table_terms.h"

typedef struct {
    cJSON *json; // NULL in reading something absent
    bool writing;
    const char *file;   // in reading
    Problems *problems; // in reading
    char path[64];      // "crt.attacker.units[2]"
} Fields;

Fields fields_object(Fields fields, const char *key);
// Follow it with fields_item for each of `*count` objects, in order.
Fields fields_list(Fields fields, const char *key, int *count, int max);
Fields fields_item(Fields list, int index);

void fields_bool(Fields fields, const char *key, bool *value);
void fields_int(Fields fields, const char *key, int *value, int min, int max);
// Written as a string, to stay exact; a number is read too.
void fields_power(Fields fields, const char *key, Decimal *value);
// These return what was read, or else `value`.
int fields_term(Fields fields, const char *key, const Terms *terms, int value);
const char *fields_text(Fields fields, const char *key, const char *value);

void fields_require(Fields fields, const char *key);
void fields_refuse(Fields fields, const char *key, const char *message);
// Warns of each key, at any depth, that `model` lacks: what writing the values read would give.
void fields_warn_of_unknown_keys(Fields fields, const cJSON *model);
