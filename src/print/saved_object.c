// Tabletop Simulator's saved object, in the save file format of Berserk Games' knowledge base.
#include "formats/json.h"
#include "print/export_run.h"
#include "print/tabletop.h"
#include "words/narrate.h"

#include <string.h>

// A card's ID is its sheet's number times this, plus its cell.
enum { IDS_A_SHEET = 100, DICE_TYPE_SIX_SIDED = 1 };

// The address of a page's image, by the name that it was written under.
static void add_url(cJSON *object, const char *key, const ExportRun *run, int page) {
    g_autofree char *file = g_path_get_basename(run->paths->pdata[page]);
    const char *base = run->target->base_url;
    g_autofree char *url = NULL;
    if (base != NULL) {
        g_autofree char *escaped = g_uri_escape_string(file, NULL, FALSE);
        url = g_strconcat(base, g_str_has_suffix(base, "/") ? "" : "/", escaped, NULL);
    } else {
        // The game takes what follows as a plain path, without escapes.
        g_autofree char *folder = g_canonicalize_filename(run->target->path, NULL);
        g_autofree char *path = g_build_filename(folder, file, NULL);
        url = g_strconcat(path[0] == '/' ? "file://" : "file:///", path, NULL);
    }
    json_add_string(object, key, url);
}

// The game reads [b], [ff0000] and the like as formatting; a zero-width space makes them text.
static void add_plain_text(cJSON *object, const char *key, const char *text) {
    static GRegex *tag = NULL;
    if (g_once_init_enter(&tag)) {
        g_once_init_leave(&tag, g_regex_new("\\[(?=(/?([biusc]|su[bp]|url[^]]*)|-|[0-9a-f]{2,8})])",
                                            G_REGEX_CASELESS, 0, NULL));
    }
    g_autofree char *plain = g_regex_replace_literal(tag, text, -1, 0, "[\u200b", 0, NULL);
    json_add_string(object, key, plain);
}

static cJSON *add_object(cJSON *list, const char *kind, const char *name, const char *description,
                         double x, double z) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(list, object);
    json_add_string(object, "Name", kind);
    static const char *const KEYS[] = {"posX", "posY",   "posZ",   "rotX",  "rotY",
                                       "rotZ", "scaleX", "scaleY", "scaleZ"};
    const double values[] = {x, 1.5, z, 0, 180, 0, 1, 1, 1};
    cJSON *transform = cJSON_AddObjectToObject(object, "Transform");
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        json_add_number(transform, KEYS[i], values[i]);
    }
    add_plain_text(object, "Nickname", name);
    add_plain_text(object, "Description", description);
    cJSON *tint = cJSON_AddObjectToObject(object, "ColorDiffuse");
    json_add_number(tint, "r", 1);
    json_add_number(tint, "g", 1);
    json_add_number(tint, "b", 1);
    return object;
}

// A sheet is two pages of the plan: its faces, then its backs.
static void add_sheet(cJSON *sheets, const ExportRun *run, int sheet) {
    char key[16];
    g_snprintf(key, sizeof key, "%d", sheet + 1);
    if (cJSON_HasObjectItem(sheets, key)) {
        return;
    }
    const Page *faces = plan_page(run->plan, 2 * sheet);
    cJSON *entry = cJSON_AddObjectToObject(sheets, key);
    add_url(entry, "FaceURL", run, 2 * sheet);
    add_url(entry, "BackURL", run, 2 * sheet + 1);
    json_add_number(entry, "NumWidth", faces->columns);
    json_add_number(entry, "NumHeight", faces->rows);
    cJSON_AddFalseToObject(entry, "BackIsHidden");
    cJSON_AddTrueToObject(entry, "UniqueBack");
    json_add_number(entry, "Type", 0);
}

typedef enum { PILE_SUPPLY, PILE_RAISED, PILE_REFERENCE, PILE_COUNT } Pile;

// Cards that are only raised are kept out of the supply, which players shuffle.
static Pile pile_of(const Plan *plan, Piece piece) {
    if (piece <= PIECE_REFERENCE) {
        return PILE_REFERENCE;
    }
    return plan->deck.infos[piece].count > 0 ? PILE_SUPPLY : PILE_RAISED;
}

