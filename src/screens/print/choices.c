#include "screens/print/choices.h"

#include "base/folders.h"
#include "base/input.h"
#include "base/output.h"
#include "base/text.h"
#include "formats/ini.h"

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
#define PRINTER_FILE "printer.ini"
#define SECTION "printer"

static Paper local_paper(void) {
    const char *locale = g_get_language_names()[0];
    const bool letter = g_regex_match_simple("_(US|CA|MX|PH|CL|CO|VE)", locale, 0, 0);
    return letter ? PAPER_LETTER : PAPER_A4;
}

static void recall_length(const Ini *ini, const char *key, double min, double max, double *points) {
    const char *text = ini_get(ini, SECTION, key);
    double mm = 0;
    if (text != NULL && text_parse_number(text, &mm) && mm >= min && mm <= max) {
        *points = mm * POINTS_PER_MM;
    }
}

static int recall_word(const Ini *ini, const char *key, const char *const *words, int otherwise) {
    const char *text = ini_get(ini, SECTION, key);
    const int index = text != NULL ? text_find_key(text, words) : -1;
    return index >= 0 ? index : otherwise;
}

static void recall_printer(PrintOptions *options) {
    g_autofree char *path = folders_user_path(FOLDER_CONFIG, PRINTER_FILE);
    g_autofree char *text = input_read_text(path, INI_MAX_BYTES, NULL);
    g_autoptr(Ini) ini = ini_parse(text != NULL ? text : "");
    options->paper = recall_word(ini, "paper", PAPER_KEYS, local_paper());
    options->layout = recall_word(ini, "layout", SHEET_LAYOUT_KEYS, options->layout);
    recall_length(ini, "margin", 0, PRINT_MAX_MARGIN_MM, &options->margin);
    recall_length(ini, "back_right", -PRINT_MAX_OFFSET_MM, PRINT_MAX_OFFSET_MM, &options->offset_x);
    recall_length(ini, "back_down", -PRINT_MAX_OFFSET_MM, PRINT_MAX_OFFSET_MM, &options->offset_y);
}

static void remember_length(Ini *ini, const char *key, double points) {
    g_autofree char *text = print_millimetres(points);
    ini_set(ini, SECTION, key, text);
}

void print_choices_remember(const PrintChoices *choices) {
    const PrintOptions *options = &choices->options;
    g_autoptr(Ini) ini = ini_parse("");
    ini_set(ini, SECTION, "paper", PAPER_KEYS[options->paper]);
    ini_set(ini, SECTION, "layout", SHEET_LAYOUT_KEYS[options->layout]);
    remember_length(ini, "margin", options->margin);
    remember_length(ini, "back_right", options->offset_x);
    remember_length(ini, "back_down", options->offset_y);
    g_autofree char *folder = folders_user_path(FOLDER_CONFIG, NULL);
    g_autofree char *path = folders_user_path(FOLDER_CONFIG, PRINTER_FILE);
    g_autofree char *text = ini_to_text(ini);
    // Only a convenience is lost if this fails.
    if (output_make_folder(folder, NULL)) {
        output_write_text(path, text, NULL);
    }
}

PrintChoices print_choices_new(const Deck *deck) {
    PrintChoices choices = {.options = print_options_default(deck, FORMAT_PDF),
                            .base_url = g_strdup("")};
    recall_printer(&choices.options);
    print_choices_follow(&choices, deck);
    print_choices_apply(&choices, PRESET_HOME);
    return choices;
}

void print_choices_clear(PrintChoices *choices) {
    deck_unref(choices->deck);
    g_free(choices->copies);
    g_free(choices->usual);
    g_free(choices->base_url);
}

void print_choices_follow(PrintChoices *choices, const Deck *deck) {
    const Deck *old = choices->deck;
    const bool edited = old != NULL && g_strcmp0(old->path, deck->path) == 0;
    int *usual = print_default_copies(deck);
    int *copies = g_new0(int, deck->rules.card_count);
    for (int card = 0; card < deck->rules.card_count; card++) {
        usual[card] = MAX(usual[card], 1);
        const CardId before = edited ? deck_find_card(old, deck->infos[card].name) : CARD_NONE;
        const bool changed =
            before != CARD_NONE && choices->copies[before] != choices->usual[before];
        copies[card] = changed ? choices->copies[before] : usual[card];
    }
    if (!edited || old->style.frame != deck->style.frame) {
        choices->options.frame = deck->style.frame;
    }
    g_free(choices->copies);
    g_free(choices->usual);
    choices->copies = copies;
    choices->usual = usual;
    choices->deck = deck_ref(deck);
    if (old != NULL) {
        deck_unref(old);
    }
}

void print_choices_set_format(PrintChoices *choices, ExportFormat format) {
    choices->options.format = format;
    choices->options.bleed = print_options_default(choices->deck, format).bleed;
}

static int ticked_count(const PrintChoices *choices) {
    int count = 0;
    for (int card = 0; card < choices->deck->rules.card_count; card++) {
        count += choices->copies[card] > 0;
    }
    return count;
}

void print_choices_apply(PrintChoices *choices, Preset preset) {
    PrintOptions *options = &choices->options;
    options->format = PRESETS[preset].format;
    options->bleed = PRESETS[preset].bleed;
    options->dpi = PRESET_DPI;
    // Someone who prints a few cards has the rest of the game already.
    const bool whole_game = ticked_count(choices) == choices->deck->rules.card_count;
    options->reference = whole_game;
    options->cubes = whole_game && preset == PRESET_HOME;
    options->stickers = false;
}

bool print_choices_match(const PrintChoices *choices, Preset preset) {
    const PrintOptions *options = &choices->options;
    return options->format == PRESETS[preset].format &&
           (options->format != FORMAT_PNG ||
            (options->dpi == PRESET_DPI && fabs(options->bleed - PRESETS[preset].bleed) < 0.01));
}

void print_choices_tick_all(PrintChoices *choices, bool ticked) {
    for (int card = 0; card < choices->deck->rules.card_count; card++) {
        choices->copies[card] = ticked ? choices->usual[card] : 0;
    }
}

void print_choices_only(PrintChoices *choices, CardId card) {
    PrintOptions *options = &choices->options;
    print_choices_tick_all(choices, false);
    choices->copies[card] = 1;
    options->reference = options->cubes = options->stickers = options->calibration = false;
}
