#include "formats/workbook/row_plan.h"

#include "formats/workbook/row_match.h"

// A duplicated card takes its formulas from the row that it was copied from.
static const SheetRow *model_for(const RowPlan *plan, const SheetRow *row,
                                 const SheetRow *neighbour) {
    int column = 0;
    while (column < plan->width && sheet_formula(row, column) == NULL) {
        column++;
    }
    const char *formula = sheet_formula(row, column);
    if (formula == NULL || g_strcmp0(sheet_formula(neighbour, column), formula) == 0) {
        return neighbour;
    }
    for (int i = 0; i < sheet_row_count(plan->before); i++) {
        if (g_strcmp0(sheet_formula(sheet_row(plan->before, i), column), formula) == 0) {
            return sheet_row(plan->before, i);
        }
    }
    return neighbour;
}

static void plan_row(RowPlan *plan, RowKind kind, const SheetRow *old, const SheetRow *cells) {
    PlannedRow *row = &plan->rows[plan->count++];
    *row = (PlannedRow){kind, old->line, 0, old, cells, g_new0(bool, plan->width + 1), NULL};
    for (int column = 0; column < plan->width; column++) {
        const char *formula = sheet_formula(old, column);
        const char *wanted = sheet_formula(cells, column);
        const bool differs = !g_str_equal(sheet_cell(old, column), sheet_cell(cells, column));
        // Its text changes when rows move, and its value when other cells do.
        const bool keeps_formula =
            formula != NULL && wanted != NULL && (!differs || g_str_equal(formula, wanted));
        row->writes[column] = !keeps_formula && (kind == ROW_IS_NEW || differs);
        plan->writes_cells |= row->writes[column];
        // A repeat of a row may have had formulas of its own.
        const bool is_repeat = old->origin != 0 && old->origin != old->line;
        plan->replaces_formulas |=
            row->writes[column] && (is_repeat || sheet_formula(old, column) != NULL);
    }
}

static void plan_rows(RowPlan *plan, SheetEdit edit) {
    const int count = sheet_row_count(edit.after);
    g_autofree int *matches = row_match(edit);
    g_autofree bool *in_order = row_match_in_order(matches, count);
    plan->rows = g_new0(PlannedRow, count + 1);
    plan_row(plan, ROW_STAYS, edit.before->header, edit.after->header);
    const SheetRow *neighbour =
        sheet_row_count(edit.before) > 0 ? sheet_row(edit.before, 0) : edit.before->header;
    for (int i = 0; i < count; i++) {
        const SheetRow *cells = sheet_row(edit.after, i);
        if (matches[i] >= 0) {
            neighbour = sheet_row(edit.before, matches[i]);
            plan_row(plan, in_order[i] ? ROW_STAYS : ROW_MOVES, neighbour, cells);
        } else {
            plan_row(plan, ROW_IS_NEW, model_for(plan, cells, neighbour), cells);
        }
    }
}

// A row that moves or is new goes straight below the one before it.
static void number_rows(RowPlan *plan) {
    const Sheet *before = plan->before;
    const int count = sheet_row_count(before);
    RowMap *map = &plan->map;
    map->first = count > 0 ? sheet_row(before, 0)->line : before->header->line;
    map->last = count > 0 ? sheet_row(before, count - 1)->line : before->header->line;
    map->rows = g_new0(RowFate, map->last + 1);
    int to = 0;
    for (int line = 1, next = 0; line <= map->last; line++) {
        RowFate *fate = &map->rows[line];
        const bool is_next = next < plan->count && plan->rows[next].from == line;
        fate->stays = is_next || !row_plan_needs(plan, line);
        fate->above = fate->stays ? fate->to = ++to : map->rows[line - 1].above;
        plan->moves_rows |= !fate->stays;
        if (is_next) {
            plan->rows[next++].to = to;
        }
        for (; is_next && next < plan->count && plan->rows[next].kind != ROW_STAYS; next++) {
            PlannedRow *row = &plan->rows[next];
            row->to = ++to;
            plan->moves_rows = true;
            if (row->kind == ROW_MOVES) {
                map->rows[row->from].to = to;
            }
        }
    }
    for (int line = map->last, below = to + 1; line > 0; line--) {
        below = map->rows[line].below = map->rows[line].stays ? map->rows[line].to : below;
    }
    map->shift = to - map->last;
    map->new_first = plan->rows[MIN(1, plan->count - 1)].to;
    map->new_last = plan->rows[plan->count - 1].to;
}

