#include "media/renderer.h"

#include <SDL_hints.h>
#include <SDL_opengl.h>
#include <glib.h>
#include <stdbool.h>

// Asking OpenGL would load its emulator, which takes longer than all the rest of starting up.
static bool may_have_gpu(void) {
#ifdef __linux__
    return g_file_test("/dev/dri", G_FILE_TEST_EXISTS) ||
           g_file_test("/dev/nvidiactl", G_FILE_TEST_EXISTS) ||
           g_file_test("/dev/dxg", G_FILE_TEST_EXISTS);
#else
    return true;
#endif
}

// OpenGL run on the processor is no faster than the software renderer, and presents whole frames.
static bool is_emulated(SDL_Renderer *renderer) {
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || !g_str_has_prefix(info.name, "opengl")) {
        return false;
    }
    const GLubyte *(APIENTRY * get_string)(GLenum) = NULL;
    *(void **)&get_string = SDL_GL_GetProcAddress("glGetString");
    const char *device = get_string ? (const char *)get_string(GL_RENDERER) : NULL;
    return device && g_regex_match_simple("llvmpipe|softpipe|swiftshader|software", device,
                                          G_REGEX_CASELESS, 0);
}

SDL_Renderer *renderer_new(SDL_Window *window) {
    // SDL turns batching off when a driver is named.
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    // X11 takes the software renderer's pixels directly, where SDL would pass them through OpenGL.
    if (g_strcmp0(SDL_GetCurrentVideoDriver(), "x11") == 0) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    const char *named = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    SDL_Renderer *renderer = NULL;
    if (named && *named) {
        renderer = SDL_CreateRenderer(window, -1, 0);
    } else if (may_have_gpu()) {
        renderer =
            SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_TARGETTEXTURE);
        if (renderer && is_emulated(renderer)) {
            g_clear_pointer(&renderer, SDL_DestroyRenderer);
        }
    }
    return renderer ? renderer : SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
}
