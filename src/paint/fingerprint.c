// It follows the painter element by element, and takes in only what that would use. Fingerprints
// are stored, so a change to this file has every card printed again.
#include "paint/fingerprint.h"

#include "base/input.h"
#include "model/deck_files.h"
#include "model/layout_fields.h"
#include "model/markup.h"
#include "paint/card_parts.h"

#include <math.h>
#include <string.h>
#include <zlib.h>

// No larger picture or font is printed.
enum { FILE_MAX_BYTES = 64 << 20 };

struct Fingerprinter {
    Painter *painter;
    GHashTable *files; // from a path to the guint64 that stands for its bytes
    ElementStyle usual[ELEMENT_TYPE_COUNT];
    GChecksum *sum; // of the side in hand
};

Fingerprinter *fingerprinter_new(void) {
    Fingerprinter *print = g_new(Fingerprinter, 1);
    print->painter = painter_new();
    print->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    print->sum = g_checksum_new(G_CHECKSUM_SHA1);
    for (ElementType type = 0; type < ELEMENT_TYPE_COUNT; type++) {
        print->usual[type] = element_style_usual(type);
    }
    return print;
}

void fingerprinter_free(Fingerprinter *print) {
    painter_free(print->painter);
    g_hash_table_unref(print->files);
    g_checksum_free(print->sum);
    g_free(print);
}

static void add_text(Fingerprinter *print, const char *text) {
    g_checksum_update(print->sum, (const guchar *)text, (gssize)strlen(text) + 1);
}

static void add_integer(Fingerprinter *print, guint64 number) {
    const guint64 stored = GUINT64_TO_LE(number);
    g_checksum_update(print->sum, (const guchar *)&stored, sizeof stored);
}

static void add_number(Fingerprinter *print, double number) {
    add_integer(print, llround(number * 1e4));
}

static void add_numbers(Fingerprinter *print, const double *numbers, int count) {
    for (int i = 0; i < count; i++) {
        add_number(print, numbers[i]);
    }
}

// 0 if it cannot be read.
static guint64 file_sum(Fingerprinter *print, const char *path) {
    guint64 *sum = g_hash_table_lookup(print->files, path);
    if (sum == NULL) {
        sum = g_new0(guint64, 1);
        g_hash_table_insert(print->files, g_strdup(path), sum);
        g_autoptr(GBytes) bytes = input_read_bytes(path, FILE_MAX_BYTES, NULL);
        if (bytes != NULL) {
            const size_t size = g_bytes_get_size(bytes);
            *sum = (guint64)size << 32 | crc32_z(0, g_bytes_get_data(bytes, NULL), size);
        }
    }
    return *sum;
}

static void add_font(Fingerprinter *print, const Deck *deck, const char *written) {
    const DeckFont *font = deck_font(deck, written);
    g_autofree char *family = g_ascii_strdown(font->family, -1);
    guint64 files = 0;
    for (guint i = 0; i < font->files->len; i++) {
        files += file_sum(print, ((const FontFile *)font->files->pdata[i])->path);
    }
    add_text(print, family);
    add_integer(print, 2 * (guint64)font->weight + font->italic);
    add_integer(print, files);
}

static void add_rgb(Fingerprinter *print, Rgb colour) {
    add_numbers(print, (const double[]){colour.red, colour.green, colour.blue}, 3);
}

static void add_icon(Fingerprinter *print, const Emblem *emblem) {
    const guint64 icon = emblem->icon_path != NULL ? file_sum(print, emblem->icon_path) : 0;
    add_integer(print, icon != 0 ? icon : g_unichar_toupper(g_utf8_get_char(emblem->label)));
    add_integer(print, emblem->keeps_colours);
}

static void add_badge(Fingerprinter *print, const Emblem *emblem) {
    add_icon(print, emblem);
    add_rgb(print, emblem->colour);
}

typedef struct {
    double numbers[4 * FILL_MAX_COLOURS];
    int count;
} KeyNumbers;

static void push_colour(KeyNumbers *value, Colour colour) {
    const double parts[] = {colour.red, colour.green, colour.blue, colour.alpha};
    memcpy(value->numbers + value->count, parts, sizeof parts);
    value->count += 4;
}