// `planned` has the row, if any, for each number up to the last card's.
static bool is_disturbed(const RowPlan *plan, PlannedRow *const *planned, CellBlock block) {
    const int top = row_map_row(&plan->map, block.top);
    const int right = MIN(block.right, plan->width - 1);
    for (int line = block.top; line <= MIN(block.bottom, plan->map.last + 1); line++) {
        const PlannedRow *row = line <= plan->map.last ? planned[line] : NULL;
        const bool is_one_row = block.top == block.bottom;
        if (!is_one_row && (top == 0 || row_map_row(&plan->map, line) != top + line - block.top)) {
            return true;
        }
        for (int column = block.left; row != NULL && column <= right; column++) {
            if (row->writes[column] && (block.is_array || !is_one_row || column > block.left)) {
                return true;
            }
        }
    }
    return false;
}

static bool plan_blocks(RowPlan *plan, Package *package) {
    g_autofree PlannedRow **planned = g_new0(PlannedRow *, plan->map.last + 1);
    for (int i = 0; i < plan->count; i++) {
        if (plan->rows[i].kind != ROW_IS_NEW) {
            planned[plan->rows[i].from] = &plan->rows[i];
        }
    }
    const GArray *blocks = plan->before->source->blocks;
    for (guint i = 0; i < blocks->len; i++) {
        const CellBlock block = g_array_index(blocks, CellBlock, i);
        if (!is_disturbed(plan, planned, block)) {
            continue;
        }
        if (block.is_array) {
            g_autofree char *cell = references_cell_name(block.left, block.top);
            return package_fail(package,
                                "this would change part of the array formula in %s; make the "
                                "change in the spreadsheet",
                                cell);
        }
        g_array_append_val(plan->unmerged, block);
        for (int line = block.top + 1; line <= MIN(block.bottom, plan->map.last); line++) {
            if (planned[line] != NULL && block.left < plan->width) {
                planned[line]->writes[block.left] = true;
            }
        }
    }
    return true;
}

RowPlan *row_plan_new(SheetEdit edit, Package *package) {
    g_autoptr(RowPlan) plan = g_new(RowPlan, 1);
    *plan = (RowPlan){.before = edit.before,
                      .width = MAX(sheet_width(edit.before), sheet_width(edit.after)),
                      .unmerged = g_array_new(FALSE, FALSE, sizeof(CellBlock)),
                      .nodes = g_hash_table_new(NULL, NULL)};
    plan_rows(plan, edit);
    number_rows(plan);
    if (plan->map.new_last > WORKBOOK_LAST_ROW) {
        package_fail(package, "the sheet has no room for more rows");
        return NULL;
    }
    return plan_blocks(plan, package) ? g_steal_pointer(&plan) : NULL;
}

void row_plan_free(RowPlan *plan) {
    if (plan != NULL) {
        for (int i = 0; i < plan->count; i++) {
            g_free(plan->rows[i].writes);
        }
        g_free(plan->rows);
        g_free(plan->map.rows);
        g_array_unref(plan->unmerged);
        g_hash_table_unref(plan->nodes);
        g_free(plan);
    }
}

bool row_plan_needs(const RowPlan *plan, int line) {
    return line == plan->before->header->line || sheet_find_line(plan->before, line) >= 0;
}

void row_plan_give(RowPlan *plan, int line, xmlNode *node) {
    g_hash_table_insert(plan->nodes, GINT_TO_POINTER(line), node);
}

xmlNode *row_plan_node(const RowPlan *plan, int line) {
    return g_hash_table_lookup(plan->nodes, GINT_TO_POINTER(line));
}

bool row_plan_unmerges(const RowPlan *plan, int top, int left) {
    for (guint i = 0; i < plan->unmerged->len; i++) {
        const CellBlock block = g_array_index(plan->unmerged, CellBlock, i);
        if (block.top == top && block.left == left) {
            return true;
        }
    }
    return false;
}

bool row_plan_arrange(RowPlan *plan, Package *package) {
    for (int i = 0; i < plan->count; i++) {
        PlannedRow *row = &plan->rows[i];
        xmlNode *node = row_plan_node(plan, row->from);
        if (node == NULL) {
            return package_damaged(package, plan->before->source->name, "a row is missing");
        }
        row->node = row->kind == ROW_IS_NEW ? xml_copy(node) : node;
        if (row->kind != ROW_STAYS) {
            xml_place(row->node, row[-1].node->parent, row[-1].node);
        }
    }
    for (int line = plan->map.first; line <= plan->map.last; line++) {
        if (plan->map.rows[line].to == 0) {
            xml_free(row_plan_node(plan, line));
        }
    }
    return true;
}

ReferenceChange row_plan_change(RowPlan *plan, WorkbookFormat format, bool on_sheet,
                                const PlannedRow *row) {
    const bool is_copied = row != NULL && row->kind == ROW_IS_NEW;
    return (ReferenceChange){.format = format,
                             .map = plan->moves_rows ? &plan->map : NULL,
                             .sheet = plan->before->source->name,
                             .on_sheet = on_sheet,
                             .is_copied = is_copied,
                             .down = is_copied ? row->to - row->from : 0,
                             .lost = &plan->lost_references};
}
