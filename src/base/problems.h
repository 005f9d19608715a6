// Everything wrong with some input, gathered so that the user sees it all at once.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

// Where a problem lies. Any part may be left zero.
typedef struct {
    const char *file;
    int line;          // from 1
    const char *field; // a column, a key or a flag
} Where;

#define NOWHERE ((Where){0})
#define IN_FILE(path) ((Where){.file = (path)})

typedef struct {
    Severity severity;
    Where where;
    const char *message; // the cause and a way out, with no capital and no full stop
} Problem;

typedef struct Problems Problems;

// Past this many of one severity, problems are counted but not kept.
enum { PROBLEMS_KEPT = 1000 };

Problems *problems_new(void);
void problems_free(Problems *problems);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Problems, problems_free)

// These copy their strings, and do nothing if `problems` is NULL. problems_error returns false,
// for `return problems_error(…)`.
bool problems_error(Problems *problems, Where where, const char *format, ...) G_GNUC_PRINTF(3, 4);
void problems_warn(Problems *problems, Where where, const char *format, ...) G_GNUC_PRINTF(3, 4);
void problems_append(Problems *problems, const Problems *more);
// Reports `unknown KIND "WORD"` with the closest of the NULL-ended `choices`, or else a list of
// them. Returns false.
bool problems_unknown(Problems *problems, Where where, const char *kind, const char *word,
                      const char *const *choices);

int problems_count(const Problems *problems);
const Problem *problems_get(const Problems *problems, int index);
// NULL if there is none.
const Problem *problems_first_error(const Problems *problems);
int problems_error_count(const Problems *problems);
// Orders by line within each file.
void problems_sort(Problems *problems);

// `orcs.csv:7: front: unknown symbol "sheild"; did you mean "shield"?`, as valid UTF-8.
char *problem_to_text(const Problem *problem);
// One problem a line, with no line break at the end.
char *problems_to_text(const Problems *problems);
// The same two for the window: `orcs.csv, line 7, front: unknown symbol "sheild".`, with no folder
// and no word for the severity.
char *problem_to_sentence(const Problem *problem);
char *problems_to_sentences(const Problems *problems);
void problems_print(const Problems *problems, FILE *stream);