// None for a key that names something, or that only places the element.
static KeyNumbers key_numbers(const ElementStyle *style, const LayoutKey *key) {
    const void *member = (const char *)style + key->offset;
    KeyNumbers value = {0};
    if (member == &style->grow || member == &style->min_height || member == &style->stretch) {
        return value;
    }
    if (key->kind == VALUE_LENGTH || key->kind == VALUE_NUMBER || key->kind == VALUE_CORNERS) {
        value.count = key->kind == VALUE_CORNERS ? 4 : 1;
        memcpy(value.numbers, member, value.count * sizeof(double));
    } else if (key->kind == VALUE_YES_NO) {
        value.numbers[value.count++] = *(const bool *)member;
    } else if (key->kind == VALUE_CHOICE) {
        value.numbers[value.count++] = *(const unsigned *)member;
    } else if (key->kind == VALUE_COLOUR) {
        push_colour(&value, *(const Colour *)member);
    }
    for (int i = 0; key->kind == VALUE_FILL && i < style->fill.count; i++) {
        push_colour(&value, style->fill.colours[i]);
    }
    return value;
}

// Keys at their usual value are left out, so that a new key changes no fingerprint.
static void add_style(Fingerprinter *print, ElementType type, const ElementStyle *style) {
    add_text(print, ELEMENT_TYPE_KEYS[type]);
    for (const LayoutKey *key = LAYOUT_KEYS; key < LAYOUT_KEYS + LAYOUT_KEY_COUNT; key++) {
        if (!layout_key_applies(key, type)) {
            continue;
        }
        const KeyNumbers own = key_numbers(style, key);
        const KeyNumbers usual = key_numbers(&print->usual[type], key);
        bool differs = own.count != usual.count;
        for (int i = 0; i < own.count; i++) {
            differs |= own.numbers[i] != usual.numbers[i];
        }
        if (differs) {
            add_text(print, key->name);
            add_numbers(print, own.numbers, own.count);
        }
    }
}

static void add_words(Fingerprinter *print, const CardJob *job, int element) {
    const Deck *deck = job->deck;
    const ElementStyle *style = &job->styles[element];
    const Template *template = element_template(&deck->layout->elements[element], "text");
    g_autofree char *words = template != NULL
                                 ? template_fill_undated(template, deck, job->id, style->markup)
                                 : g_strdup(style->text);
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    g_autofree char *plain = style->markup ? markup_read(words, deck, marks) : g_strdup(words);
    add_text(print, plain);
    add_font(print, deck, style->font);
    for (guint i = 0; i < marks->len; i++) {
        const Mark *mark = &g_array_index(marks, Mark, i);
        add_numbers(print, (const double[]){mark->kind, mark->start, mark->end}, 3);
        if (mark->kind == MARK_SYMBOL || mark->kind == MARK_DIE) {
            add_badge(print, &(mark->kind == MARK_DIE ? deck->dice : deck->symbols)[mark->item]);
        }
    }
}

static void add_art(Fingerprinter *print, const CardJob *job) {
    const CardInfo *info = job->info;
    if (info->art_path == NULL) {
        add_rgb(print, job->deck->dice[job->card->modes[0]].colour);
        add_icon(print, blazon_charge(job));
    } else if (file_sum(print, info->art_path) == 0) {
        add_text(print, info->art);
    } else {
        add_integer(print, file_sum(print, info->art_path));
        add_numbers(print, (const double[]){info->crop.x, info->crop.y, info->crop.zoom}, 3);
    }
}

static void add_badges(Fingerprinter *print, const CardJob *job, int element) {
    const ElementStyle *style = &job->styles[element];
    CardSpots spots = {0};
    element_add_spots(job, element, &spots);
    const bool labelled = job->deck->layout->elements[element].type == ELEMENT_SYMBOLS &&
                          symbols_have_labels(job, style, job->placed[element].area);
    for (int i = 0; i < spots.mode_count; i++) {
        add_badge(print, &job->deck->dice[spots.modes[i].die]);
    }
    for (int i = 0; i < spots.symbol_count; i++) {
        const Emblem *symbol = &job->deck->symbols[spots.symbols[i].symbol];
        add_badge(print, symbol);
        add_text(print, labelled ? symbol->label : "");
    }
    if (labelled) {
        add_font(print, job->deck, style->font);
    }
}

