#include "formats/workbook/xlsx_parts.h"

#include "formats/workbook/number_format.h"
#include "formats/workbook/references.h"

#include <string.h>

enum { ESCAPE_LENGTH = 7, MAX_FORMULA_BYTES = 32768, MAX_STYLES = 65536, MAX_PATH_BYTES = 1024 };

static void relation_clear(gpointer data) {
    Relation *relation = data;
    g_free(relation->id);
    g_free(relation->kind);
    g_free(relation->part);
}

char *xlsx_relations_part(const char *part) {
    const char *slash = strrchr(part, '/');
    const char *name = slash != NULL ? slash + 1 : part;
    return g_strdup_printf("%.*s_rels/%s.rels", (int)(name - part), part, name);
}

// A path within the package, whatever the target says.
static char *resolve(const char *part, const char *target) {
    g_autofree char *base = g_strconcat("part:/", part, NULL);
    g_autoptr(GUri) from = g_uri_parse(base, G_URI_FLAGS_PARSE_RELAXED, NULL);
    g_autoptr(GUri) to = g_uri_parse_relative(from, target, G_URI_FLAGS_PARSE_RELAXED, NULL);
    const char *path = to != NULL ? g_uri_get_path(to) : target;
    return g_strdup(path + (*path == '/'));
}

GArray *xlsx_relations(Package *package, const char *part) {
    GArray *relations = g_array_new(FALSE, FALSE, sizeof(Relation));
    g_array_set_clear_func(relations, relation_clear);
    g_autofree char *list = xlsx_relations_part(part);
    g_autoptr(xmlNode) root = package_has(package, list) ? xml_read(package, list, NULL) : NULL;
    XML_EACH(entry, root, "Relationship") {
        const char *type = xml_get(entry, "Type");
        const char *target = xml_get(entry, "Target");
        if (type != NULL && target != NULL && strchr(type, '/') != NULL &&
            strlen(target) < MAX_PATH_BYTES && relations->len < WORKBOOK_MAX_PARTS &&
            !xml_has(entry, "TargetMode", "External")) {
            const Relation relation = {g_strdup(xml_get(entry, "Id")),
                                       g_strdup(strrchr(type, '/') + 1), resolve(part, target)};
            g_array_append_val(relations, relation);
        }
    }
    return relations;
}

const char *xlsx_related(const GArray *relations, const char *id, const char *kind) {
    for (guint i = 0; i < relations->len; i++) {
        const Relation *relation = &g_array_index(relations, Relation, i);
        if ((id == NULL || g_strcmp0(relation->id, id) == 0) &&
            (kind == NULL || g_str_equal(relation->kind, kind))) {
            return relation->part;
        }
    }
    return NULL;
}

typedef struct {
    GHashTable *codes; // by their numbers
    GPtrArray *formats;
} Styles;

// A workbook that has been pasted into for years has tens of thousands of styles.
static XmlFate take_style(xmlNode *node, void *context) {
    const Styles *styles = context;
    const int id = xml_get_int(node, "numFmtId", 0);
    if (xml_is(node->parent, "numFmts") && g_hash_table_size(styles->codes) < MAX_STYLES &&
        xml_get(node, "formatCode") != NULL) {
        g_hash_table_insert(styles->codes, GINT_TO_POINTER(id),
                            g_strndup(xml_get(node, "formatCode"), NUMBER_FORMAT_MAX_BYTES));
    } else if (xml_is(node->parent, "cellXfs") && styles->formats->len < MAX_STYLES) {
        const char *code = g_hash_table_lookup(styles->codes, GINT_TO_POINTER(id));
        g_ptr_array_add(styles->formats, g_strdup(code ? code : number_format_built_in(id)));
    }
    return XML_DROP;
}

