#include "base/matching.h"

// A renamed item that has not moved needs less to be known by than one that has.
static const double LIKENESS_IN_PLACE = 1 / 3.0;
static const double LIKENESS_ELSEWHERE = 2 / 3.0;
enum { MAX_COMPARISONS = 100000 };

typedef struct {
    GArray *matches;
    GPtrArray *const *keys;
    Version version; // being matched
    bool *taken;     // for each of its items
} Matcher;

static Match *match_at(const GArray *matches, guint index) {
    return &g_array_index(matches, Match, index);
}

static bool is_free(const Matcher *matcher, int index) {
    return index < (int)matcher->keys[matcher->version]->len && !matcher->taken[index];
}

static void take(const Matcher *matcher, Match *match, int index) {
    match->at[matcher->version] = index;
    matcher->taken[index] = true;
}

// Pairs with the matches from `first` on, by their keys in `known`. Equal keys pair in order.
static void pair_by_key(const Matcher *matcher, Version known, guint first) {
    const GPtrArray *keys = matcher->keys[matcher->version];
    g_autoptr(GHashTable) earliest = g_hash_table_new(g_str_hash, g_str_equal); // index + 1
    g_autofree int *later = g_new(int, keys->len);
    for (int i = (int)keys->len - 1; i >= 0; i--) {
        if (is_free(matcher, i)) {
            later[i] = GPOINTER_TO_INT(g_hash_table_lookup(earliest, keys->pdata[i]));
            g_hash_table_insert(earliest, keys->pdata[i], GINT_TO_POINTER(i + 1));
        }
    }
    for (guint i = first; i < matcher->matches->len; i++) {
        Match *match = match_at(matcher->matches, i);
        char *key = match->at[known] >= 0 ? matcher->keys[known]->pdata[match->at[known]] : NULL;
        const int index =
            key != NULL ? GPOINTER_TO_INT(g_hash_table_lookup(earliest, key)) - 1 : -1;
        if (index >= 0) {
            take(matcher, match, index);
            g_hash_table_insert(earliest, key, GINT_TO_POINTER(later[index]));
        }
    }
}

static void pair_renamed(const Matcher *matcher, Likeness likeness, const void *context) {
    const Version version = matcher->version;
    const int count = (int)matcher->keys[version]->len;
    int budget = MAX_COMPARISONS;
    int place = 0;
    for (int base = 0; base < (int)matcher->keys[BASE]->len; base++) {
        Match *match = match_at(matcher->matches, base);
        int best = -1;
        double most = LIKENESS_ELSEWHERE;
        if (match->at[version] < 0 && is_free(matcher, place)) {
            const double here = likeness(context, base, version, place);
            best = here >= LIKENESS_IN_PLACE ? place : -1;
            most = MAX(most, here);
        }
        for (int i = 0; match->at[version] < 0 && i < count && budget > 0; i++) {
            budget -= is_free(matcher, i);
            const double there = is_free(matcher, i) ? likeness(context, base, version, i) : 0;
            best = there > most ? i : best;
            most = MAX(most, there);
        }
        if (best >= 0) {
            take(matcher, match, best);
        }
        place = match->at[version] >= 0 ? match->at[version] + 1 : place;
    }
}

static void append_match(GArray *matches, Version version, int index) {
    Match match = {{-1, -1, -1}};
    match.at[version] = index;
    g_array_append_val(matches, match);
}

GArray *match_items(GPtrArray *const keys[VERSION_COUNT], Likeness likeness, const void *context) {
    GArray *matches = g_array_new(FALSE, FALSE, sizeof(Match));
    for (int i = 0; i < (int)keys[BASE]->len; i++) {
        append_match(matches, BASE, i);
    }
    for (Version version = THEIRS; version >= MINE; version--) {
        g_autofree bool *taken = g_new0(bool, keys[version]->len);
        const Matcher matcher = {matches, keys, version, taken};
        pair_by_key(&matcher, BASE, 0);
        pair_renamed(&matcher, likeness, context);
        if (version == MINE) {
            pair_by_key(&matcher, THEIRS, keys[BASE]->len);
        }
        for (int i = 0; i < (int)keys[version]->len; i++) {
            if (!taken[i]) {
                append_match(matches, version, i);
            }
        }
    }
    return matches;
}

bool matches_are_reordered(const GArray *matches, Version version) {
    int last = -1;
    for (guint i = 0; i < matches->len && match_at(matches, i)->at[BASE] >= 0; i++) {
        const int index = match_at(matches, i)->at[version];
        if (index >= 0 && index < last) {
            return true;
        }
        last = MAX(last, index);
    }
    return false;
}

// For each item of a version, its match.
static const Match **index_by(const GArray *matches, Version version) {
    const Match **index = g_new0(const Match *, matches->len + 1);
    for (guint i = 0; i < matches->len; i++) {
        if (match_at(matches, i)->at[version] >= 0) {
            index[match_at(matches, i)->at[version]] = match_at(matches, i);
        }
    }
    return index;
}

static void append_unshared(GArray *sorted, const Match *const *next, Version lead) {
    for (; *next != NULL && (*next)->at[lead] < 0; next++) {
        g_array_append_vals(sorted, *next, 1);
    }
}

void matches_sort(GArray *matches, Version lead) {
    const Version other = lead == MINE ? THEIRS : MINE;
    g_autofree const Match **leading = index_by(matches, lead);
    g_autofree const Match **following = index_by(matches, other);
    g_autoptr(GArray) sorted = g_array_new(FALSE, FALSE, sizeof(Match));
    append_unshared(sorted, following, lead);
    for (const Match **match = leading; *match != NULL; match++) {
        g_array_append_vals(sorted, *match, 1);
        if ((*match)->at[other] >= 0) {
            append_unshared(sorted, following + (*match)->at[other] + 1, lead);
        }
    }
    g_array_set_size(matches, 0);
    g_array_append_vals(matches, sorted->data, sorted->len);
}
