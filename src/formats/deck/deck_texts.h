// The text of a deck's two files, in whatever encoding they were saved.
#pragma once

#include "formats/ini.h"
#include "formats/sheet.h"

typedef struct {
    char *csv; // for a workbook, "" until its sheet has been parsed and written out
    char *ini; // "" if there is no such file
    bool csv_is_unicode, ini_is_unicode;
    GBytes *workbook; // or NULL
} DeckTexts;

// `encoding` takes the place of the one that the INI file names, unless it is NULL.
bool deck_texts_read(const char *path, const char *encoding, DeckTexts *texts, Problems *problems);
// NULL after an error that no edit could fix. `*ini` is the caller's to free in any case.
Sheet *deck_texts_parse(const DeckTexts *texts, const char *path, Ini **ini, Problems *problems);
void deck_texts_clear(DeckTexts *texts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DeckTexts, deck_texts_clear)

bool deck_texts_are_unicode(const DeckTexts *texts);
// What `[deck] encoding` says in their INI file, or NULL.
char *deck_texts_encoding(const DeckTexts *texts);
// Whether they are taken for Windows-1252 for want of a name, where `encoding` is the deck's own.
bool deck_texts_are_assumed(const DeckTexts *texts, const char *encoding);
void deck_texts_warn_if_assumed(const DeckTexts *texts, const char *encoding, const char *path,
                                Problems *problems);
