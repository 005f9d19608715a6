// Starts the real program on an Xvfb of this test's own, to be driven by xdotool through the calls
// of ui/driver.h.
#pragma once

#include "ui/driver.h"

Driver *driver_window(DriverOptions options);
// Asks the program to quit, as closing its window does. It may stay open to ask a question.
void window_request_close(Driver *driver);
// Waits for the program to end, and fails unless it ends cleanly: no crash and no leak.
void window_expect_exit(Driver *driver);
// Both of the above.
void window_quit(Driver *driver);
// How many texts on screen are exactly this.
int window_count_texts(Driver *driver, const char *text);
// Presses the keys while the program is stopped, so that it finds them all waiting.
void window_keys_while_busy(Driver *driver, const char *keys);
// An XKB layout, such as "fr", for the programs started from now on.
void window_set_keyboard(const char *layout);
GPid window_pid(Driver *driver);
// From starting the program to its first frame on screen.
double window_start_seconds(Driver *driver);
// Starts the X server if need be, and sets $DISPLAY to it.
void window_start_display(void);
