#include "media/window.h"

#include "media/renderer.h"

#include <SDL.h>
#include <math.h>

// The least size leaves room for a title bar and a panel on a screen 600 pixels high.
enum { LEAST_WIDTH = 960, LEAST_HEIGHT = 520, TITLE_BAR_HEIGHT = 40 };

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
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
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
    window->handle =
        SDL_CreateWindow("Symbiloc", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         MAX(width, LEAST_WIDTH), MAX(height, LEAST_HEIGHT),
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    // Hidden until now, since SDL makes the window again for OpenGL.
    if (window->handle) {
        window->renderer = renderer_new(window->handle);
        SDL_SetWindowMinimumSize(window->handle, LEAST_WIDTH, LEAST_HEIGHT);
        SDL_ShowWindow(window->handle);
    }
}

bool window_open(Window *window, Canvas *canvas, int width, int height, GError **error) {
    *window = (Window){.canvas = canvas};
    set_hints();
    // Left to itself, SDL falls back on a driver that shows nothing.
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        (!g_getenv("SDL_VIDEODRIVER") && (driver_is("offscreen") || driver_is("dummy")))) {
        return fail(window, error, "no display was found");
    }
    create(window, width, height);
    SDL_RendererInfo info;
    if (!window->renderer || SDL_GetRendererInfo(window->renderer, &info) != 0) {
        return fail(window, error, SDL_GetError());
    }
    g_debug("renderer: %s", info.name);
    window->software = info.flags & SDL_RENDERER_SOFTWARE;
    window->text_cursor = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_IBEAM);
    window_reset_device(window);
    return true;
}

void window_close(Window *window) {
    g_clear_pointer(&window->text_cursor, SDL_FreeCursor);
    g_clear_pointer(&window->frame, SDL_DestroyTexture);
    g_clear_pointer(&window->renderer, SDL_DestroyRenderer);
    // The window itself goes with the process. SDL wakes it through a second X11 connection, and
    // closing that after the window can report a late wake-up as a fatal BadWindow error.
}

void window_refresh(Window *window) {
    int width = 1;
    int height = 1;
    int units = 1;
    SDL_GetWindowSizeInPixels(window->handle, &width, &height);
    SDL_GetWindowSize(window->handle, &units, NULL);
    window->density = (double)width / MAX(units, 1);
    if (width != window->width || height != window->height) {
        g_clear_pointer(&window->frame, SDL_DestroyTexture);
    }
    window->width = width;
    window->height = height;
    if (!window->software && !window->frame) {
        window->frame = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_ARGB8888,
                                          SDL_TEXTUREACCESS_TARGET, width, height);
    }
    SDL_SetRenderTarget(window->renderer, window->frame);
    canvas_invalidate(window->canvas);
}

void window_reset_device(Window *window) {
    canvas_attach(window->canvas, window->renderer);
    g_clear_pointer(&window->frame, SDL_DestroyTexture);
    window_refresh(window);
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

void window_present(Window *window, Redrawn redrawn) {
    if (redrawn.count == 0) {
        return;
    }
    if (window->software) {
        // SDL_RenderPresent would send the whole window.
        if (SDL_UpdateWindowSurfaceRects(window->handle, redrawn.rects, redrawn.count) != 0) {
            SDL_RenderPresent(window->renderer);
        }
    } else if (window->frame) {
        SDL_SetRenderTarget(window->renderer, NULL);
        SDL_RenderCopy(window->renderer, window->frame, NULL, NULL);
        SDL_RenderPresent(window->renderer);
        SDL_SetRenderTarget(window->renderer, window->frame);
    } else {
        // The GPU has no texture that large, so every frame is drawn whole.
        SDL_RenderPresent(window->renderer);
        canvas_invalidate(window->canvas);
    }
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
