// What a kind of driver supplies to the calls of driver.h.
#pragma once

#include "ui/driver.h"

typedef enum { MOUSE_LEFT = 1, MOUSE_RIGHT = 3 } MouseButton;

typedef struct {
    void (*move)(Driver *driver, Point point);
    void (*button)(Driver *driver, bool down);
    void (*click)(Driver *driver, Point point, MouseButton button, int count);
    void (*wheel)(Driver *driver, int notches);
    void (*key)(Driver *driver, const char *key);
    void (*type)(Driver *driver, const char *text);
    void (*resize)(Driver *driver, int width, int height);
    void (*wait)(Driver *driver, double seconds);
    const ShownItem *(*shown_items)(Driver *driver, int *count);
    void (*free)(Driver *driver);
} DriverBackend;

// The first member of each kind's own struct.
struct Driver {
    const DriverBackend *backend;
};

// Fills in the defaults, and points this process's environment at the home.
DriverOptions driver_prepare(DriverOptions options);
