// Measures and draws one line of text, with SDL2_ttf or with Pango.
#include "media/typesetter_state.h"

#include "base/folders.h"
#include "media/canvas_state.h"
#include "paint/fonts.h"

#include <SDL_ttf.h>
#include <math.h>

enum { FONTS_MAX = 48, HALF_PIXEL_DPI = 36 };

static const struct {
    const char *file, *family;
    PangoWeight weight;
} TYPEFACES[] = {
    [TYPEFACE_REGULAR] = {"fonts/inter/Inter-Regular.otf", "Inter", PANGO_WEIGHT_NORMAL},
    [TYPEFACE_SEMIBOLD] = {"fonts/inter/Inter-SemiBold.otf", "Inter", PANGO_WEIGHT_SEMIBOLD},
    [TYPEFACE_BOLD] = {"fonts/inter/Inter-Bold.otf", "Inter", PANGO_WEIGHT_BOLD},
    [TYPEFACE_SERIF_BOLD] = {"fonts/vollkorn/Vollkorn-Bold.ttf", "Vollkorn", PANGO_WEIGHT_BOLD},
};

static void close_font(void *font) {
    TTF_CloseFont(font);
}

Cache *typefaces_open(void) {
    TTF_Init();
    return cache_new(FONTS_MAX, close_font);
}

void typefaces_close(Cache *fonts) {
    cache_free(fonts);
    TTF_Quit();
}

// NULL if its file is missing.
static TTF_Font *open_font(Typesetter *typesetter, TextFont font) {
    char key[48];
    g_snprintf(key, sizeof key, "%d %d %d", font.face, font.half_pixels, font.italic);
    TTF_Font *opened = cache_find(typesetter->fonts, key);
    if (opened) {
        return opened;
    }
    g_autofree char *path = folders_data_path(TYPEFACES[font.face].file);
    opened = TTF_OpenFontDPI(path, font.half_pixels, HALF_PIXEL_DPI, HALF_PIXEL_DPI);
    if (opened) {
        // Letters placed on whole pixels are unevenly spaced at small sizes.
        TTF_SetFontHinting(opened, TTF_HINTING_LIGHT_SUBPIXEL);
        TTF_SetFontStyle(opened, font.italic ? TTF_STYLE_ITALIC : TTF_STYLE_NORMAL);
        cache_add(typesetter->fonts, key, opened, 1);
    }
    return opened;
}

// SDL2_ttf lowers a whole line to make room for what rises above the font's ascent.
static bool may_stand_too_tall(TTF_Font *font, gunichar character) {
    int top = 0;
    TTF_GlyphMetrics32(font, character, NULL, NULL, NULL, &top, NULL);
    return g_unichar_ismark(character) || top > TTF_FontAscent(font);
}

// False if the text needs another font or more height, or has marks that change its direction.
static bool covers(TTF_Font *font, const char *text) {
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (character != '\n' &&
            (!TTF_GlyphIsProvided32(font, character) || !g_unichar_isprint(character) ||
             (character > 0x7f && may_stand_too_tall(font, character)))) {
            return false;
        }
    }
    return true;
}

void typeface_prepare(Typesetter *typesetter, TextBlock *block, const char *text) {
    TTF_Font *font = open_font(typesetter, block->font);
    block->by_pango = !font || !covers(font, text);
    block->ascent = font ? TTF_FontAscent(font) : block->font.half_pixels / 2;
    // SDL2_ttf rounds the descent towards the baseline.
    block->line_height =
        font ? block->ascent - TTF_FontDescent(font) + 1 : block->font.half_pixels * 5 / 8;
}

int typeface_line_gap(TextFont font) {
    return font.half_pixels / 14;
}

static PangoContext *context_new(void) {
    PangoContext *context = fonts_context_new();
    cairo_font_options_t *options =
        cairo_font_options_copy(pango_cairo_context_get_font_options(context));
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    return context;
}

