// Tabletop Simulator's saved object, in the save file format of Berserk Games' knowledge base.
#include "formats/json.h"
#include "print/export_run.h"
#include "words/narrate.h"

#include <string.h>

// A card's ID is its sheet's number times this, plus its cell.
enum { IDS_A_SHEET = 100, MODEL_IS_DICE = 2 };

// The game's own dice have a texture layout that is not documented, so the dice get a model of
// their own: a cube whose faces show the texture's three by two cells in order.
static const char DIE_MODEL[] =
    "o die\n"
    "v -0.4 -0.4 0.4\nv 0.4 -0.4 0.4\nv 0.4 0.4 0.4\nv -0.4 0.4 0.4\n"
    "v -0.4 -0.4 -0.4\nv 0.4 -0.4 -0.4\nv 0.4 0.4 -0.4\nv -0.4 0.4 -0.4\n"
    "vt 0 1\nvt 0.33333 1\nvt 0.66667 1\nvt 1 1\n"
    "vt 0 0.5\nvt 0.33333 0.5\nvt 0.66667 0.5\nvt 1 0.5\n"
    "vt 0 0\nvt 0.33333 0\nvt 0.66667 0\nvt 1 0\n"
    "vn 0 1 0\nvn 0 0 1\nvn 1 0 0\nvn -1 0 0\nvn 0 0 -1\nvn 0 -1 0\n"
    "f 4/5/1 3/6/1 7/2/1\nf 4/5/1 7/2/1 8/1/1\n"
    "f 1/6/2 2/7/2 3/3/2\nf 1/6/2 3/3/2 4/2/2\n"
    "f 2/7/3 6/8/3 7/4/3\nf 2/7/3 7/4/3 3/3/3\n"
    "f 5/9/4 1/10/4 4/6/4\nf 5/9/4 4/6/4 8/5/4\n"
    "f 6/10/5 5/11/5 8/7/5\nf 6/10/5 8/7/5 7/6/5\n"
    "f 5/11/6 6/12/6 2/8/6\nf 5/11/6 2/8/6 1/7/6\n";

static void add_url(cJSON *object, const char *key, const ExportRun *run, const char *file) {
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
    add_url(entry, "FaceURL", run, faces->file);
    add_url(entry, "BackURL", run, plan_page(run->plan, 2 * sheet + 1)->file);
    json_add_number(entry, "NumWidth", faces->columns);
    json_add_number(entry, "NumHeight", faces->rows);
    cJSON_AddFalseToObject(entry, "BackIsHidden");
    cJSON_AddTrueToObject(entry, "UniqueBack");
    json_add_number(entry, "Type", 0);
}

typedef enum { PILE_SUPPLY, PILE_RAISED, PILE_REFERENCE, PILE_COUNT } Pile;

// Cards that are only raised are kept out of the supply, which players shuffle.
static Pile pile_of(const Plan *plan, Piece piece) {
    if (piece == PIECE_REFERENCE) {
        return PILE_REFERENCE;
    }
    return plan->deck.infos[piece].count > 0 ? PILE_SUPPLY : PILE_RAISED;
}

static void add_card(cJSON *deck, const ExportRun *run, int sheet, int cell, double x) {
    const Piece piece = plan_piece(run->plan, plan_page(run->plan, 2 * sheet)->first + cell);
    const CardInfo *info = piece >= 0 ? &run->plan->deck.infos[piece] : NULL;
    const int id = (sheet + 1) * IDS_A_SHEET + cell;
    add_sheet(cJSON_GetObjectItem(deck, "CustomDeck"), run, sheet);
    for (int copy = 0; copy < (info != NULL ? run->plan->copies[piece] : DICE_SETS); copy++) {
        cJSON *card = add_object(cJSON_GetObjectItem(deck, "ContainedObjects"), "Card",
                                 info != NULL ? info->name : "Reference",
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

static void add_dice(cJSON *objects, const ExportRun *run, const Page *texture, const char *model) {
    const Deck *deck = &run->plan->deck;
    g_autofree char *name = g_strconcat(deck->dice[texture->die].label, " die", NULL);
    g_autofree char *description = narrate_die(deck, texture->die);
    for (int set = 0; set < DICE_SETS; set++) {
        cJSON *die = add_object(objects, "Custom_Model", name, description, 1.5 * (int)texture->die,
                                -3 - 1.5 * set);
        cJSON *mesh = cJSON_AddObjectToObject(die, "CustomMesh");
        add_url(mesh, "MeshURL", run, model);
        add_url(mesh, "DiffuseURL", run, texture->file);
        add_url(mesh, "ColliderURL", run, model);
        cJSON_AddTrueToObject(mesh, "Convex");
        json_add_number(mesh, "MaterialIndex", 0);
        json_add_number(mesh, "TypeIndex", MODEL_IS_DICE);
    }
}

bool export_saved_object(ExportRun *run) {
    const Plan *plan = run->plan;
    g_autofree char *model = g_strconcat(plan->stem, "-die.obj", NULL);
    g_autoptr(cJSON) save = cJSON_CreateObject();
    json_add_string(save, "SaveName", plan->deck.title);
    cJSON *objects = cJSON_AddArrayToObject(save, "ObjectStates");
    for (Pile pile = 0; pile < PILE_COUNT; pile++) {
        add_pile(objects, run, pile);
    }
    for (int page = (int)plan->pages->len - DIE_COUNT; page < (int)plan->pages->len; page++) {
        add_dice(objects, run, plan_page(plan, page), model);
    }
    g_autofree char *name = g_strconcat(plan->stem, ".json", NULL);
    g_autofree char *text = json_to_text(save);
    return export_add_file(run, model, DIE_MODEL, strlen(DIE_MODEL)) &&
           export_add_file(run, name, text, strlen(text));
}
