#include "app/events.h"

#include "widgets/keyboard.h"

#include <SDL_keyboard.h>

static Key modifiers_of(unsigned state) {
    const unsigned shortcut = keyboard_is_mac() ? KMOD_GUI : KMOD_CTRL | KMOD_GUI;
    // A PC's right Alt is AltGr, which types letters.
    const unsigned alt = keyboard_is_mac() ? KMOD_ALT : KMOD_LALT;
    return (state & shortcut ? KEY_CTRL : 0) | (state & KMOD_SHIFT ? KEY_SHIFT : 0) |
           (state & alt ? KEY_ALT : 0);
}

static SDL_Keycode keypad_twin(SDL_Keysym pressed) {
    static const SDL_Keycode MOVES[] = {SDLK_END,    SDLK_DOWN,  SDLK_PAGEDOWN, SDLK_LEFT,
                                        0,           SDLK_RIGHT, SDLK_HOME,     SDLK_UP,
                                        SDLK_PAGEUP, SDLK_INSERT};
    const int place = pressed.sym - SDLK_KP_1;
    if (place >= 0 && place < (int)G_N_ELEMENTS(MOVES)) {
        return pressed.mod & KMOD_NUM ? '0' + (place + 1) % 10 : MOVES[place];
    }
    switch (pressed.sym) {
    case SDLK_KP_ENTER:
        return SDLK_RETURN;
    case SDLK_KP_PLUS:
        return '+';
    case SDLK_KP_MINUS:
        return '-';
    default:
        return pressed.sym;
    }
}

// SDL reports the top row as digits on every layout, so AZERTY is known by its letters.
static bool is_azerty(void) {
    return SDL_GetKeyFromScancode(SDL_SCANCODE_Q) == 'a';
}

// The key in that place on a US keyboard, where a layout's own is no use as a shortcut; or 0.
static SDL_Keycode key_by_place(SDL_Keysym pressed) {
    const SDL_Scancode place = pressed.scancode;
    const bool is_ascii = pressed.sym > 0 && pressed.sym < 0x80;
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0) {
        return '0' + (int)(place - SDL_SCANCODE_1 + 1) % 10;
    }
    if (!is_ascii && place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) {
        return 'a' + (int)(place - SDL_SCANCODE_A);
    }
    return !is_ascii && place == SDL_SCANCODE_COMMA ? ',' : 0;
}

static Key key_of(SDL_Keysym pressed) {
    const SDL_Scancode place = pressed.scancode;
    if (place >= SDL_SCANCODE_LCTRL && place <= SDL_SCANCODE_RGUI) {
        return 0;
    }
    const Key modifiers = modifiers_of(pressed.mod);
    // On a Mac, Control+S is neither the shortcut nor a plain S.
    if (keyboard_is_mac() && (pressed.mod & KMOD_CTRL)) {
        return 0;
    }
    const SDL_Keycode code = key_by_place(pressed) ? key_by_place(pressed) : keypad_twin(pressed);
    if (code == '=' && (modifiers & KEY_SHIFT)) {
        return '+' | (modifiers & ~(Key)KEY_SHIFT);
    }
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0 && is_azerty()) {
        // Its digits are typed with Shift. France has the minus under the 6; Belgium has it apart.
        const bool minus = code == '6' && !modifiers && !(pressed.mod & KMOD_CAPS) &&
                           SDL_GetKeyFromScancode(SDL_SCANCODE_EQUALS) != '-';
        return minus ? '-' : (Key)code | (modifiers & ~(Key)KEY_SHIFT);
    }
    return code ? (Key)code | modifiers : 0;
}

static Input key_input(const SDL_KeyboardEvent *event) {
    const Key key = key_of(event->keysym);
    const gunichar own = (gunichar)event->keysym.sym;
    const bool capital = !(key & KEY_SHIFT) != !(event->keysym.mod & KMOD_CAPS);
    Input input = {.kind = key ? INPUT_KEY : INPUT_NONE, .key = key, .repeat = event->repeat};
    if (!(key & (KEY_CTRL | KEY_ALT)) && g_unichar_isalpha(own)) {
        input.character = capital ? g_unichar_toupper(own) : own;
    } else if (key < KEY_CTRL && g_unichar_isprint(key)) {
        input.character = key;
    }
    return input;
}

static Input button_input(const SDL_MouseButtonEvent *event, double density) {
    const bool down = event->state == SDL_PRESSED;
    Input input = {.point = {event->x * density, event->y * density}, .clicks = event->clicks};
    if (event->button == SDL_BUTTON_LEFT) {
        input.kind = down ? INPUT_PRESS : INPUT_RELEASE;
    } else if (event->button == SDL_BUTTON_RIGHT && down) {
        input.kind = INPUT_RIGHT_PRESS;
    }
    return input;
}

static Input bare_input(const SDL_Event *event, double density) {
    switch (event->type) {
    case SDL_MOUSEMOTION:
        return (Input){.kind = INPUT_MOVE,
                       .point = {event->motion.x * density, event->motion.y * density}};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return button_input(&event->button, density);
    case SDL_MOUSEWHEEL:
        return (Input){.kind = INPUT_WHEEL, .wheel = event->wheel.preciseY};
    case SDL_KEYDOWN:
        return key_input(&event->key);
    case SDL_TEXTINPUT:
        return (Input){.kind = INPUT_TEXT, .text = event->text.text};
    case SDL_TEXTEDITING:
        return (Input){.kind = INPUT_PREEDIT, .text = event->edit.text};
    case SDL_TEXTEDITING_EXT:
        return (Input){.kind = INPUT_PREEDIT, .text = event->editExt.text};
    case SDL_WINDOWEVENT:
        return (Input){.kind =
                           event->window.event == SDL_WINDOWEVENT_LEAVE ? INPUT_LEAVE : INPUT_NONE};
    default:
        return (Input){0};
    }
}

Input input_of_event(const SDL_Event *event, double density, Key *modifiers) {
    // SDL_GetModState would give the state after every event in the queue, not after this one.
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        *modifiers = modifiers_of(event->key.keysym.mod);
    }
    Input input = bare_input(event, density);
    input.modifiers = *modifiers;
    // X11 types the letter of a shortcut too, unless that letter is a Latin one.
    if (input.kind == INPUT_TEXT && (*modifiers & KEY_CTRL) && g_utf8_strlen(input.text, -1) == 1) {
        input.kind = INPUT_NONE;
    }
    return input;
}
