// Names for a set of numbered things, and the reading of lists of them. A name may be several
// words, though spaces also part one name from the next.
#pragma once

#include "base/problems.h"

typedef struct Vocabulary Vocabulary;

Vocabulary *vocabulary_new(void);
void vocabulary_free(Vocabulary *vocabulary);
// Returns the number that the name stands for afterwards, which is an earlier one if it was taken.
int vocabulary_add(Vocabulary *vocabulary, const char *name, int number);
// Another spelling of one word, which is understood but never suggested.
void vocabulary_add_spelling(Vocabulary *vocabulary, const char *word, int number);
// -1 if the name is unknown.
int vocabulary_find(const Vocabulary *vocabulary, const char *name);
bool vocabulary_has_phrases(const Vocabulary *vocabulary);
// NULL-ended, as they were added.
const char *const *vocabulary_names(const Vocabulary *vocabulary);

// Splits at spaces and list punctuation. The word "," stands for the latter, and no name spans it.
GStrv vocabulary_split(const char *text);
// True for what stands between the names of a list: ",", "and", "or" and the like.
bool vocabulary_is_filler(const char *word);
// Matches the longest name at the start of `words`, and sets how many it took: 1 if it returns -1.
int vocabulary_match(const Vocabulary *vocabulary, char *const *words, int *taken);
