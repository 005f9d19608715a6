// What commands print on standard output: aligned tables, wrapped prose and JSON.
#pragma once

#include "formats/json.h"
#include "model/deck.h"

typedef struct Report Report;

// A table. `headings` are split by "|", and one that starts with ">" aligns its column to the
// right: "Card|>Strength". If all of them are empty there is no heading row.
Report *report_new(const char *headings);
void report_free(Report *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Report, report_free)

// Each fills the next cell, row after row.
void report_text(Report *report, const char *text);
void report_format(Report *report, const char *format, ...) G_GNUC_PRINTF(2, 3);
void report_number(Report *report, double value, int decimals);
// 0.125 is "12.50%".
void report_percent(Report *report, double share);
void report_whole_percent(Report *report, double share);
void report_print(const Report *report);

// Prints a paragraph, wrapped to a terminal's width.
void report_paragraph(const char *format, ...) G_GNUC_PRINTF(1, 2);
void report_json(const cJSON *json);

// A stack or a hand as "Knights | Archers", and as a JSON list of names.
char *report_card_names(const Deck *deck, const CardId *cards, int count);
cJSON *report_card_list(const Deck *deck, const CardId *cards, int count);
