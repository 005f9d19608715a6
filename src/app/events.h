// Turns SDL's events into the kit's input.
#pragma once

#include "widgets/host.h"

#include <SDL_events.h>

// INPUT_NONE if the event is no input. `density` is device pixels to one of SDL's window units.
// Any text in the result belongs to the event. `modifiers` is kept from one event to the next.
Input input_of_event(const SDL_Event *event, double density, Key *modifiers);
