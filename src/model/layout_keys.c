#include "model/layout_keys.h"

#include "base/text.h"

#include <string.h>

const char *const ELEMENT_TYPE_KEYS[] = {"text",    "picture",   "shape", "art", "attack",
                                         "symbols", "abilities", "strip", NULL};

enum {
    TEXT = 1 << ELEMENT_TEXT,
    PICTURE = 1 << ELEMENT_PICTURE,
    SHAPE = 1 << ELEMENT_SHAPE,
    ART = 1 << ELEMENT_ART,
    ATTACK = 1 << ELEMENT_ATTACK,
    SYMBOLS = 1 << ELEMENT_SYMBOLS,
    ABILITIES = 1 << ELEMENT_ABILITIES,
    STRIP = 1 << ELEMENT_STRIP,
    BADGES = ATTACK | SYMBOLS,
    FIGURES = PICTURE | SHAPE | ART,
    ALL = (1 << ELEMENT_TYPE_COUNT) - 1,
};

#define KEY(member, label, kind) #member, label, offsetof(ElementStyle, member), kind
#define CHOICES(...) .choices = ((const char *const[]){__VA_ARGS__, NULL})

// clang-format off
const LayoutKey LAYOUT_KEYS[] = {
    {KEY(text, "Text", VALUE_TEXT), TEXT, "",
     .help = "The words. {heading} stands for that cell of the card's row."},
    {KEY(file, "File", VALUE_FILE), PICTURE, "",
     .help = "A picture beside the deck. {heading} stands for that cell of the card's row."},
    {KEY(box, "Box", VALUE_BOX), ALL, "",
     "Left, top, width and height, in millimetres from the top left of the cut.", -1000, 1000, NULL},

    {KEY(font, "Font", VALUE_FONT), TEXT | SYMBOLS | ABILITIES | STRIP, "",
     .help = "A family, or a font file beside the deck. Left empty, it is the deck's."},
    {KEY(label_font, "Label font", VALUE_FONT), STRIP, "", .help = "The font of the abilities."},
    {KEY(size, "Size", VALUE_NUMBER), TEXT | SYMBOLS, "9", "In points.", 1, 500, NULL},
    {KEY(size, "Size", VALUE_NUMBER), STRIP, "15", "Of the name, in points.", 1, 500, NULL},
    {KEY(min_size, "Shrink to", VALUE_NUMBER), TEXT, "0",
     "The smallest size, below which the text is cut short.", 0, 500, NULL},
    {KEY(colour, "Colour", VALUE_COLOUR), TEXT | SYMBOLS | STRIP, "#201c1a",
     .help = "The colour of the words."},
    {KEY(colour, "Colour", VALUE_COLOUR), ABILITIES, "white", .help = "The colour of the words."},
    {KEY(weight, "Weight", VALUE_CHOICE), TEXT, "regular", "How heavy the letters are.",
     CHOICES("regular", "semibold", "bold")},
    {KEY(italic, "Italic", VALUE_YES_NO), TEXT, "no", .help = "Slants all the words."},
    {KEY(capitals, "Capitals", VALUE_YES_NO), TEXT, "no", .help = "Prints the words in capitals."},
    {KEY(align, "Align", VALUE_CHOICE), TEXT, "left", "Across the box.",
     CHOICES("left", "centre", "right")},
    {KEY(align, "Align", VALUE_CHOICE), BADGES | ABILITIES, "centre", "Across the box.",
     CHOICES("left", "centre", "right")},
    {KEY(valign, "Vertically", VALUE_CHOICE), TEXT, "top", "Down the box.",
     CHOICES("top", "middle", "bottom")},
    {KEY(valign, "Vertically", VALUE_CHOICE), BADGES, "middle", "Down the box.",
     CHOICES("top", "middle", "bottom")},
    {KEY(spacing, "Letter spacing", VALUE_NUMBER), TEXT, "0",
     "Extra room between letters, as a share of the size.", 0, 2, NULL},
    {KEY(leading, "Line spacing", VALUE_NUMBER), TEXT, "1.14",
     "From one line to the next, as a share of the size.", 0.5, 4, NULL},
    {KEY(markup, "Markup", VALUE_YES_NO), TEXT, "yes",
     .help = "Reads **bold**, *italic* and icons such as [shield]."},

    {KEY(modes, "Modes", VALUE_CHOICE), ATTACK, "all", "Which of the card's attack modes to show.",
     CHOICES("all", "first", "others")},
    {KEY(of, "Symbols of", VALUE_CHOICE), SYMBOLS, "this side", "Whose symbols to show.",
     CHOICES("this side", "front", "back")},
    {KEY(direction, "Direction", VALUE_CHOICE), BADGES, "across",
     "The way that they run when the box allows either.", CHOICES("across", "down")},
    {KEY(icon_size, "Icon size", VALUE_LENGTH), BADGES, "12",
     "In millimetres. They shrink from this to fit the box.", 1, 200, NULL},
    {KEY(gap, "Gap", VALUE_LENGTH), BADGES, "1",
     "Between neighbours, in millimetres, where there is room.", 0, 100, NULL},
    {KEY(badges, "Badges", VALUE_YES_NO), BADGES, "yes", .help = "Sets each icon on its badge."},
    {KEY(labels, "Labels", VALUE_YES_NO), SYMBOLS, "no",
     .help = "Names each symbol beneath it, where there is room."},

    {KEY(fit, "Fit", VALUE_CHOICE), PICTURE, "stretch", "How the picture fills the box.",
     CHOICES("stretch", "cover", "contain")},
    {KEY(tint, "Tint", VALUE_COLOUR), PICTURE | BADGES, "none",
     .help = "Paints the picture, or icons with no badge, in this one colour."},
    {KEY(emblem, "Emblem", VALUE_YES_NO), ART, "yes",
     .help = "Shows an emblem on a card that has no art."},
    {KEY(shape, "Shape", VALUE_CHOICE), FIGURES, "rectangle", "The outline, which also crops a picture.",
     CHOICES("rectangle", "ellipse", "circle", "diamond", "triangle", "hexagon", "star", "bevelled")},
    {KEY(corner, "Corners", VALUE_CORNERS), FIGURES | STRIP, "0",
     "Their radius in millimetres: one, or four clockwise from the top left.", 0, 200, NULL},
    {KEY(fill, "Fill", VALUE_FILL), FIGURES, "none", .help = "A colour, or several to blend."},
    {KEY(fill, "Fill", VALUE_FILL), ABILITIES, "#201c1a", .help = "A colour, or several to blend."},
    {KEY(fill, "Fill", VALUE_FILL), STRIP, "white", .help = "A colour, or several to blend."},
    {KEY(blend, "Blend", VALUE_CHOICE), FIGURES | ABILITIES | STRIP, "down",
     "How a fill of several colours runs.", CHOICES("down", "across", "bands")},
    {KEY(outline, "Outline", VALUE_COLOUR), ALL, "none", .help = "The colour of a line round it."},
    {KEY(outline_width, "Outline width", VALUE_LENGTH), ALL, "0.25", "In millimetres.", 0, 50, NULL},

    {KEY(opacity, "Opacity", VALUE_NUMBER), ALL, "1", "From 0, unseen, to 1, solid.", 0, 1, NULL},
    {KEY(turn, "Turn", VALUE_NUMBER), ALL, "0", "Degrees clockwise about its middle.", -360, 360, NULL},
    {KEY(bleed, "Bleed", VALUE_YES_NO), FIGURES | STRIP, "yes",
     .help = "Where it reaches the cut, it runs on into the bleed."},
    {KEY(when, "Show when", VALUE_CONDITION), ALL, "",
     .help = "A heading whose cell must hold something, or a test such as rarity = rare."},
    {KEY(unless, "Hide when", VALUE_CONDITION), ALL, "",
     .help = "A heading or a test that hides the element."},
    {KEY(anchor, "Anchor", VALUE_CHOICES), ALL, "",
     "The edges that it keeps to on a card of another size.",
     CHOICES("left", "centre", "right", "top", "middle", "bottom")},
    {KEY(in_column, "In column", VALUE_NAME), ALL, "",
     .help = "Elements that give the same name are stacked, and empty ones collapse."},
    {KEY(stretch, "Stretch", VALUE_YES_NO), ALL, "no",
     .help = "Takes the room that the rest of its column leaves."},
    {KEY(min_height, "Keep height", VALUE_LENGTH), ALL, "0",
     "The height in millimetres that a stretching element keeps.", 0, 1000, NULL},
    {KEY(grow, "Grow to", VALUE_LENGTH), TEXT | SYMBOLS, "0",
     "The height in millimetres that it may reach to hold its contents.", 0, 1000, NULL},
    {KEY(follow, "Follow", VALUE_NAME), ALL, "",
     .help = "Another element, with whose edges it moves and with which it hides."},
};
// clang-format on

