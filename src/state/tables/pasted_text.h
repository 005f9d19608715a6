// Finds a results table in copied text, which may be a whole web page or a page of a PDF.
#pragma once

// The text from the table's title on, with a separator between its cells; or all of it, if no line
// looks like a table's header. The caller frees it.
char *pasted_table_text(const char *text);
