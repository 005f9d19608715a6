#include "base/problems.h"

#include "base/text.h"

#include <string.h>

struct Problems {
    GArray *kept; // of Problem
    GStringChunk *strings;
    int totals[SEVERITY_ERROR + 1];
};

Problems *problems_new(void) {
    Problems *problems = g_new0(Problems, 1);
    problems->kept = g_array_new(FALSE, FALSE, sizeof(Problem));
    problems->strings = g_string_chunk_new(1024);
    return problems;
}

void problems_free(Problems *problems) {
    if (problems != NULL) {
        g_array_unref(problems->kept);
        g_string_chunk_free(problems->strings);
        g_free(problems);
    }
}

// Also makes the text safe to show: a file must not be able to send codes to a terminal.
static const char *keep_text(Problems *problems, const char *text) {
    if (text == NULL) {
        return NULL;
    }
    g_autofree char *line = text_one_line(text);
    return g_string_chunk_insert_const(problems->strings, line);
}

static void add(Problems *problems, Severity severity, Where where, const char *message) {
    if (problems == NULL || ++problems->totals[severity] > PROBLEMS_KEPT) {
        return;
    }
    const Problem problem = {
        .severity = severity,
        .where = {keep_text(problems, where.file), where.line, keep_text(problems, where.field)},
        .message = keep_text(problems, message),
    };
    g_array_append_val(problems->kept, problem);
}

bool problems_error(Problems *problems, Where where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    add(problems, SEVERITY_ERROR, where, message);
    return false;
}

void problems_warn(Problems *problems, Where where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    add(problems, SEVERITY_WARNING, where, message);
}

static int dropped(const Problems *problems, Severity severity) {
    return MAX(problems->totals[severity] - PROBLEMS_KEPT, 0);
}

void problems_append(Problems *problems, const Problems *more) {
    if (problems == NULL) {
        return;
    }
    for (int i = 0; i < problems_count(more); i++) {
        const Problem *problem = problems_get(more, i);
        add(problems, problem->severity, problem->where, problem->message);
    }
    problems->totals[SEVERITY_WARNING] += dropped(more, SEVERITY_WARNING);
    problems->totals[SEVERITY_ERROR] += dropped(more, SEVERITY_ERROR);
}

bool problems_unknown(Problems *problems, Where where, const char *kind, const char *word,
                      const char *const *choices) {
    if (problems == NULL) {
        return false;
    }
    // Searching is slow, and past this point the message would not be kept.
    if (problems->totals[SEVERITY_ERROR] >= PROBLEMS_KEPT) {
        problems->totals[SEVERITY_ERROR]++;
        return false;
    }
    g_autofree char *quoted = text_quote(word);
    g_autofree char *way_out = text_suggest(word, choices);
    return problems_error(problems, where, "unknown %s %s; %s", kind, quoted, way_out);
}

int problems_count(const Problems *problems) {
    return (int)problems->kept->len;
}

const Problem *problems_get(const Problems *problems, int index) {
    return &g_array_index(problems->kept, Problem, index);
}

const Problem *problems_first_error(const Problems *problems) {
    for (int i = 0; i < problems_count(problems); i++) {
        if (problems_get(problems, i)->severity == SEVERITY_ERROR) {
            return problems_get(problems, i);
        }
    }
    return NULL;
}

int problems_error_count(const Problems *problems) {
    return problems->totals[SEVERITY_ERROR];
}

static int compare_places(gconstpointer first, gconstpointer second) {
    const Where *a = &((const Problem *)first)->where;
    const Where *b = &((const Problem *)second)->where;
    const int by_file = g_strcmp0(a->file, b->file);
    return by_file != 0 ? by_file : a->line - b->line;
}

void problems_sort(Problems *problems) {
    g_array_sort(problems->kept, compare_places);
}

char *problem_to_text(const Problem *problem) {
    GString *text = g_string_new(problem->where.file);
    if (problem->where.line > 0) {
        g_string_append_printf(text, text->len > 0 ? ":%d" : "line %d", problem->where.line);
    }
    if (text->len > 0) {
        g_string_append(text, ": ");
    }
    if (problem->where.field != NULL) {
        g_string_append_printf(text, "%s: ", problem->where.field);
    }
    if (problem->severity == SEVERITY_WARNING) {
        g_string_append(text, "warning: ");
    }
    return g_string_free(g_string_append(text, problem->message), FALSE);
}

char *problem_to_sentence(const Problem *problem) {
    const Where where = problem->where;
    g_autofree char *file = where.file != NULL ? g_path_get_basename(where.file) : NULL;
    GString *text = g_string_new(file);
    if (where.line > 0) {
        g_string_append_printf(text, text->len > 0 ? ", line %d" : "line %d", where.line);
    }
    if (where.field != NULL) {
        g_string_append_printf(text, "%s%s", text->len > 0 ? ", " : "", where.field);
    }
    g_string_append_printf(text, "%s%s%s", text->len > 0 ? ": " : "", problem->message,
                           g_str_has_suffix(problem->message, "?") ? "" : ".");
    if (file == NULL) {
        text->str[0] = g_ascii_toupper(text->str[0]);
    }
    return g_string_free(text, FALSE);
}

static char *join(const Problems *problems, char *(*describe)(const Problem *problem)) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < problems_count(problems); i++) {
        g_autofree char *line = describe(problems_get(problems, i));
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", line);
    }
    const int more = dropped(problems, SEVERITY_WARNING) + dropped(problems, SEVERITY_ERROR);
    if (more > 0) {
        g_string_append_printf(text, "\nand %d more", more);
    }
    return g_string_free(text, FALSE);
}

char *problems_to_text(const Problems *problems) {
    return join(problems, problem_to_text);
}

char *problems_to_sentences(const Problems *problems) {
    return join(problems, problem_to_sentence);
}

void problems_print(const Problems *problems, FILE *stream) {
    if (problems_count(problems) > 0) {
        g_autofree char *text = problems_to_text(problems);
        fprintf(stream, "%s\n", text);
    }
}
