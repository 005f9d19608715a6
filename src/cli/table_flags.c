#include "cli/table_flags.h"

#include "base/text.h"
#include "formats/json.h"

#include <inttypes.h>

const SideNames COMMAND_SIDES = {{"A", "B"}};

static const char *const SIDE_WORDS[] = {"a", "b", "both", NULL};

bool flag_sides(Call *call, const char *flag, bool sides[SIDE_COUNT]) {
    for (const char *const *value = call_flag_values(call, flag); *value; value++) {
        const int found = text_find_key(*value, SIDE_WORDS);
        if (found < 0) {
            return call_misuse(call, "--%s takes a, b or both", flag);
        }
        sides[SIDE_A] |= found != SIDE_B;
        sides[SIDE_B] |= found != SIDE_A;
    }
    return true;
}

bool flag_pair(Call *call, const char *flag, int min, int max, int pair[SIDE_COUNT]) {
    if (!call_has(call, flag)) {
        return true;
    }
    g_auto(GStrv) parts = g_strsplit(call_flag(call, flag), ",", SIDE_COUNT + 1);
    return (g_strv_length(parts) == SIDE_COUNT &&
            text_parse_int(parts[SIDE_A], min, max, &pair[SIDE_A]) &&
            text_parse_int(parts[SIDE_B], min, max, &pair[SIDE_B])) ||
           call_misuse(call, "--%s takes two whole numbers from %d to %d, split by a comma", flag,
                       min, max);
}

bool call_fights(const Call *call) {
    return call_has(call, "roll") || call_has(call, "seed") || call_has(call, "dice");
}

void json_add_pair(cJSON *object, const char *key, const int pair[SIDE_COUNT]) {
    cJSON_AddItemToObject(object, key, cJSON_CreateIntArray(pair, SIDE_COUNT));
}

void json_add_side(cJSON *object, const char *key, Side side) {
    cJSON_AddItemToObject(object, key,
                          side == SIDE_NONE ? cJSON_CreateNull() : json_string(SIDE_WORDS[side]));
}

void json_add_decimal(cJSON *object, const char *key, Decimal value) {
    const DecimalText digits = decimal_text(value);
    cJSON_AddRawToObject(object, key, digits.text);
}

void report_seed(const Call *call) {
    printf("Rolled with --seed %" PRIu64 ".\n", call->seed);
}
