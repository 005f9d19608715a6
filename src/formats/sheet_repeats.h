// Identical rows, which a sheet holds as one and writes back to the places that they came from.
#pragma once

#include "formats/sheet.h"

// As for a SheetRow.
typedef struct {
    int origin, gap;
} SheetRepeat;

// Takes out each row that has a key and is the same as an earlier one, as a repeat of that.
void sheet_fold(Sheet *sheet);
// A copy in which each repeat is a row again, with the line that it was read from.
Sheet *sheet_unfold(const Sheet *sheet);
int sheet_repeat_count(const SheetRow *row);
// `from` may be NULL, for none.
void sheet_copy_repeats(SheetRow *row, const SheetRow *from);
// Makes a copied row a new one, which goes with its repeats wherever it is put.
void sheet_forget_place(SheetRow *row);

typedef struct {
    SheetRow *row;
    int gap;
    bool is_repeat;
    int origin; // of a repeat
} SheetPlace;

// Of SheetPlace: the titles, the header, the rows and their repeats, in the order of the file.
GArray *sheet_places(const Sheet *sheet);
// Gives each row the line on which it would be written.
void sheet_number_lines(Sheet *sheet);
