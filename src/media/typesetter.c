// Breaks text into lines, and cuts short what does not fit.
#include "media/typesetter_state.h"

enum {
    CACHE_BYTES = 4 << 20,
    BLOCK_COST = 512,
    COST_PER_BYTE = 6,
    LINE_BYTES_MAX = 2000, // more than any window shows on one line
    LETTERS_PER_EM_MAX = 6,
};

// Text while it is being broken into lines. Places in it count characters.
typedef struct {
    Typesetter *typesetter;
    TextBlock *block;
    gunichar *characters;
    PangoLogAttr *breaks;
    int length;
    int width;
} LineBreaker;

static void line_clear(void *pointer) {
    TextLine *line = pointer;
    g_free(line->text);
    g_free(line->key);
}

static void block_free(void *block) {
    g_array_unref(((TextBlock *)block)->lines);
    g_free(block);
}

Typesetter *typesetter_new(void) {
    Typesetter *typesetter = g_new(Typesetter, 1);
    *typesetter = (Typesetter){.fonts = typefaces_open(),
                               .blocks = cache_new(CACHE_BYTES, block_free),
                               .key = g_string_new("")};
    return typesetter;
}

void typesetter_free(Typesetter *typesetter) {
    g_string_free(typesetter->key, TRUE);
    g_clear_object(&typesetter->pango);
    cache_free(typesetter->blocks);
    typefaces_close(typesetter->fonts);
    g_free(typesetter);
}

// Takes the text.
static void add_line(Typesetter *typesetter, TextBlock *block, char *text) {
    const TextFont font = block->font;
    const TextLine line = {
        .text = text,
        .width = typeface_width(typesetter, block, text),
        .top = block->lines->len > 0 ? block->height + typeface_line_gap(font) : 0,
        .key = g_strdup_printf("text %d %d %d %d %s", font.face, font.half_pixels, font.italic,
                               block->by_pango, text)};
    g_array_append_val(block->lines, line);
    block->width = MAX(block->width, line.width);
    block->height = line.top + block->line_height;
}

// Without the spaces at its end.
static char *slice(const LineBreaker *breaker, int start, int end, const char *suffix) {
    g_autofree char *text =
        g_ucs4_to_utf8(breaker->characters + start, end - start, NULL, NULL, NULL);
    return g_strconcat(g_strchomp(text), suffix, NULL);
}

static bool fits(const LineBreaker *breaker, int start, int end, const char *suffix) {
    g_autofree char *text = slice(breaker, start, end, suffix);
    return breaker->width == TEXT_UNLIMITED ||
           typeface_width(breaker->typesetter, breaker->block, text) <= breaker->width;
}

// The furthest place up to `end` that fits and does not part a letter from its accents.
static int furthest_fit(const LineBreaker *breaker, int start, int end, const char *suffix) {
    if (breaker->width != TEXT_UNLIMITED) {
        const int ems = 2 * breaker->width / breaker->block->font.half_pixels + 1;
        end = MIN(end, start + ems * LETTERS_PER_EM_MAX);
    }
    int low = fits(breaker, start, end, suffix) ? end : start;
    while (end - low > 1) {
        const int middle = (low + end) / 2;
        if (fits(breaker, start, middle, suffix)) {
            low = middle;
        } else {
            end = middle;
        }
    }
    while (low > start && !breaker->breaks[low].is_cursor_position) {
        low--;
    }
    return low;
}

// Between words if it can be, and never before the first character.
static int wrapping_place(const LineBreaker *breaker, int start, int end) {
    const int furthest = furthest_fit(breaker, start, end, "");
    int place = furthest;
    while (place > start && place < end && !breaker->breaks[place].is_line_break) {
        place--;
    }
    if (place > start) {
        return place;
    }
    for (place = MAX(furthest, start + 1);
         place < end && !breaker->breaks[place].is_cursor_position;) {
        place++;
    }
    return MIN(place, end);
}

static void break_lines(LineBreaker *breaker, int height) {
    TextBlock *block = breaker->block;
    const int pitch = block->line_height + typeface_line_gap(block->font);
    for (int start = 0, end = -1; start <= breaker->length && !block->cut_short;) {
        for (end = MAX(end, start); end < breaker->length && breaker->characters[end] != '\n';) {
            end++;
        }
        int stop = wrapping_place(breaker, start, end);
        const bool is_last = height != TEXT_UNLIMITED &&
                             (int)(block->lines->len + 1) * pitch + block->line_height > height;
        block->cut_short = is_last && stop < breaker->length;
        stop = block->cut_short ? furthest_fit(breaker, start, end, "…") : stop;
        add_line(breaker->typesetter, block,
                 slice(breaker, start, stop, block->cut_short ? "…" : ""));
        start = stop + (stop == end);
    }
}

static TextBlock *block_new(Typesetter *typesetter, const char *text, TextFont font,
                            TextRoom room) {
    g_autofree char *repaired = g_utf8_make_valid(
        text, (gssize)(room.wrap ? strlen(text) : MIN(strlen(text), LINE_BYTES_MAX)));
    g_autoptr(GString) valid = g_string_new(repaired);
    g_string_replace(valid, "\r\n", "\n", 0);
    g_strdelimit(valid->str, room.wrap ? "\r\t" : "\r\t\n", ' ');
    TextBlock *block = g_new(TextBlock, 1);
    *block = (TextBlock){.font = font, .lines = g_array_new(FALSE, FALSE, sizeof(TextLine))};
    typeface_prepare(typesetter, block, valid->str);
    g_array_set_clear_func(block->lines, line_clear);
    if (!room.wrap && room.width == TEXT_UNLIMITED) {
        add_line(typesetter, block, g_strdup(valid->str));
        return block;
    }
    glong length = 0;
    g_autofree gunichar *characters = g_utf8_to_ucs4_fast(valid->str, -1, &length);
    g_autofree PangoLogAttr *breaks = g_new0(PangoLogAttr, length + 1);
    pango_get_log_attrs(valid->str, -1, -1, pango_language_from_string("en"), breaks,
                        (int)length + 1);
    break_lines(&(LineBreaker){typesetter, block, characters, breaks, (int)length, room.width},
                room.wrap ? room.height : 0);
    block->right_to_left = block->by_pango && block->lines->len > 1 &&
                           typeface_runs_right_to_left(
                               typesetter, font, g_array_index(block->lines, TextLine, 0).text);
    return block;
}

static const char *block_key(Typesetter *typesetter, const char *text, TextFont font,
                             TextRoom room) {
    const int numbers[] = {(int)font.face, font.half_pixels, font.italic,
                           room.wrap,      room.width + 1,   room.height + 1};
    GString *key = g_string_truncate(typesetter->key, 0);
    // Hexadecimal, lowest digit first: printf would cost more than the look-up.
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        for (guint rest = (guint)numbers[i]; rest; rest >>= 4) {
            g_string_append_c(key, (char)('a' + (rest & 15)));
        }
        g_string_append_c(key, ' ');
    }
    return g_string_append(key, text)->str;
}

const TextBlock *typesetter_set(Typesetter *typesetter, const char *text, TextFont font,
                                TextRoom room) {
    const char *key = block_key(typesetter, text, font, room);
    TextBlock *block = cache_find(typesetter->blocks, key);
    if (!block) {
        block = block_new(typesetter, text, font, room);
        cache_add(typesetter->blocks, key, block, BLOCK_COST + COST_PER_BYTE * strlen(text));
    }
    return block;
}
