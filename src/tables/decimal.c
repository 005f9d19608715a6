#include "tables/decimal.h"

#include <string.h>

static const char DIGITS[] = "0123456789";
static const char SPACES[] = " \t\r\n";

// The digits of a number as it was written.
typedef struct {
    const char *whole, *fraction;
    size_t whole_length, fraction_length;
    bool negative, comma;
} Numeral;

static bool scan_numeral(const char *text, Numeral *numeral) {
    numeral->negative = *text == '-';
    numeral->whole = text + (*text == '-' || *text == '+');
    numeral->whole_length = strspn(numeral->whole, DIGITS);

    const char *mark = numeral->whole + numeral->whole_length;
    numeral->comma = *mark == ',';
    numeral->fraction = mark + (*mark == ',' || *mark == '.');
    numeral->fraction_length = strspn(numeral->fraction, DIGITS);

    const char *rest = numeral->fraction + numeral->fraction_length;
    return rest[strspn(rest, SPACES)] == '\0' &&
           numeral->whole_length + numeral->fraction_length > 0;
}

static bool could_be_thousands(const Numeral *numeral) {
    return numeral->comma && numeral->fraction_length == 3 && numeral->whole_length >= 1 &&
           numeral->whole_length <= 3 && *numeral->whole != '0';
}

static void drop_idle_zeros(Numeral *numeral) {
    while (numeral->whole_length > 0 && *numeral->whole == '0') {
        numeral->whole++;
        numeral->whole_length--;
    }
    while (numeral->fraction_length > 0 && numeral->fraction[numeral->fraction_length - 1] == '0') {
        numeral->fraction_length--;
    }
}

DecimalStatus decimal_parse(const char *text, Decimal *value) {
    text += strspn(text, SPACES);
    if (*text == '\0') {
        return DECIMAL_EMPTY;
    }
    Numeral numeral;
    if (!scan_numeral(text, &numeral)) {
        return DECIMAL_NOT_A_NUMBER;
    }
    const bool ambiguous = could_be_thousands(&numeral);
    drop_idle_zeros(&numeral);
    if (numeral.negative || numeral.whole_length + numeral.fraction_length == 0) {
        return DECIMAL_NOT_POSITIVE;
    }
    if (ambiguous) {
        return DECIMAL_AMBIGUOUS;
    }
    if (numeral.whole_length > DECIMAL_INPUT_WHOLE) {
        return DECIMAL_TOO_LARGE;
    }
    if (numeral.fraction_length > DECIMAL_INPUT_PLACES) {
        return DECIMAL_TOO_PRECISE;
    }

    *value = (Decimal){0};
    for (size_t i = 0; i < numeral.whole_length; i++) {
        value->digits[DECIMAL_PLACES + numeral.whole_length - 1 - i] =
            (uint8_t)(numeral.whole[i] - '0');
    }
    for (size_t i = 0; i < numeral.fraction_length; i++) {
        value->digits[DECIMAL_PLACES - 1 - i] = (uint8_t)(numeral.fraction[i] - '0');
    }
    return DECIMAL_OK;
}

Decimal decimal_of(uint64_t units, int places) {
    Decimal value = {0};
    for (int i = DECIMAL_PLACES - places; units > 0; i++) {
        value.digits[i] = (uint8_t)(units % 10);
        units /= 10;
    }
    return value;
}

// -1 for zero.
static int highest_digit(const Decimal *value) {
    int i = DECIMAL_DIGITS - 1;
    while (i >= 0 && value->digits[i] == 0) {
        i--;
    }
    return i;
}

DecimalText decimal_text(Decimal value) {
    const int highest = highest_digit(&value);
    int lowest = 0;
    while (lowest < DECIMAL_PLACES && value.digits[lowest] == 0) {
        lowest++;
    }

    DecimalText written = {0};
    char *end = written.text;
    for (int i = highest > DECIMAL_PLACES ? highest : DECIMAL_PLACES; i >= lowest; i--) {
        if (i == DECIMAL_PLACES - 1) {
            *end++ = '.';
        }
        *end++ = DIGITS[value.digits[i]];
    }
    return written;
}

bool decimal_is_zero(Decimal value) {
    return highest_digit(&value) < 0;
}

int decimal_compare(Decimal a, Decimal b) {
    for (int i = DECIMAL_DIGITS - 1; i >= 0; i--) {
        if (a.digits[i] != b.digits[i]) {
            return a.digits[i] - b.digits[i];
        }
    }
    return 0;
}

Decimal decimal_add(Decimal a, Decimal b) {
    int carry = 0;
    for (int i = 0; i < DECIMAL_DIGITS; i++) {
        const int sum = a.digits[i] + b.digits[i] + carry;
        a.digits[i] = (uint8_t)(sum % 10);
        carry = sum / 10;
    }
    return a;
}

Decimal decimal_subtract(Decimal a, Decimal b) {
    int borrow = 0;
    for (int i = 0; i < DECIMAL_DIGITS; i++) {
        const int difference = a.digits[i] - b.digits[i] - borrow;
        borrow = difference < 0;
        a.digits[i] = (uint8_t)(difference + 10 * borrow);
    }
    return a;
}

Decimal decimal_multiply(Decimal a, Decimal b) {
    int columns[2 * DECIMAL_DIGITS] = {0};
    for (int i = 0; i < DECIMAL_DIGITS; i++) {
        for (int j = 0; a.digits[i] != 0 && j < DECIMAL_DIGITS; j++) {
            columns[i + j] += a.digits[i] * b.digits[j];
        }
    }
    Decimal product;
    int carry = 0;
    for (int i = 0; i < DECIMAL_PLACES + DECIMAL_DIGITS; i++) {
        carry += columns[i];
        if (i >= DECIMAL_PLACES) {
            product.digits[i - DECIMAL_PLACES] = (uint8_t)(carry % 10);
        }
        carry /= 10;
    }
    return product;
}

static Decimal one_at(int digit) {
    Decimal value = {0};
    value.digits[digit] = 1;
    return value;
}

Decimal decimal_divide_up(Decimal a, Decimal b) {
    enum { HUNDREDTHS = DECIMAL_PLACES - 2 };
    Decimal quotient = {0};
    int digit = DECIMAL_PLACES + highest_digit(&a) - highest_digit(&b);
    digit = digit >= DECIMAL_DIGITS ? DECIMAL_DIGITS - 1 : digit < 0 ? 0 : digit;

    for (; !decimal_is_zero(a); digit--) {
        const Decimal step = decimal_multiply(one_at(digit), b);
        while (quotient.digits[digit] < 9 && decimal_compare(a, step) >= 0) {
            a = decimal_subtract(a, step);
            quotient.digits[digit]++;
        }
        if (digit == 0 || (digit <= HUNDREDTHS && highest_digit(&quotient) > digit)) {
            return decimal_is_zero(a) ? quotient : decimal_add(quotient, one_at(digit));
        }
    }
    return quotient;
}