bool xlsx_book_read(XlsxBook *book, Package *package) {
    g_autoptr(GArray) top = xlsx_relations(package, "");
    const char *part = xlsx_related(top, NULL, "officeDocument");
    *book = (XlsxBook){.part = g_strdup(part != NULL ? part : "xl/workbook.xml"),
                       .formats = g_ptr_array_new_with_free_func(g_free)};
    book->relations = xlsx_relations(package, book->part);
    if (g_str_has_suffix(book->part, ".bin")) {
        return package_fail(package, "this is a binary .xlsb workbook, which cannot be read; in "
                                     "Excel, save it as .xlsx");
    }
    book->root = xml_read(package, book->part, NULL);
    if (!xml_is(book->root, "workbook")) {
        return package_fail(package, "this is an Office document, but not a spreadsheet");
    }
    const xmlNode *properties = xml_child(book->root, "workbookPr");
    book->from_1904 =
        xml_has(properties, "date1904", "1") || xml_has(properties, "date1904", "true");
    g_autoptr(GHashTable) codes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Styles styles = {codes, book->formats};
    const char *styles_part = xlsx_related(book->relations, NULL, "styles");
    if (package_has(package, styles_part)) {
        xml_free(
            xml_read(package, styles_part, &(XmlVisitor){.visit = take_style, .context = &styles}));
    }
    return !package_has_failed(package);
}

void xlsx_book_clear(XlsxBook *book) {
    g_free(book->part);
    xml_free(book->root);
    g_array_unref(book->relations);
    g_ptr_array_unref(book->formats);
}

const char *xlsx_sheet_part(const XlsxBook *book, const xmlNode *sheet) {
    const char *id = xml_get(sheet, "id");
    return id != NULL && xml_get(sheet, "name") != NULL
               ? xlsx_related(book->relations, id, "worksheet")
               : NULL;
}

char *xlsx_show_number(const XlsxBook *book, const xmlNode *cell, double value) {
    const guint style = xml_get_int(cell, "s", 0);
    return number_format_apply(style < book->formats->len ? book->formats->pdata[style] : "", value,
                               book->from_1904);
}

int xlsx_cell_column(const xmlNode *cell, int previous) {
    CellBlock place;
    return references_parse_block(xml_get(cell, "r"), &place) ? place.left : previous + 1;
}

typedef struct {
    int line, column;
    char text[];
} SharedFormula;

GHashTable *xlsx_shared_formulas_new(void) {
    return g_hash_table_new_full(NULL, NULL, NULL, g_free);
}

char *xlsx_formula(GHashTable *shared, const xmlNode *formula, int line, int column) {
    const char *text = xml_text(formula);
    gpointer number = GINT_TO_POINTER(xml_get_int(formula, "si", 0));
    const bool is_shared = xml_has(formula, "t", "shared");
    if (is_shared && *text != '\0' && strlen(text) < MAX_FORMULA_BYTES) {
        SharedFormula *first = g_malloc(sizeof(SharedFormula) + strlen(text) + 1);
        *first = (SharedFormula){line, column};
        g_stpcpy(first->text, text);
        g_hash_table_insert(shared, number, first);
    }
    const SharedFormula *first = is_shared && !*text ? g_hash_table_lookup(shared, number) : NULL;
    if (first == NULL) {
        return g_strdup(text);
    }
    return references_change(first->text, (ReferenceChange){.format = WORKBOOK_XLSX,
                                                            .is_copied = true,
                                                            .down = line - first->line,
                                                            .right = column - first->column});
}

static bool is_escape(const char *at) {
    bool good = at[0] == '_' && at[1] == 'x';
    for (int i = 2; good && i < ESCAPE_LENGTH; i++) {
        good = i < ESCAPE_LENGTH - 1 ? g_ascii_isxdigit(at[i]) : at[i] == '_';
    }
    return good;
}

char *xlsx_escape(const char *text) {
    GString *out = g_string_new(NULL);
    for (; *text != '\0'; text++) {
        if (is_escape(text) || ((guchar)*text < ' ' && *text != '\n' && *text != '\t')) {
            g_string_append_printf(out, "_x%04X_", *text);
        } else {
            g_string_append_c(out, *text);
        }
    }
    return g_string_free(out, FALSE);
}

void xlsx_append_unescaped(GString *out, const char *text) {
    while (*text != '\0') {
        const gunichar code = is_escape(text) ? (gunichar)g_ascii_strtoull(text + 2, NULL, 16) : 0;
        if (code != 0 && g_unichar_validate(code)) {
            g_string_append_unichar(out, code);
            text += ESCAPE_LENGTH;
        } else {
            g_string_append_c(out, *text++);
        }
    }
}
