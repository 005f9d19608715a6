#include "rules/rng.h"
#include "support/testing.h"
#include "tables/decimal.h"

static Decimal number(const char *text) {
    Decimal value;
    assert_int_equal(decimal_parse(text, &value), DECIMAL_OK);
    return value;
}

static void expect(Decimal value, const char *text) {
    const DecimalText written = decimal_text(value);
    assert_string_equal(written.text, text);
}

TEST(reads_numbers_as_people_type_them) {
    expect(number("2,4"), "2.4");
    expect(number(" +007.50 "), "7.5");
    expect(number(".5"), "0.5");
    expect(number("3."), "3");
    expect(number("0,125"), "0.125");
    expect(number("1.500"), "1.5");
    expect(number("999999999999.00000000000000000001"), "999999999999.00000000000000000001");
}

TEST(says_why_it_refuses) {
    static const struct {
        const char *text;
        DecimalStatus status;
    } CASES[] = {
        {" ", DECIMAL_EMPTY},
        {"abc", DECIMAL_NOT_A_NUMBER},
        {"1.2.3", DECIMAL_NOT_A_NUMBER},
        {"nan", DECIMAL_NOT_A_NUMBER},
        {"1e3", DECIMAL_NOT_A_NUMBER},
        {"-", DECIMAL_NOT_A_NUMBER},
        {"0,000", DECIMAL_NOT_POSITIVE},
        {"-3", DECIMAL_NOT_POSITIVE},
        {"1000000000000", DECIMAL_TOO_LARGE},
        {"0.000000000000000000001", DECIMAL_TOO_PRECISE},
        {"1,500", DECIMAL_AMBIGUOUS},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Decimal value = decimal_of(7, 0);
        assert_int_equal(decimal_parse(CASES[i].text, &value), CASES[i].status);
        expect(value, "7");
    }
}

TEST(arithmetic_agrees_with_whole_numbers) {
    Rng rng = rng_seeded(1, RNG_ANALYSIS);
    for (int i = 0; i < 500; i++) {
        const uint64_t a = 1 + rng_below(&rng, 1000000);
        const uint64_t b = 1 + rng_below(&rng, 1000000);
        const Decimal x = decimal_of(a, 3);
        const Decimal y = decimal_of(b, 3);
        assert_int_equal(decimal_compare(decimal_add(x, y), decimal_of(a + b, 3)), 0);
        assert_int_equal(decimal_compare(decimal_subtract(decimal_add(x, y), y), x), 0);
        assert_int_equal(decimal_compare(decimal_multiply(x, y), decimal_of(a * b, 6)), 0);
        assert_int_equal(decimal_compare(x, y) < 0, a < b);
        if (10 * a >= b) {
            const Decimal hundredths = decimal_of((100 * a + b - 1) / b, 2);
            assert_int_equal(decimal_compare(decimal_divide_up(x, y), hundredths), 0);
        }
    }
}

TEST(small_quotients_keep_two_digits) {
    expect(decimal_divide_up(number("0.01"), number("3")), "0.0034");
    expect(decimal_divide_up(number("0.001"), number("2")), "0.0005");
    expect(decimal_divide_up((Decimal){0}, number("2")), "0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_numbers_as_people_type_them),
        cmocka_unit_test(says_why_it_refuses),
        cmocka_unit_test(arithmetic_agrees_with_whole_numbers),
        cmocka_unit_test(small_quotients_keep_two_digits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
