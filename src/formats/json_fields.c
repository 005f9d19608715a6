#include "formats/json_fields.h"

#include "base/text.h"
#include "formats/power_text.h"

static Fields step_into(Fields fields, const char *key, cJSON *json) {
    Fields inner = fields;
    inner.json = json;
    g_strlcat(inner.path, *fields.path && *key != '[' ? "." : "", sizeof inner.path);
    g_strlcat(inner.path, key, sizeof inner.path);
    return inner;
}

static Where place_of(const Fields *fields) {
    return (Where){.file = fields->file, .field = fields->path};
}

void fields_refuse(Fields fields, const char *key, const char *message) {
    const Fields inner = step_into(fields, key, NULL);
    problems_error(fields.problems, place_of(&inner), "%s", message);
}

static cJSON *member(Fields fields, const char *key) {
    cJSON *item = cJSON_GetObjectItemCaseSensitive(fields.json, key);
    return cJSON_IsNull(item) ? NULL : item;
}

void fields_require(Fields fields, const char *key) {
    if (fields.json && !member(fields, key)) {
        fields_refuse(fields, key, "is missing; add it");
    }
}

// `item` if it is of the right kind. Otherwise NULL, and an error unless it is absent.
static cJSON *checked(Fields fields, const char *key, cJSON *item,
                      cJSON_bool (*is_right)(const cJSON *), const char *message) {
    if (item && !is_right(item)) {
        fields_refuse(fields, key, message);
        return NULL;
    }
    return item;
}

static Fields read_object(Fields fields, const char *key, cJSON *item) {
    return step_into(fields, key,
                     checked(fields, key, item, cJSON_IsObject, "must be an object, in { }"));
}

Fields fields_object(Fields fields, const char *key) {
    if (fields.writing) {
        return step_into(fields, key, cJSON_AddObjectToObject(fields.json, key));
    }
    return read_object(fields, key, member(fields, key));
}

Fields fields_list(Fields fields, const char *key, int *count, int max) {
    if (fields.writing) {
        return step_into(fields, key, cJSON_AddArrayToObject(fields.json, key));
    }
    cJSON *list =
        checked(fields, key, member(fields, key), cJSON_IsArray, "must be a list, in [ ]");
    *count = cJSON_GetArraySize(list);
    if (*count > max) {
        g_autofree char *message = g_strdup_printf("lists %d; the most is %d", *count, max);
        fields_refuse(fields, key, message);
        *count = 0;
    }
    return step_into(fields, key, list);
}

Fields fields_item(Fields list, int index) {
    g_autofree char *key = g_strdup_printf("[%d]", index);
    if (list.writing) {
        cJSON *item = cJSON_CreateObject();
        cJSON_AddItemToArray(list.json, item);
        return step_into(list, key, item);
    }
    return read_object(list, key, cJSON_GetArrayItem(list.json, index));
}

void fields_bool(Fields fields, const char *key, bool *value) {
    if (fields.writing) {
        cJSON_AddBoolToObject(fields.json, key, *value);
        return;
    }
    const cJSON *item =
        checked(fields, key, member(fields, key), cJSON_IsBool, "must be true or false");
    *value = item ? cJSON_IsTrue(item) : *value;
}

void fields_int(Fields fields, const char *key, int *value, int min, int max) {
    if (fields.writing) {
        // What is written can always be read.
        json_add_number(fields.json, key, CLAMP(*value, min, max));
    } else if (member(fields, key) && !json_as_int(member(fields, key), min, max, value)) {
        g_autofree char *message =
            g_strdup_printf("must be a whole number from %d to %d", min, max);
        fields_refuse(fields, key, message);
    }
}

const char *fields_text(Fields fields, const char *key, const char *value) {
    if (fields.writing) {
        json_add_string(fields.json, key, value);
        return value;
    }
    const cJSON *item =
        checked(fields, key, member(fields, key), cJSON_IsString, "must be text, in quotes");
    return item ? item->valuestring : value;
}

void fields_power(Fields fields, const char *key, Decimal *value) {
    const DecimalText before = decimal_text(*value);
    const cJSON *item = member(fields, key);
    g_autofree char *text = !fields.writing && cJSON_IsNumber(item)
                                ? text_from_number(item->valuedouble)
                                : g_strdup(fields_text(fields, key, before.text));
    if (!fields.writing) {
        const Fields inner = step_into(fields, key, NULL);
        // The program itself writes powers such as 1.125, but never with a zero at the end.
        const char *spelling = item != NULL ? item->valuestring : NULL;
        g_autofree char *doubt =
            spelling != NULL && g_str_has_suffix(spelling, "0") ? power_doubt(spelling) : NULL;
        if (doubt != NULL) {
            problems_warn(fields.problems, place_of(&inner), "%s", doubt);
        }
        power_read(text, place_of(&inner), value, fields.problems);
    }
}

int fields_term(Fields fields, const char *key, const Terms *terms, int value) {
    const char *word = fields_text(fields, key, terms->keys[value]);
    const int found = text_find_key(word, terms->keys);
    if (found < 0) {
        const Fields inner = step_into(fields, key, NULL);
        problems_unknown(fields.problems, place_of(&inner), key, word, terms->keys);
    }
    return found < 0 ? value : found;
}

void fields_warn_of_unknown_keys(Fields fields, const cJSON *model) {
    int index = 0;
    for (cJSON *item = fields.json->child; item; item = item->next, index++) {
        g_autofree char *key =
            item->string ? g_strdup(item->string) : g_strdup_printf("[%d]", index);
        const cJSON *known = item->string ? json_get(model, key) : cJSON_GetArrayItem(model, index);
        if (known) {
            fields_warn_of_unknown_keys(step_into(fields, key, item), known);
        } else {
            g_autofree char *quoted = text_quote(key);
            Where where = place_of(&fields);
            where.field = *fields.path ? where.field : NULL;
            problems_warn(fields.problems, where, "unknown key %s is not used, but is kept",
                          quoted);
        }
    }
}
