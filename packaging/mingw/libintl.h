// GLib cannot be built without gettext's interface. Symbiloc ships no translations, so this one
// answers every message with itself.
#pragma once

// Windows has no such category, and this is the number that GNU gettext gives it.
#define LC_MESSAGES 1729

// The result is a format if that argument is.
#define FORMAT_OF(argument) __attribute__((format_arg(argument)))

char *gettext(const char *text) FORMAT_OF(1);
char *dgettext(const char *domain, const char *text) FORMAT_OF(2);
char *dcgettext(const char *domain, const char *text, int category) FORMAT_OF(2);
char *ngettext(const char *one, const char *many, unsigned long count) FORMAT_OF(1) FORMAT_OF(2);
char *dngettext(const char *domain, const char *one, const char *many, unsigned long count)
    FORMAT_OF(2) FORMAT_OF(3);
char *textdomain(const char *domain);
char *bindtextdomain(const char *domain, const char *folder);
char *bind_textdomain_codeset(const char *domain, const char *codeset);
