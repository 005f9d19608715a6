// Exact decimal numbers, zero or more, so that 0.3 against 0.1 is 3-1 and not a hair under.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    // What decimal_parse() accepts. The rest of the digits are room for multipliers and ratios.
    DECIMAL_INPUT_WHOLE = 12,
    DECIMAL_INPUT_PLACES = 20,
    DECIMAL_PLACES = 96,
    DECIMAL_DIGITS = 192,
};

// All zero bytes are the number 0.
typedef struct {
    uint8_t digits[DECIMAL_DIGITS]; // least significant first; the units are at DECIMAL_PLACES
} Decimal;

typedef struct {
    char text[DECIMAL_DIGITS + 2];
} DecimalText;

typedef enum {
    DECIMAL_OK,
    DECIMAL_EMPTY,
    DECIMAL_NOT_A_NUMBER,
    DECIMAL_NOT_POSITIVE,
    DECIMAL_TOO_LARGE,
    DECIMAL_TOO_PRECISE,
    DECIMAL_AMBIGUOUS, // "1,500": a decimal comma or a thousands separator
} DecimalStatus;

// Reads a number above zero, with a decimal point or comma. `value` changes only on DECIMAL_OK.
DecimalStatus decimal_parse(const char *text, Decimal *value);
// `units` with its last `places` digits after the point: (67, 2) is 0.67.
Decimal decimal_of(uint64_t units, int places);
// Every digit, with a point in every locale and no trailing zeros.
DecimalText decimal_text(Decimal value);

bool decimal_is_zero(Decimal value);
// Negative, zero or positive, like strcmp().
int decimal_compare(Decimal a, Decimal b);
Decimal decimal_add(Decimal a, Decimal b);
// `a` is at least `b`.
Decimal decimal_subtract(Decimal a, Decimal b);
// Exact while the product has no more digits than a Decimal.
Decimal decimal_multiply(Decimal a, Decimal b);
// Rounded up to hundredths or to two significant digits, whichever is finer. `b` is not zero.
Decimal decimal_divide_up(Decimal a, Decimal b);
