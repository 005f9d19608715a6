#include "formats/overwrite/save_checks.h"

#include "formats/overwrite/overwrite.h"
#include "formats/workbook/workbook.h"

bool may_save_output(const char *path, Problems *problems) {
    return overwrite_allows(path, FILE_OTHER, NULL, FORCE_UNAVAILABLE, problems);
}

bool may_save_campaign(const char *path, Problems *problems) {
    return overwrite_allows(path, FILE_CAMPAIGN, NULL, FORCE_UNAVAILABLE, problems);
}

bool may_save_deck(const char *path, Problems *problems) {
    const FileKind kind = workbook_format_of(path) != WORKBOOK_NONE ? FILE_WORKBOOK : FILE_DECK;
    return overwrite_allows(path, kind, NULL, FORCE_UNAVAILABLE, problems);
}

bool may_save_forces(const char *path, Problems *problems) {
    return overwrite_allows(path, FILE_FORCES, NULL, FORCE_UNAVAILABLE, problems);
}
