// What every test includes: cmocka, with the headers it needs first, and a few more assertions.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// cmocka's own assert_float_equal rounds to float, too coarse for exact odds.
#define assert_near(actual, expected, tolerance)                                                   \
    check_near((actual), (expected), (tolerance), __FILE__, __LINE__)
#define assert_contains(text, part) check_contains((text), (part), __FILE__, __LINE__)

// For a test of what Windows lacks.
#ifdef _WIN32
#define skip_on_windows() skip()
#else
#define skip_on_windows() (void)0
#endif

// Opens a test function that takes no fixture.
#define TEST(name) static void name(void **state __attribute__((unused)))

void check_near(double actual, double expected, double tolerance, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);
