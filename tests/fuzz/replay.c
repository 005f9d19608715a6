// Stands in for libFuzzer in an ordinary build: feeds a target every file of one folder.

#include "base/folders.h"
#include "base/input.h"
#include "fuzz/fuzz.h"

#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: %s FOLDER\n", argv[0]);
        return EXIT_FAILURE;
    }
    g_auto(GStrv) paths = folders_list(argv[1], "");
    g_assert(paths[0] != NULL);
    for (char **path = paths; *path != NULL; path++) {
        fprintf(stderr, "%s\n", *path);
        g_autoptr(GBytes) file = input_read_bytes(*path, TEXT_FILE_MAX_BYTES, NULL);
        g_assert(file != NULL);
        // A copy of the exact size lets AddressSanitizer see a read past the end.
        const size_t size = g_bytes_get_size(file);
        g_autofree uint8_t *bytes = g_memdup2(g_bytes_get_data(file, NULL), size);
        LLVMFuzzerTestOneInput(bytes, size);
    }
    return EXIT_SUCCESS;
}
