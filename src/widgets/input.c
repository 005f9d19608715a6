// Keys, the wheel and the clipboard: who may take the event of this pass.
#include "widgets/keyboard.h"
#include "widgets/state.h"

#include <SDL_clipboard.h>
#include <SDL_keyboard.h>

static const double TYPE_AHEAD_SECONDS = 1.2;

bool input_is_live(const Ui *ui) {
    return ui->context.layer == ui->top_layer;
}

bool input_take(Ui *ui, InputKind kind) {
    if (ui->input.kind != kind || !input_is_live(ui) || ui->context.disabled) {
        return false;
    }
    ui->input.kind = INPUT_NONE;
    return true;
}

bool input_take_key(Ui *ui, Key key) {
    return key && ui->input.key == key && input_take(ui, INPUT_KEY);
}

bool key_activates(Key key) {
    return key == SDLK_RETURN || key == SDLK_SPACE;
}

bool key_presses_focus(const Ui *ui, Key key) {
    const bool left = key == SDLK_RETURN && (ui->focus.traits & TRAIT_LEAVES_ENTER);
    return key_activates(key) && focus_is_shown(ui) && !left;
}

static bool focus_uses_key(const Ui *ui, Key key) {
    const Traits traits = ui->focus.traits;
    if (traits & TRAIT_TEXT) {
        return typing_uses_key(&ui->typing, key);
    }
    if (key == SDLK_LEFT || key == SDLK_RIGHT) {
        return traits & TRAIT_ARROWS_X;
    }
    if (key == SDLK_UP || key == SDLK_DOWN) {
        return traits & TRAIT_ARROWS_Y;
    }
    if (traits & TRAIT_DIGITS) {
        return (key >= '0' && key <= '9') || key == '-' || key == '+' || key == SDLK_BACKSPACE;
    }
    return key_presses_focus(ui, key);
}

bool ui_key(Ui *ui, Key key) {
    return ui->input.kind == INPUT_KEY && !focus_uses_key(ui, key) && input_take_key(ui, key);
}

bool ui_any_key(const Ui *ui) {
    const Key key = ui->input.key & ~(Key)KEY_SHIFT;
    const bool moves_focus = key == SDLK_TAB || (key >= SDLK_RIGHT && key <= SDLK_UP);
    return ui->input.kind == INPUT_KEY && input_is_live(ui) && !focus_uses_key(ui, key) &&
           !(key & KEY_MODIFIERS) && !moves_focus && !(key >= SDLK_F1 && key <= SDLK_F12);
}

static const char *bare_key_name(Key key) {
    static const struct {
        Key key;
        const char *name;
    } NAMES[] = {{SDLK_LEFT, "←"},       {SDLK_RIGHT, "→"},        {SDLK_UP, "↑"},
                 {SDLK_DOWN, "↓"},       {SDLK_PAGEUP, "Page Up"}, {SDLK_PAGEDOWN, "Page Down"},
                 {SDLK_RETURN, "Enter"}, {SDLK_ESCAPE, "Esc"},     {SDLK_DELETE, "Del"}};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        if (NAMES[i].key == key) {
            return NAMES[i].name;
        }
    }
    return SDL_GetKeyName((SDL_Keycode)key);
}

const char *ui_key_name(Ui *ui, Key key) {
    return ui_key_words(ui, ui_format(ui, "%s%s%s%s", key & KEY_CTRL ? "Ctrl+" : "",
                                      key & KEY_ALT ? "Alt+" : "", key & KEY_SHIFT ? "Shift+" : "",
                                      bare_key_name(key & ~(Key)KEY_MODIFIERS)));
}

bool ui_keyboard_in_use(const Ui *ui) {
    return ui->keyboard_in_use || ui->input.kind == INPUT_KEY;
}

Key ui_modifiers(const Ui *ui) {
    return ui->input.modifiers;
}

Point ui_pointer(const Ui *ui) {
    return ui->pointer.at;
}

bool ui_pointer_in(const Ui *ui, Rect rect) {
    return ui->pointer.inside && input_is_live(ui) &&
           rect_contains(rect_intersection(rect, ui->context.clip), ui->pointer.at);
}

double ui_wheel(Ui *ui, Rect rect) {
    return ui_pointer_in(ui, rect) && input_take(ui, INPUT_WHEEL) ? ui->input.wheel : 0;
}

bool type_ahead_is_open(const Ui *ui, Id owner) {
    return ui->type_ahead.owner == owner && ui->time < ui->type_ahead.until;
}

const char *type_ahead_append(Ui *ui, Id owner, gunichar character) {
    TypeAhead *typed = &ui->type_ahead;
    if (!type_ahead_is_open(ui, owner)) {
        *typed = (TypeAhead){.owner = owner};
    }
    const size_t length = strlen(typed->text);
    if (length + g_unichar_to_utf8(character, NULL) < sizeof typed->text) {
        g_unichar_to_utf8(character, typed->text + length);
    }
    typed->until = ui->time + TYPE_AHEAD_SECONDS;
    return typed->text;
}

void ui_clipboard_set(const char *text) {
    SDL_SetClipboardText(text);
}

char *ui_clipboard_get(void) {
    char *held = SDL_GetClipboardText();
    char *text = g_utf8_make_valid(held != NULL ? held : "", -1);
    SDL_free(held);
    return text;
}
