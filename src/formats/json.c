#include "formats/json.h"

#include "base/input.h"
#include "base/text.h"

#include <inttypes.h>
#include <math.h>

cJSON *json_number(double value) {
    if (!isfinite(value)) {
        return cJSON_CreateNull();
    }
    g_autofree char *digits = text_from_number(value == 0 ? 0 : value);
    return cJSON_CreateRaw(digits);
}

void json_add_number(cJSON *object, const char *key, double value) {
    cJSON_AddItemToObject(object, key, json_number(value));
}

void json_add_seed(cJSON *object, const char *key, uint64_t seed) {
    g_autofree char *digits = g_strdup_printf("%" PRIu64, seed);
    cJSON_AddStringToObject(object, key, digits);
}

cJSON *json_string(const char *text) {
    if (text == NULL) {
        return cJSON_CreateNull();
    }
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return cJSON_CreateString(valid);
}

void json_add_string(cJSON *object, const char *key, const char *text) {
    cJSON_AddItemToObject(object, key, json_string(text));
}

char *json_to_text(const cJSON *json) {
    char *printed = cJSON_Print(json);
    char *text = g_strconcat(printed, "\n", NULL);
    cJSON_free(printed);
    return text;
}

// What cJSON does not say of a text.
typedef struct {
    size_t values;
    bool unfinished;         // it ends inside a list or an object
    const char *stray_comma; // the first with no value after it, or NULL
} Outline;

static Outline outline_of(const char *text) {
    Outline outline = {0};
    bool in_string = false;
    int depth = 0;
    for (; *text != '\0'; text++) {
        if (in_string && text[0] == '\\' && text[1] != '\0') {
            text++;
        } else if (*text == '"') {
            in_string = !in_string;
        } else if (!in_string) {
            const bool opens = *text == '[' || *text == '{';
            outline.values += opens || *text == ',';
            depth += opens - (*text == ']' || *text == '}');
            const char next = *text == ',' ? text[1 + strspn(text + 1, " \t\n")] : (char)'\0';
            if (outline.stray_comma == NULL && (next == ']' || next == '}')) {
                outline.stray_comma = text;
            }
        }
    }
    outline.unfinished = depth > 0;
    return outline;
}

cJSON *json_parse(const char *text, const char *file, Problems *problems) {
    // cJSON spends some 80 bytes on a value that may be two in the file.
    enum { MAX_VALUES = 1000000 };
    const Outline outline = outline_of(text);
    if (outline.values > MAX_VALUES) {
        problems_error(problems, IN_FILE(file), "the file is too large; the limit is %d values",
                       MAX_VALUES);
        return NULL;
    }
    const char *end = text;
    cJSON *json = cJSON_ParseWithOpts(text, &end, true);
    if (json != NULL) {
        return json;
    }
    const bool comma_is_at_fault = outline.stray_comma != NULL && outline.stray_comma <= end;
    Where where = {.file = file, .line = 1};
    for (const char *at = text; at < (comma_is_at_fault ? outline.stray_comma : end); at++) {
        where.line += *at == '\n';
    }
    problems_error(problems, where, "%s",
                   text_is_blank(text) ? "the file is empty"
                   : comma_is_at_fault ? "a comma has nothing after it; remove it"
                   : outline.unfinished && text_is_blank(end + strcspn(end, "\n"))
                       ? "the file is cut short; close its brackets, or use another copy"
                       : "this is not valid JSON: look for a missing comma or quotation mark");
    return NULL;
}

// The text is valid, so a number starts at the first digit or minus that is outside a string.
static const char *find_number(const char *text) {
    for (bool in_string = false; in_string || strchr("-0123456789", *text) == NULL; text++) {
        in_string ^= *text == '"';
        text += *text == '\\';
    }
    return text;
}

// Returns the text after the item's last number.
static const char *spell_numbers(cJSON *item, const char *text) {
    if (cJSON_IsNumber(item)) {
        const char *start = find_number(text);
        const size_t length = strspn(start, "+-.eE0123456789");
        item->valuestring = cJSON_malloc(length + 1);
        memcpy(item->valuestring, start, length);
        item->valuestring[length] = '\0';
        return start + length;
    }
    for (cJSON *child = item->child; child != NULL; child = child->next) {
        text = spell_numbers(child, text);
    }
    return text;
}

cJSON *json_parse_spelt(const char *text, const char *file, Problems *problems) {
    cJSON *json = json_parse(text, file, problems);
    if (json != NULL) {
        spell_numbers(json, text);
    }
    return json;
}

static void make_numbers_raw(cJSON *item) {
    if (cJSON_IsNumber(item) && item->valuestring != NULL) {
        item->type = cJSON_Raw;
    }
    for (cJSON *child = item->child; child != NULL; child = child->next) {
        make_numbers_raw(child);
    }
}

cJSON *json_copy_as_spelt(const cJSON *item) {
    cJSON *copy = cJSON_Duplicate(item, true);
    make_numbers_raw(copy);
    return copy;
}

cJSON *json_read(const char *path, size_t max_bytes, Problems *problems) {
    g_autofree char *text = input_read_text(path, max_bytes, problems);
    return text != NULL ? json_parse(text, path, problems) : NULL;
}

const cJSON *json_get(const cJSON *object, const char *key) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

const char *json_get_string(const cJSON *object, const char *key) {
    const cJSON *item = json_get(object, key);
    return cJSON_IsString(item) ? item->valuestring : NULL;
}

bool json_as_int(const cJSON *item, int min, int max, int *value) {
    if (!cJSON_IsNumber(item) || !(item->valuedouble >= min && item->valuedouble <= max) ||
        item->valuedouble != floor(item->valuedouble)) {
        return false;
    }
    *value = (int)item->valuedouble;
    return true;
}

bool json_get_int(const cJSON *object, const char *key, int min, int max, int *value) {
    return json_as_int(json_get(object, key), min, max, value);
}

bool json_get_seed(const cJSON *object, const char *key, uint64_t *seed) {
    const char *digits = json_get_string(object, key);
    return digits != NULL && text_parse_seed(digits, seed);
}
