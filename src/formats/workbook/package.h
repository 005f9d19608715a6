// The zip file that holds a workbook's parts, in memory. On failure each function reports an error,
// unless one has been reported already, and returns NULL or false.
#pragma once

#include "base/problems.h"

typedef struct Package Package;

typedef enum { PACKAGE_READ, PACKAGE_WRITE } PackageUse;

// NULL `bytes` make an empty one. All the arguments must outlast it.
Package *package_open(GBytes *bytes, PackageUse use, const char *file, Problems *problems);
void package_free(Package *package);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Package, package_free)

bool package_fail(Package *package, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool package_damaged(Package *package, const char *part, const char *cause);
bool package_encrypted(Package *package);
bool package_has_failed(const Package *package);

bool package_has(const Package *package, const char *part);
GStrv package_parts(const Package *package);
// Hands over the part a block at a time, and last an empty block, for as long as `take` agrees.
typedef bool BlockTaker(const char *block, size_t size, void *context);
bool package_read(Package *package, const char *part, BlockTaker *take, void *context);

// Takes the bytes. A part that has been put cannot be read again.
void package_put(Package *package, const char *part, GBytes *bytes);
void package_remove(Package *package, const char *part);
// The zip file, with every other part byte for byte as it was.
GBytes *package_finish(Package *package);