static void add_abilities(Fingerprinter *print, const CardJob *job, const char *font) {
    const Card *card = job->card;
    if (ability_count(card) > 0) {
        add_text(print, card->raises != CARD_NONE ? job->deck->infos[card->raises].name : "");
        add_integer(print, 2 * (guint64)card->stack_bonus + card->rally);
        add_font(print, job->deck, font);
    }
}

static void add_contents(Fingerprinter *print, const CardJob *job, int element) {
    const ElementStyle *style = &job->styles[element];
    switch (job->deck->layout->elements[element].type) {
    case ELEMENT_TEXT:
        add_words(print, job, element);
        break;
    case ELEMENT_PICTURE:
        add_integer(print, file_sum(print, deck_layout_file(job->deck, style->file)));
        break;
    case ELEMENT_ART:
        add_art(print, job);
        break;
    case ELEMENT_ATTACK:
    case ELEMENT_SYMBOLS:
        add_badges(print, job, element);
        break;
    case ELEMENT_ABILITIES:
        add_abilities(print, job, style->font);
        break;
    case ELEMENT_STRIP:
        add_text(print, job->info->name);
        add_font(print, job->deck, style->font);
        add_badges(print, job, element);
        add_abilities(print, job, style->label_font);
        break;
    case ELEMENT_SHAPE:
    case ELEMENT_TYPE_COUNT:
        break;
    }
}

static void add_side(Fingerprinter *print, CardJob *job) {
    const Layout *layout = job->deck->layout;
    const ElementStyle background =
        element_style_for(&layout->background, job->deck, job->id, job->strings);
    add_style(print, ELEMENT_SHAPE, &background);
    add_numbers(print,
                (const double[]){job->side, job->options.shape.width, job->options.shape.height,
                                 job->scale},
                4);
    card_job_place(job);
    for (int i = 0; i < layout->element_count; i++) {
        const Area area = job->placed[i].area;
        if (job->placed[i].shown && area.width > 0 && area.height > 0 &&
            job->styles[i].opacity > 0) {
            add_style(print, layout->elements[i].type, &job->styles[i]);
            add_numbers(print, (const double[]){area.x, area.y, area.width, area.height}, 4);
            add_contents(print, job, i);
        }
    }
}

// Leaves the sum ready for the next.
static guint64 finish(Fingerprinter *print) {
    g_autofree char *digits = g_strndup(g_checksum_get_string(print->sum), 2 * sizeof(guint64));
    g_checksum_reset(print->sum);
    return g_ascii_strtoull(digits, NULL, 16);
}

guint64 card_fingerprint(Fingerprinter *print, const Deck *deck, CardId card, CardSide side,
                         CardShape shape) {
    g_auto(CardJob) job =
        card_job_new(print->painter, deck, card, side, (CardOptions){.shape = shape});
    add_side(print, &job);
    return finish(print);
}

static void add_symbols(Fingerprinter *print, const Deck *deck, SymbolSet symbols,
                        void (*add)(Fingerprinter *, const Emblem *)) {
    add_integer(print, symbols_count(symbols));
    for (; symbols != 0; symbols &= symbols - 1) {
        add(print, &deck->symbols[symbols_first(symbols)]);
    }
}

guint64 dice_fingerprint(Fingerprinter *print, const Deck *deck) {
    for (Die die = 0; die < DIE_COUNT; die++) {
        add_rgb(print, deck->dice[die].colour);
        for (int i = 0; i < FACE_COUNT; i++) {
            const Face *face = &deck->rules.dice.faces[die][i];
            add_integer(print, 2 * (guint64)face->effect + face->if_outnumbering);
            add_symbols(print, deck, face->with, add_icon);
            add_symbols(print, deck, face->unless, add_badge);
            if (face->effect == EFFECT_HEAL || face->effect == EFFECT_AMBUSH) {
                add_icon(print, effect_emblem(deck, face->effect));
            }
        }
    }
    return finish(print) | 1;
}

guint64 reference_fingerprint(Fingerprinter *print, const Deck *deck, const char *words,
                              CardShape shape) {
    add_text(print, words);
    add_numbers(print, (const double[]){shape.width, shape.height}, 2);
    for (Symbol symbol = 0; symbol < deck->symbol_count; symbol++) {
        if (!symbol_is_idle(deck, symbol, CARD_BACK)) {
            add_badge(print, &deck->symbols[symbol]);
        }
    }
    return finish(print) | 1;
}