static void add_card(cJSON *deck, const ExportRun *run, int sheet, int cell, double x) {
    const Piece piece = plan_piece(run->plan, plan_page(run->plan, 2 * sheet)->first + cell);
    const CardInfo *info = piece >= 0 ? &run->plan->deck.infos[piece] : NULL;
    g_autofree char *name = plan_piece_name(run->plan, piece);
    const int id = (sheet + 1) * IDS_A_SHEET + cell;
    add_sheet(cJSON_GetObjectItem(deck, "CustomDeck"), run, sheet);
    for (int copy = 0; copy < (info != NULL ? run->plan->copies[piece] : DICE_SETS); copy++) {
        cJSON *card = add_object(cJSON_GetObjectItem(deck, "ContainedObjects"), "Card", name,
                                 info != NULL ? info->text : "", x, 0);
        json_add_number(card, "CardID", id);
        // A support lies face down, and everyone may know what it is.
        cJSON_AddFalseToObject(card, "HideWhenFaceDown");
        cJSON_AddTrueToObject(card, "Hands");
        cJSON_AddItemToArray(cJSON_GetObjectItem(deck, "DeckIDs"), json_number(id));
    }
}

static void add_pile(cJSON *objects, const ExportRun *run, Pile pile) {
    const Plan *plan = run->plan;
    const char *const names[] = {plan->deck.title, "Raised cards", "Reference cards"};
    const double x = 3.5 * (int)pile;
    cJSON *deck = add_object(objects, "DeckCustom", names[pile], "", x, 0);
    cJSON_AddArrayToObject(deck, "DeckIDs");
    cJSON_AddObjectToObject(deck, "CustomDeck");
    cJSON *cards = cJSON_AddArrayToObject(deck, "ContainedObjects");
    for (int sheet = 0; plan_page(plan, 2 * sheet)->kind == PAGE_CARD_GRID; sheet++) {
        const Page *page = plan_page(plan, 2 * sheet);
        for (int cell = 0; cell < page->count; cell++) {
            if (pile_of(plan, plan_piece(plan, page->first + cell)) == pile) {
                add_card(deck, run, sheet, cell, x);
            }
        }
    }
    // The game has no deck of one card.
    const int count = cJSON_GetArraySize(cards);
    if (count == 1) {
        cJSON *card = cJSON_DetachItemFromArray(cards, 0);
        cJSON_AddItemToObject(card, "CustomDeck", cJSON_DetachItemFromObject(deck, "CustomDeck"));
        cJSON_AddItemToArray(objects, card);
    }
    if (count <= 1) {
        cJSON_Delete(cJSON_DetachItemViaPointer(objects, deck));
    }
}

// The game shows the value whose rotation is nearest to the die's own.
static void add_rotation_values(cJSON *object, const Deck *deck, Die die) {
    cJSON *list = cJSON_AddArrayToObject(object, "RotationValues");
    for (int face = 0; face < FACE_COUNT; face++) {
        g_autofree char *effect = narrate_face(deck, &deck->rules.dice.faces[die][face]);
        g_autofree char *value = g_strdup_printf("%d: %s", face + 1, effect);
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddItemToArray(list, entry);
        add_plain_text(entry, "Value", value);
        cJSON *rotation = cJSON_AddObjectToObject(entry, "Rotation");
        json_add_number(rotation, "x", TABLETOP_FACES[face].turn_x);
        json_add_number(rotation, "y", 0);
        json_add_number(rotation, "z", TABLETOP_FACES[face].turn_z);
    }
}

static void add_dice(cJSON *objects, const ExportRun *run, int texture) {
    const Deck *deck = &run->plan->deck;
    const Die die = plan_page(run->plan, texture)->die;
    g_autofree char *name = g_strconcat(deck->dice[die].label, " die", NULL);
    g_autofree char *description = narrate_die(deck, die);
    for (int set = 0; set < DICE_SETS; set++) {
        cJSON *object =
            add_object(objects, "Custom_Dice", name, description, 1.5 * (int)die, -3 - 1.5 * set);
        cJSON *image = cJSON_AddObjectToObject(object, "CustomImage");
        add_url(image, "ImageURL", run, texture);
        json_add_number(cJSON_AddObjectToObject(image, "CustomDice"), "Type", DICE_TYPE_SIX_SIDED);
        add_rotation_values(object, deck, die);
    }
}

bool export_saved_object(ExportRun *run) {
    const Plan *plan = run->plan;
    g_autoptr(cJSON) save = cJSON_CreateObject();
    json_add_string(save, "SaveName", plan->deck.title);
    cJSON *objects = cJSON_AddArrayToObject(save, "ObjectStates");
    for (Pile pile = 0; pile < PILE_COUNT; pile++) {
        add_pile(objects, run, pile);
    }
    for (int page = (int)plan->pages->len - DIE_COUNT; page < (int)plan->pages->len; page++) {
        add_dice(objects, run, page);
    }
    g_autofree char *name = g_strconcat(plan->stem, ".json", NULL);
    g_autofree char *text = json_to_text(save);
    return export_add_file(run, name, text, strlen(text));
}
