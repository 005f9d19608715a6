// What writing and reading a save share.
#pragma once

#include "formats/game/save_file.h"
#include "formats/json.h"

#define SAVE_RIVAL_PREFIX "rival_"
#define SAVE_FORMAT "symbiloc-save"
enum { SAVE_VERSION = 2, SAVE_MAX_BYTES = 64 * 1024 * 1024, SAVE_CHECK_SIZE = 9 };

// Eight hexadecimal digits that follow from where every card and army is, and from the dice.
void save_check_value(const SaveCursor *cursor, char check[SAVE_CHECK_SIZE]);

// The SHA-256 of `root` written with no spaces and with its keys sorted. The caller g_frees it.
char *save_checksum(const cJSON *root);
