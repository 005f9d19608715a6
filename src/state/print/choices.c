#include "state/print/choices.h"

#include "state/print/printer_file.h"

#include <math.h>

static const struct {
    ExportFormat format;
    double bleed;
} PRESETS[PRESET_COUNT] = {
    [PRESET_HOME] = {FORMAT_PDF, 0},
    [PRESET_GAME_CRAFTER] = {FORMAT_PNG, SHAPE_USUAL_BLEED},
    [PRESET_MAKE_PLAYING_CARDS] = {FORMAT_PNG, 0.12 * POINTS_PER_INCH},
    [PRESET_TABLETOP] = {FORMAT_TTS, 0},
};

enum { PRESET_DPI = 300 };

PrintChoices print_choices_new(const Deck *deck) {
    PrintChoices choices = {.options = print_options_default(deck, FORMAT_PDF),
                            .base_url = g_string_new("")};
    printer_file_read(&choices.options);
    print_choices_follow(&choices, deck);
    print_choices_apply(&choices, PRESET_HOME);
    return choices;
}

void print_choices_clear(PrintChoices *choices) {
    deck_unref(choices->deck);
    g_free(choices->copies);
    g_free(choices->usual);
    g_string_free(choices->base_url, true);
}

CardShape print_listed_size(int place) {
    return place == SIZE_EURO_POKER ? SHAPE_EURO_POKER : NAMED_SHAPES[place].shape;
}

static void take_shape(PrintChoices *choices, CardShape shape) {
    choices->options.shape = shape;
    choices->shape = 0;
    while (choices->shape < SIZE_CUSTOM &&
           !shapes_are_same(print_listed_size(choices->shape), shape)) {
        choices->shape++;
    }
}

void print_choices_follow(PrintChoices *choices, const Deck *deck) {
    g_autoptr(DeckRef) old = choices->deck;
    const bool edited = old != NULL && g_strcmp0(old->path, deck->path) == 0;
    choices->is_picking &= edited;
    int *usual = print_default_copies(deck);
    int *copies = g_new0(int, deck->rules.card_count);
    for (int card = 0; card < deck->rules.card_count; card++) {
        usual[card] = MAX(usual[card], 1);
        const CardId before = edited ? deck_find_card(old, deck->infos[card].name) : CARD_NONE;
        const bool changed =
            before != CARD_NONE && choices->copies[before] != choices->usual[before];
        const bool left_out = before == CARD_NONE && choices->is_picking;
        copies[card] = changed ? choices->copies[before] : left_out ? 0 : usual[card];
    }
    if (!edited || !g_str_equal(old->style.frame, deck->style.frame) ||
        old->has_own_layout != deck->has_own_layout) {
        choices->options.frame = NULL;
    }
    if (old == NULL || !shapes_are_same(old->layout->shape, deck->layout->shape)) {
        take_shape(choices, deck->layout->shape);
    }
    g_free(choices->copies);
    g_free(choices->usual);
    choices->copies = copies;
    choices->usual = usual;
    choices->deck = deck_ref(deck);
}

void print_choices_reset_bleed(PrintChoices *choices) {
    choices->options.bleed = print_usual_bleed(&choices->options);
}

int print_choices_ticked(const PrintChoices *choices) {
    int count = 0;
    for (int card = 0; card < choices->deck->rules.card_count; card++) {
        count += choices->copies[card] > 0;
    }
    return count;
}

void print_choices_apply(PrintChoices *choices, Preset preset) {
    PrintOptions *options = &choices->options;
    if (choices->is_picking && choices->is_exported) {
        print_choices_tick_all(choices, true);
    }
    options->format = PRESETS[preset].format;
    options->bleed = PRESETS[preset].bleed;
    options->dpi = PRESET_DPI;
    options->quantities = options->wide_border = options->format == FORMAT_PNG;
    options->game_crafter = preset == PRESET_GAME_CRAFTER;
    if (options->layout == SHEET_PAGES) {
        PrintOptions last_used = {0};
        printer_file_read(&last_used);
        options->layout = last_used.layout;
    }
    // Someone who prints a few cards has the rest of the game already.
    const bool whole_game = print_choices_ticked(choices) == choices->deck->rules.card_count;
    options->reference = whole_game;
    options->cubes = whole_game && preset == PRESET_HOME;
    options->stickers = false;
    choices->set_aside = (PrintExtras){!whole_game, .cubes = !whole_game && preset == PRESET_HOME};
    options->hashed_names = true;
}

bool print_choices_match(const PrintChoices *choices, Preset preset) {
    const PrintOptions *options = &choices->options;
    if (options->format != PRESETS[preset].format) {
        return false;
    }
    if (options->format != FORMAT_PNG) {
        return !print_is_by_face(options);
    }
    return options->dpi == PRESET_DPI && fabs(options->bleed - PRESETS[preset].bleed) < 0.01 &&
           options->game_crafter == (preset == PRESET_GAME_CRAFTER);
}

void print_choices_tick_all(PrintChoices *choices, bool ticked) {
    choices->is_picking = !ticked;
    choices->is_exported = false;
    for (int card = 0; card < choices->deck->rules.card_count; card++) {
        choices->copies[card] = ticked ? choices->usual[card] : 0;
    }
    if (ticked) {
        choices->options.reference |= choices->set_aside.reference;
        choices->options.cubes |= choices->set_aside.cubes;
        choices->options.stickers |= choices->set_aside.stickers;
        choices->set_aside = (PrintExtras){0};
    }
}

void print_choices_begin_picking(PrintChoices *choices) {
    PrintOptions *options = &choices->options;
    print_choices_tick_all(choices, false);
    choices->set_aside.reference |= options->reference;
    choices->set_aside.cubes |= options->cubes;
    choices->set_aside.stickers |= options->stickers;
    options->reference = options->cubes = options->stickers = options->calibration = false;
}

void print_choices_pick(PrintChoices *choices, CardId card, const bool *others) {
    const bool is_whole =
        !choices->is_picking && print_choices_ticked(choices) == choices->deck->rules.card_count;
    if (is_whole || choices->is_exported) {
        print_choices_begin_picking(choices);
    }
    for (int each = 0; each < choices->deck->rules.card_count; each++) {
        const bool picked = each == card || (others != NULL && others[each]);
        choices->copies[each] = MAX(choices->copies[each], picked);
    }
}
