// The edits that change the INI file.
#include "state/deck/deck_edit.h"

#include "base/text.h"
#include "state/deck/deck_history.h"
#include "state/deck/deck_layout.h"

const Emblem *deck_emblem(const Deck *deck, EmblemId id) {
    return id.is_die ? &deck->dice[id.index] : &deck->symbols[id.index];
}

char *deck_emblem_section(const Deck *deck, EmblemId id) {
    return g_strconcat(id.is_die ? "die " : "symbol ", deck_emblem(deck, id)->key, NULL);
}

static void set_entry(DeckDocument *document, const char *section, const char *key,
                      const char *value) {
    const char *wanted = value != NULL && !text_is_blank(value) ? value : NULL;
    if (g_strcmp0(ini_get(document->ini, section, key), wanted) != 0) {
        ini_set(step_change_ini(document), section, key, wanted);
    }
}

void deck_edit_setting(DeckDocument *document, const char *section, const char *key,
                       const char *value) {
    g_autofree char *label = g_strdup_printf("change %s of %s", key, section);
    step_begin(document, g_strdelimit(label, "_", ' '), CARD_NONE);
    set_entry(document, section, key, value);
    step_end(document, STEP_CONTINUOUS);
}

void deck_edit_ini_line(DeckDocument *document, int index, const char *text) {
    g_autofree char *layout = g_strdup(deck_layout_setting(document->ini));
    step_begin(document, "fix a setting", CARD_NONE);
    ini_replace_line(step_change_ini(document), index, text);
    // The text of one layout must not be saved over another.
    if (g_strcmp0(layout, deck_layout_setting(document->ini)) != 0) {
        step_replace_layout(document, NULL);
    }
    step_end(document, STEP_SINGLE);
}

// A standard face needs no line.
static void set_face(DeckDocument *document, Die die, int index, Face face) {
    if (face.effect == EFFECT_BLANK) {
        face = (Face){.effect = EFFECT_BLANK};
    }
    g_autofree char *section = deck_emblem_section(document->deck, EMBLEM_OF_DIE(die));
    g_autofree char *key = text_from_number(index + 1);
    g_autofree char *text = deck_face_to_text(document->deck, &face);
    const bool is_standard = deck_faces_equal(&face, &dice_standard()->faces[die][index]);
    set_entry(document, section, key, is_standard ? NULL : text);
}

void deck_edit_face(DeckDocument *document, Die die, int index, Face face) {
    step_begin(document, "change a die face", CARD_NONE);
    set_face(document, die, index, face);
    step_end(document, STEP_SINGLE);
}

// Writes every list and face that has the symbol afresh, in keys, with or without it.
static void rewrite_symbol(DeckDocument *document, Symbol symbol, bool keep) {
    const Rules *rules = &document->deck->rules;
    for (int card = 0; card < rules->card_count; card++) {
        if (symbols_have(rules->cards[card].front, symbol)) {
            step_set_symbol(document, card, COLUMN_FRONT, symbol, keep);
        }
        if (symbols_have(rules->cards[card].back, symbol)) {
            step_set_symbol(document, card, COLUMN_BACK, symbol, keep);
        }
    }
    const SymbolSet kept = keep ? ~(SymbolSet)0 : ~SYMBOL_BIT(symbol);
    for (int i = 0; i < DIE_COUNT * FACE_COUNT; i++) {
        Face face = rules->dice.faces[i / FACE_COUNT][i % FACE_COUNT];
        if (symbols_have(face.with | face.unless, symbol)) {
            // A face that needed only this symbol never worked without it.
            face.effect = face.with != 0 && (face.with & kept) == 0 ? EFFECT_BLANK : face.effect;
            face.with &= kept;
            face.unless &= kept;
            set_face(document, i / FACE_COUNT, i % FACE_COUNT, face);
        }
    }
}

static void rewrite_mode(DeckDocument *document, Die mode) {
    const Rules *rules = &document->deck->rules;
    for (int card = 0; card < rules->card_count; card++) {
        if (card_has_mode(&rules->cards[card], mode)) {
            g_autofree char *text = deck_modes_to_text(&rules->cards[card]);
            step_set_field(document, card, COLUMN_ATTACK, text);
        }
    }
}

void deck_edit_label(DeckDocument *document, EmblemId id, const char *label) {
    const Emblem *emblem = deck_emblem(document->deck, id);
    g_autofree char *section = deck_emblem_section(document->deck, id);
    g_autofree char *step = g_strconcat("change label of ", section, NULL);
    step_begin(document, step, CARD_NONE);
    if (!text_same(emblem->label, emblem->key)) {
        if (id.is_die) {
            rewrite_mode(document, id.index);
        } else {
            rewrite_symbol(document, id.index, true);
        }
    }
    set_entry(document, section, "label", label);
    step_end(document, STEP_CONTINUOUS);
}

Symbol deck_edit_add_symbol(DeckDocument *document, const char *name, Problems *problems) {
    g_autofree char *key = text_fold(name);
    if (deck_find_symbol(document->deck, name) != SYMBOL_NONE) {
        problems_error(problems, NOWHERE, "a symbol has this name already; choose another");
        return SYMBOL_NONE;
    }
    if (!deck_check_symbol_name(document->deck, name, NOWHERE, problems)) {
        return SYMBOL_NONE;
    }
    g_autofree char *section = g_strconcat("symbol ", key, NULL);
    step_begin(document, "add a symbol", CARD_NONE);
    set_entry(document, section, "label", name);
    step_end(document, STEP_SINGLE);
    return deck_find_symbol(document->deck, key);
}

void deck_edit_delete_symbol(DeckDocument *document, Symbol symbol) {
    g_autofree char *section = deck_emblem_section(document->deck, EMBLEM_OF_SYMBOL(symbol));
    step_begin(document, "delete the symbol", CARD_NONE);
    rewrite_symbol(document, symbol, false);
    ini_remove_section(step_change_ini(document), section);
    step_end(document, STEP_SINGLE);
}
