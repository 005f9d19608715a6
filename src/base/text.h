// Words and numbers as people type them and spreadsheets save them. Nothing here depends on the
// locale. Every `char *` result is the caller's to g_free.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

// Without outer spaces of any script.
char *text_trim(const char *text);
bool text_is_blank(const char *text);
// Blank, or the dash that spreadsheet users put for "none".
bool text_is_nothing(const char *text);
// A form in which texts that differ only in case, spacing or Unicode normal form are equal.
char *text_fold(const char *text);
bool text_same(const char *a, const char *b);
// As text_fold, without spaces, hyphens and underscores, so that "Stack Bonus" is "stack_bonus".
char *text_fold_key(const char *text);
// The place of `word` among NULL-ended `keys`, compared by text_fold_key, or -1.
int text_find_key(const char *word, const char *const *keys);
// Valid UTF-8 with a space in place of each line break or other control character.
char *text_one_line(const char *text);
// In double quotes and cut to a length that suits a message.
char *text_quote(const char *text);

// The one of the NULL-ended `choices` that `word` is most likely a slip for, or NULL.
const char *text_closest(const char *word, const char *const *choices);
// A way out for an unknown word: `did you mean "shield"?`, or else `use a, b or c`.
char *text_suggest(const char *word, const char *const *choices);

// These leave `value` alone on failure. Whole numbers may be written 3, +3, 3.0 or 3,00.
bool text_parse_int(const char *text, int min, int max, int *value);
// A finite number, with a decimal point or a decimal comma.
bool text_parse_number(const char *text, double *value);
// Decimal, or hexadecimal after 0x.
bool text_parse_seed(const char *text, uint64_t *value);
// Yes, no, y, n, true, false, 1, 0, x, ticks, and the words of translated spreadsheets.
bool text_parse_yes_no(const char *text, bool *value);

// The shortest digits that read back as exactly `value`.
char *text_from_number(double value);
// With a fixed number of decimals.
char *text_from_decimals(double value, int decimals);
// A share of 1 as hundredths, with no sign after it. Only 0 and 1 are shown as such: what would
// round to them is "<0.1" or ">99.9".
char *text_from_share(double share, int decimals);
