// A stack's outlook: its dice beside the enemy's, and marks on the symbols that are wasted.
#pragma once

#include "model/outlook.h"
#include "screens/pieces/stack_view.h"

// What the stack's dice and the enemy's attack dice cover, with their captions.
typedef struct {
    Rect own, enemy;
} OutlookPlaces;

// The faces that differ from `before`, which may be NULL, are ringed.
OutlookPlaces ui_outlook_dice(const Pieces *pieces, Rect area, const Outlook *outlook,
                              const Outlook *before);

// Draws over a stack as it lies: the card after the `fallen` face up, any card that the outlook
// adds at the bottom, and the marks.
void ui_outlook_on_stack(const Pieces *pieces, const StackLayout *layout, const Stack *stack,
                         const Outlook *outlook, int fallen);
