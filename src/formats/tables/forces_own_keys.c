#include "formats/tables/forces_own_keys.h"

#include "formats/json.h"

static bool have_same_name(const cJSON *unit, const cJSON *other) {
    const char *name = json_get_string(unit, "name");
    const char *other_name = json_get_string(other, "name");
    return g_strcmp0(name != NULL ? name : "", other_name != NULL ? other_name : "") == 0;
}

static void keep_in_units(cJSON *fresh, const cJSON *old) {
    g_autoptr(GPtrArray) left = g_ptr_array_new();
    for (cJSON *unit = old->child; unit != NULL; unit = unit->next) {
        g_ptr_array_add(left, unit);
    }
    g_autoptr(GPtrArray) unmatched = g_ptr_array_new();
    for (cJSON *unit = fresh->child; unit != NULL; unit = unit->next) {
        guint index = 0;
        while (index < left->len && !have_same_name(unit, left->pdata[index])) {
            index++;
        }
        if (index < left->len) {
            forces_keep_own_keys(unit, g_ptr_array_remove_index(left, index));
        } else {
            g_ptr_array_add(unmatched, unit);
        }
    }
    // As many gone as new: they were renamed.
    for (guint i = 0; unmatched->len == left->len && i < left->len; i++) {
        forces_keep_own_keys(unmatched->pdata[i], left->pdata[i]);
    }
}

void forces_keep_own_keys(cJSON *fresh, const cJSON *old) {
    if (cJSON_IsArray(fresh) && cJSON_IsArray(old)) {
        keep_in_units(fresh, old);
    }
    if (!cJSON_IsObject(fresh) || !cJSON_IsObject(old)) {
        return;
    }
    // Added last, so that no key is looked for among the user's own, however many they are.
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    for (cJSON *item = old->child; item != NULL; item = item->next) {
        cJSON *known = cJSON_GetObjectItemCaseSensitive(fresh, item->string);
        if (known != NULL) {
            forces_keep_own_keys(known, item);
        } else {
            g_ptr_array_add(own, item);
        }
    }
    for (guint i = 0; i < own->len; i++) {
        const cJSON *item = own->pdata[i];
        cJSON_AddItemToObject(fresh, item->string, json_copy_as_spelt(item));
    }
}
