// Changes to the text of a layout that leave its other lines, comments included, as they were.
// Each Ini is the parsed text of the layout that its elements belong to, and each `char *` result
// is the caller's to g_free.
#pragma once

#include "formats/ini.h"
#include "model/layout.h"

// As written; "" if the key is left out.
const char *layout_text_get(const Ini *ini, const Element *element, const LayoutKey *key);
// An empty value leaves the key out.
void layout_text_set(Ini *ini, const Element *element, const LayoutKey *key, const char *value);

// The element's lines, with the comments just above them. `section` replaces its heading.
char *layout_text_of_element(const Ini *ini, const Element *element, const char *section);
// The whole text without `removed`, and with `lines` in front of `next` or else at the end. Any of
// the three may be NULL.
char *layout_text_splice(const Ini *ini, const Element *removed, const char *lines,
                         const Element *next);
// In every {field} and condition. False if none names it.
bool layout_text_rename_heading(Ini *ini, const char *old, const char *heading);

// With three decimals at most.
char *layout_text_of_number(double number);
char *layout_text_of_box(Area box);
// From a `text` value to what a field shows, where \n is a line break, and back.
char *layout_text_with_breaks(const char *value);
char *layout_text_without_breaks(const char *shown);
