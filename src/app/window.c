#include "app/window.h"

#include "app/shell.h"

#include <SDL.h>
#include <math.h>

enum { TITLE_BAR_HEIGHT = 40 };

static bool driver_is(const char *name) {
    return g_strcmp0(SDL_GetCurrentVideoDriver(), name) == 0;
}

static bool fail(Window *window, GError **error, const char *reason) {
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                "cannot open a window: %s; for the commands that need none, see symbiloc --help",
                reason);
    window_close(window);
    return false;
}

static void set_hints(void) {
    SDL_SetHint(SDL_HINT_APP_NAME, "Symbiloc");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_MOUSE_DOUBLE_CLICK_RADIUS, "6");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
}

// The desktop's own choice of scale, which SDL does not pass on; 0 if it has made none. Xlib is
// loaded here as SDL loads it, so that the program needs it only under X11.
static double xft_dots(void) {
    void *xlib = SDL_LoadObject("libX11.so.6");
    if (!xlib) {
        return 0;
    }
    void *(*open_display)(const char *) = NULL;
    const char *(*get_default)(void *, const char *, const char *) = NULL;
    int (*close_display)(void *) = NULL;
    *(void **)&open_display = SDL_LoadFunction(xlib, "XOpenDisplay");
    *(void **)&get_default = SDL_LoadFunction(xlib, "XGetDefault");
    *(void **)&close_display = SDL_LoadFunction(xlib, "XCloseDisplay");
    void *display = open_display && get_default && close_display ? open_display(NULL) : NULL;
    double dots = 0;
    if (display) {
        const char *value = get_default(display, "Xft", "dpi");
        dots = value ? g_ascii_strtod(value, NULL) : 0;
        close_display(display);
    }
    SDL_UnloadObject(xlib);
    return dots;
}

// X11 alone does not scale windows itself.
static double x11_scale(void) {
    float measured = 0;
    SDL_GetDisplayDPI(0, NULL, &measured, NULL);
    const double chosen = xft_dots();
    const double quarters = (chosen > 0 ? chosen : measured) / 96 * 4;
    return fmax(1, fmin(floor(quarters + 0.25) / 4, 4));
}

static void create(Window *window, int width, int height) {
    window->desktop_scale = driver_is("x11") ? x11_scale() : 1;
    if (width <= 0 || height <= 0) {
        SDL_Rect room = {.w = G_MAXINT, .h = G_MAXINT};
        SDL_GetDisplayUsableBounds(0, &room);
        width = MIN((int)(WINDOW_WIDTH * window->desktop_scale), room.w);
        height = MIN((int)(WINDOW_HEIGHT * window->desktop_scale), room.h - TITLE_BAR_HEIGHT);
    }
    // A frame is finished pixels, which X11 takes directly; OpenGL would only add its start-up.
    const bool software = driver_is("x11");
    if (software) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    window->handle = SDL_CreateWindow("Symbiloc", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      MAX(width, WINDOW_MIN_WIDTH), MAX(height, WINDOW_MIN_HEIGHT),
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->handle) {
        SDL_SetWindowMinimumSize(window->handle, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT);
        window->renderer =
            SDL_CreateRenderer(window->handle, -1, software ? SDL_RENDERER_SOFTWARE : 0);
    }
}

bool window_open(Window *window, int width, int height, GError **error) {
    *window = (Window){0};
    set_hints();
    // Left to itself, SDL falls back on a driver that shows nothing.
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        (!g_getenv("SDL_VIDEODRIVER") && (driver_is("offscreen") || driver_is("dummy")))) {
        return fail(window, error, "no display was found");
    }
    create(window, width, height);
    if (!window->renderer) {
        return fail(window, error, SDL_GetError());
    }
    window->text_cursor = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_IBEAM);
    window_measure(window);
    return true;
}

void window_close(Window *window) {
    g_clear_pointer(&window->surface, cairo_surface_destroy);
    g_clear_pointer(&window->text_cursor, SDL_FreeCursor);
    g_clear_pointer(&window->texture, SDL_DestroyTexture);
    g_clear_pointer(&window->renderer, SDL_DestroyRenderer);
    // The window itself goes with the process. SDL wakes it through a second X11 connection, and
    // closing that after the window can report a late wake-up as a fatal BadWindow error.
}

void window_measure(Window *window) {
    int width = 1;
    int height = 1;
    int units = 1;
    SDL_GetWindowSizeInPixels(window->handle, &width, &height);
    SDL_GetWindowSize(window->handle, &units, NULL);
    window->density = (double)width / MAX(units, 1);
    if (width == window->width && height == window->height) {
        return;
    }
    window->width = width;
    window->height = height;
    g_clear_pointer(&window->surface, cairo_surface_destroy);
    g_clear_pointer(&window->texture, SDL_DestroyTexture);
    window->surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                        SDL_TEXTUREACCESS_STREAMING, width, height);
}

double window_display_scale(const Window *window) {
    return window->density * window->desktop_scale;
}

void window_set_icon(Window *window, cairo_surface_t *icon) {
    cairo_surface_flush(icon);
    SDL_Surface *pixels = SDL_CreateRGBSurfaceWithFormatFrom(
        cairo_image_surface_get_data(icon), cairo_image_surface_get_width(icon),
        cairo_image_surface_get_height(icon), 32, cairo_image_surface_get_stride(icon),
        SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(window->handle, pixels);
    SDL_FreeSurface(pixels);
}

void window_set_full_screen(Window *window, bool full_screen) {
    if (full_screen != window->full_screen) {
        window->full_screen = full_screen;
        SDL_SetWindowFullscreen(window->handle, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void window_present(Window *window) {
    SDL_UpdateTexture(window->texture, NULL, cairo_image_surface_get_data(window->surface),
                      cairo_image_surface_get_stride(window->surface));
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
}

Point window_pointer(const Window *window) {
    int x = 0;
    int y = 0;
    int left = 0;
    int top = 0;
    SDL_GetGlobalMouseState(&x, &y);
    SDL_GetWindowPosition(window->handle, &left, &top);
    return (Point){(x - left) * window->density, (y - top) * window->density};
}
