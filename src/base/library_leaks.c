// Read by LeakSanitizer. Fontconfig holds its memory by offsets rather than pointers, so what it
// still uses at exit looks leaked. librsvg loses the text of each entity that an SVG declares.

// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizer chose the names.
const char *__lsan_default_suppressions(void);
const char *__lsan_default_options(void);

const char *__lsan_default_suppressions(void) {
    return "leak:libfontconfig\nleak:xmlParseEntityValue\n";
}

const char *__lsan_default_options(void) {
    return "print_suppressions=0";
}
// NOLINTEND(bugprone-reserved-identifier)
