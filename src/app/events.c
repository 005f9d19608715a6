#include "app/events.h"

static Key modifiers_of(unsigned state) {
    return (state & (KMOD_CTRL | KMOD_GUI) ? KEY_CTRL : 0) | (state & KMOD_SHIFT ? KEY_SHIFT : 0) |
           (state & KMOD_LALT ? KEY_ALT : 0);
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

static Key key_of(SDL_Keysym pressed) {
    const SDL_Scancode place = pressed.scancode;
    Key modifiers = modifiers_of(pressed.mod);
    SDL_Keycode code = keypad_twin(pressed);
    if (place >= SDL_SCANCODE_LCTRL && place <= SDL_SCANCODE_RGUI) {
        return 0;
    }
    // Shortcuts go by position where a layout has no Latin letters or needs Shift for its digits.
    if (code > 0x7f && place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) {
        code = 'a' + (int)(place - SDL_SCANCODE_A);
    } else if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0) {
        code = '0' + (int)(place - SDL_SCANCODE_1 + 1) % 10;
    } else if (code == '=' && (modifiers & KEY_SHIFT)) {
        code = '+';
        modifiers &= ~(Key)KEY_SHIFT;
    }
    return code ? (Key)code | modifiers : 0;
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
    case SDL_KEYDOWN: {
        const Key key = key_of(event->key.keysym);
        return (Input){
            .kind = key ? INPUT_KEY : INPUT_NONE, .key = key, .repeat = event->key.repeat};
    }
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
    return input;
}
