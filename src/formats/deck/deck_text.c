// Writes a deck back as the text of its two files.
#include "base/folders.h"
#include "base/text.h"
#include "formats/deck/deck_file.h"
#include "formats/deck/deck_terms.h"
#include "formats/ini.h"
#include "formats/sheet.h"
#include "model/deck_builder.h"

static void add_owned_cell(SheetRow *row, char *text) {
    sheet_add_cell(row, text != NULL ? text : "");
    g_free(text);
}

static char *number_unless(double value, double usual) {
    return value != usual ? text_from_number(value) : NULL;
}

char *deck_to_csv(const Deck *deck) {
    g_autoptr(Sheet) sheet = sheet_new(deck_column_keys);
    for (int id = 0; id < deck->rules.card_count; id++) {
        const Card *card = &deck->rules.cards[id];
        const CardInfo *info = &deck->infos[id];
        SheetRow *row = sheet_add_row(sheet);
        sheet_add_cell(row, info->name);
        add_owned_cell(row, text_from_number(info->count));
        add_owned_cell(row, deck_modes_to_text(card));
        add_owned_cell(row, deck_symbols_to_text(deck, &info->front));
        add_owned_cell(row, deck_symbols_to_text(deck, &info->back));
        sheet_add_cell(row, card->raises != CARD_NONE ? deck->infos[card->raises].name : "");
        add_owned_cell(row, number_unless(card->stack_bonus, 0));
        sheet_add_cell(row, card->rally ? "yes" : "");
        add_owned_cell(row, info->has_cost ? text_from_number(info->cost) : NULL);
        sheet_add_cell(row, info->text);
        add_owned_cell(row, g_strdup(info->art));
        add_owned_cell(row, number_unless(info->crop.x, 0.5));
        add_owned_cell(row, number_unless(info->crop.y, 0.5));
        add_owned_cell(row, number_unless(info->crop.zoom, 1));
        sheet_add_cell(row, info->rules);
    }
    return sheet_to_text(sheet);
}

static void set_colour(Ini *ini, const char *section, const char *key, Rgb colour) {
    g_autofree char *text = rgb_to_text(colour);
    ini_set(ini, section, key, text);
}

static void set_path(Ini *ini, const char *section, const char *key, const Deck *deck,
                     const char *path) {
    g_autofree char *written = folders_path_from(path, deck->folder);
    ini_set(ini, section, key, written);
}

static void write_style(Ini *ini, const Deck *deck) {
    g_autofree char *stack = text_from_number(deck->stack_limit);
    ini_set(ini, "deck", "title", deck->title);
    ini_set(ini, "deck", "stack", stack);
    ini_set(ini, "deck", "frame", deck->style.frame);
    set_path(ini, "deck", "layout", deck, deck->layout_path);
    set_colour(ini, "deck", "paper", deck->style.paper);
    set_colour(ini, "deck", "ink", deck->style.ink);
    set_colour(ini, "deck", "border", deck->style.border);
    set_colour(ini, "deck", "back", deck->style.back);
    ini_set(ini, "deck", "title_font", deck->style.title_font);
    ini_set(ini, "deck", "label_font", deck->style.label_font);
    ini_set(ini, "deck", "text_font", deck->style.text_font);
}

// A standard icon is left out, because its path differs from one installation to the next.
static void write_emblem(Ini *ini, const char *section, const Deck *deck, const Emblem *emblem,
                         const Emblem *standard) {
    ini_set(ini, section, "label", emblem->label);
    set_colour(ini, section, "colour", emblem->colour);
    if (g_strcmp0(emblem->icon_path, standard->icon_path) != 0) {
        set_path(ini, section, "icon", deck, emblem->icon_path);
    }
    ini_set(ini, section, "keep_colours", emblem->keeps_colours ? "yes" : NULL);
}

char *deck_to_ini(const Deck *deck) {
    g_autoptr(DeckRef) standard = &deck_builder_new(NULL)->deck;
    g_autoptr(Ini) ini = ini_parse("");
    const Dice *dice = &deck->rules.dice;
    write_style(ini, deck);
    for (Symbol symbol = 0; symbol < deck->symbol_count; symbol++) {
        g_autofree char *section = g_strconcat("symbol ", deck->symbols[symbol].key, NULL);
        write_emblem(ini, section, deck, &deck->symbols[symbol], &standard->symbols[symbol]);
        if (symbol >= SYMBOL_STANDARD_COUNT && symbols_have(dice->red | dice->blue, symbol)) {
            ini_set(ini, section, "die", symbols_have(dice->red, symbol) ? "red" : "blue");
        }
    }
    for (Die die = 0; die < DIE_COUNT; die++) {
        g_autofree char *section = g_strconcat("die ", die_key(die), NULL);
        write_emblem(ini, section, deck, &deck->dice[die], &standard->dice[die]);
        for (int face = 0; face < FACE_COUNT; face++) {
            g_autofree char *text = deck_face_to_text(deck, &dice->faces[die][face]);
            ini_set(ini, section, (const char[]){(char)('1' + face), '\0'}, text);
        }
    }
    return ini_to_text(ini);
}
