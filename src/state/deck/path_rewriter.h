// Rewrites the paths of pictures and fonts for a deck that is being saved, and copies the files.
#pragma once

#include "state/deck/deck_document.h"
#include "state/deck/picture_copier.h"

typedef struct {
    const DeckDocument *document;
    bool moves;            // to another folder
    PictureCopier *copier; // NULL makes the paths full instead
    int art_column;
    bool copies_layout; // to the deck's side, away from any files that lie beside it
} PathRewriter;

// Nothing else is ever copied.
bool is_picture_or_font(const char *path);

void rewrite_sheet(PathRewriter *rewriter, const Sheet *sheet);
void rewrite_settings(const PathRewriter *rewriter, Ini *ini);
// Returns the text, for the caller to g_free.
char *rewrite_layout(const PathRewriter *rewriter, const char *text);
// A layout may make a path from a cell, so its files in the deck's folder keep their paths.
void copy_layout_files(const PathRewriter *rewriter);
// An undo after a move must still find the files that the deck had then, and its layout by the name
// that it has in `saved`.
void rewrite_history(PathRewriter *rewriter, const Ini *saved);