PangoLayout *typesetter_layout_new(Typesetter *typesetter, TextFont font) {
    typesetter->pango = typesetter->pango ? typesetter->pango : context_new();
    PangoFontDescription *description = pango_font_description_new();
    pango_font_description_set_family_static(description, TYPEFACES[font.face].family);
    pango_font_description_set_weight(description, TYPEFACES[font.face].weight);
    pango_font_description_set_style(description,
                                     font.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_font_description_set_absolute_size(description, font.half_pixels * PANGO_SCALE / 2.0);
    PangoLayout *layout = pango_layout_new(typesetter->pango);
    pango_layout_set_font_description(layout, description);
    pango_font_description_free(description);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_spacing(layout, typeface_line_gap(font) * PANGO_SCALE);
    return layout;
}

static PangoLayout *line_layout(Typesetter *typesetter, TextFont font, const char *line) {
    PangoLayout *layout = typesetter_layout_new(typesetter, font);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    // An English sentence runs left to right, even if it starts with a Hebrew or Arabic name.
    pango_layout_set_auto_dir(layout, !strpbrk(line, "abcdefghijklmnopqrstuvwxyz"));
    pango_layout_set_text(layout, line, -1);
    return layout;
}

bool typeface_runs_right_to_left(Typesetter *typesetter, TextFont font, const char *text) {
    g_autoptr(PangoLayout) layout = line_layout(typesetter, font, text);
    return pango_layout_get_line_readonly(layout, 0)->resolved_dir == PANGO_DIRECTION_RTL;
}

int typeface_width(Typesetter *typesetter, const TextBlock *block, const char *line) {
    int width = 0;
    if (block->by_pango) {
        g_autoptr(PangoLayout) layout = line_layout(typesetter, block->font, line);
        pango_layout_get_pixel_size(layout, &width, NULL);
    } else {
        TTF_SizeUTF8(open_font(typesetter, block->font), line, &width, NULL);
    }
    return width;
}

// Other fonts keep the bundled one's baseline, and their letters may overhang its line.
static int overhang(const TextBlock *block) {
    return block->by_pango ? block->line_height / 2 : 0;
}

static Texture *line_texture(Typesetter *typesetter, Canvas *canvas, const TextBlock *block,
                             const TextLine *line) {
    if (block->by_pango) {
        const int margin = overhang(block);
        g_autoptr(PangoLayout) layout = line_layout(typesetter, block->font, line->text);
        cairo_t *cr =
            texture_begin_painting(line->width + 2 * margin, block->line_height + 2 * margin);
        cairo_set_source_rgb(cr, 1, 1, 1);
        cairo_move_to(cr, margin, margin + block->ascent);
        pango_cairo_show_layout_line(cr, pango_layout_get_line_readonly(layout, 0));
        return texture_add_painted(canvas, line->key, cr);
    }
    SDL_Surface *white = TTF_RenderUTF8_Blended(open_font(typesetter, block->font), line->text,
                                                (SDL_Color){255, 255, 255, 255});
    if (!white) {
        return texture_add(canvas, line->key, NULL, 0, 0, 0);
    }
    Texture *texture =
        texture_add(canvas, line->key, white->pixels, white->w, white->h, white->pitch);
    SDL_FreeSurface(white);
    return texture;
}

void typesetter_draw(Typesetter *typesetter, Canvas *canvas, const TextBlock *block,
                     const TextLine *line, Point corner, double angle, Colour colour) {
    Texture *texture = cache_find(canvas->textures, line->key);
    texture = texture ? texture : line_texture(typesetter, canvas, block, line);
    const double half = line->width / 2.0;
    const SDL_Rect part = {0, 0, texture->width, texture->height};
    SDL_Rect place = pixels_of((Rect){corner.x - overhang(block) + half * (cos(angle) - 1),
                                      corner.y - overhang(block) + half * sin(angle), 0, 0});
    place.w = part.w;
    place.h = part.h;
    canvas_copy(canvas, texture, part, place, angle, colour);
}
