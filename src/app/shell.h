// The program without its window: what the event loop, and tests that have none, drive.
#pragma once

#include "app/run.h"
#include "screens/app_state.h"
#include "widgets/host.h"

typedef struct Shell Shell;

// NULL if there is no deck to start with.
Shell *shell_new(const AppOptions *options, Desktop desktop, GError **error);
void shell_free(Shell *shell);
App *shell_app(Shell *shell);

// The size is in device pixels. `display_scale` is 1 for a display of 96 dots an inch.
void shell_resize(Shell *shell, int width, int height, double display_scale);
void shell_handle(Shell *shell, Input input);
// `point` is in device pixels.
void shell_drop(Shell *shell, const char *path, Point point);
// Moves the clock and does whatever is due. True if the frame needs painting.
bool shell_step(Shell *shell, double seconds);
Redrawn shell_paint(Shell *shell);
bool shell_has_quit(const Shell *shell);