const int LAYOUT_KEY_COUNT = G_N_ELEMENTS(LAYOUT_KEYS);

bool layout_key_applies(const LayoutKey *key, ElementType type) {
    return (key->types & 1U << type) != 0;
}

static const LayoutKey *find_spelt(ElementType type, const char *name) {
    for (int i = 0; i < LAYOUT_KEY_COUNT; i++) {
        if (layout_key_applies(&LAYOUT_KEYS[i], type) && strcmp(LAYOUT_KEYS[i].name, name) == 0) {
            return &LAYOUT_KEYS[i];
        }
    }
    return NULL;
}

const LayoutKey *layout_key_find(ElementType type, const char *name) {
    g_autofree char *spelt = g_strdelimit(text_fold(name), " -", '_');
    return find_spelt(type, strcmp(spelt, "color") == 0 ? "colour" : spelt);
}

static gpointer read_usual_styles(gpointer unused G_GNUC_UNUSED) {
    static ElementStyle styles[ELEMENT_TYPE_COUNT];
    for (ElementType type = 0; type < ELEMENT_TYPE_COUNT; type++) {
        styles[type] = (ElementStyle){.text = "", .font = "", .label_font = "", .file = ""};
        for (int i = 0; i < LAYOUT_KEY_COUNT; i++) {
            if (layout_key_applies(&LAYOUT_KEYS[i], type)) {
                element_style_set(&styles[type], &LAYOUT_KEYS[i], LAYOUT_KEYS[i].usual);
            }
        }
    }
    return styles;
}

ElementStyle element_style_usual(ElementType type) {
    static GOnce once = G_ONCE_INIT;
    const ElementStyle *styles = g_once(&once, read_usual_styles, NULL);
    return styles[type];
}
