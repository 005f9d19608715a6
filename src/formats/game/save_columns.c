#include "formats/game/save_columns.h"

#include "formats/deck/deck_compile.h"
#include "model/layout_fields.h"

cJSON *save_columns_to_json(const Deck *deck) {
    g_autoptr(GPtrArray) used = g_ptr_array_new();
    for (guint i = 0; i < deck->layout->fields->len; i++) {
        LayoutField *field = deck->layout->fields->pdata[i];
        if (field->source == FIELD_CELL && deck_cell(deck, 0, field->key) != NULL) {
            g_ptr_array_add(used, field);
        }
    }
    cJSON *rows = used->len > 0 ? cJSON_CreateArray() : NULL;
    for (int card = -1; rows != NULL && card < deck->rules.card_count; card++) {
        cJSON *row = cJSON_CreateArray();
        for (guint i = 0; i < used->len; i++) {
            const LayoutField *field = used->pdata[i];
            cJSON_AddItemToArray(
                row,
                json_string(card < 0 ? field->name : deck_cell(deck, (CardId)card, field->key)));
        }
        cJSON_AddItemToArray(rows, row);
    }
    return rows;
}

static bool read_row(const cJSON *cells, SheetRow *row) {
    if (!cJSON_IsArray(cells) || cJSON_GetArraySize(cells) > LAYOUT_MAX_FIELDS) {
        return false;
    }
    for (const cJSON *cell = cells->child; cell != NULL; cell = cell->next) {
        if (!cJSON_IsString(cell) || !g_utf8_validate(cell->valuestring, -1, NULL)) {
            return false;
        }
        sheet_add_cell(row, cell->valuestring);
    }
    return true;
}

bool save_columns_read(const cJSON *rows, const Deck *deck) {
    if (!cJSON_IsArray(rows) || cJSON_GetArraySize(rows) != deck->rules.card_count + 1) {
        return false;
    }
    g_autoptr(Sheet) sheet = sheet_new((const char *const[]){NULL});
    for (const cJSON *row = rows->child; row != NULL; row = row->next) {
        if (!read_row(row, row == rows->child ? sheet->header : sheet_add_row(sheet))) {
            return false;
        }
    }
    deck_read_columns(deck->builder, sheet, NULL);
    return true;
}
