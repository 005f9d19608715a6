// Running the real program, with no display and with its home in the scratch folder.
#pragma once

#include "formats/json.h"

typedef struct {
    int status;
    char *out;
    char *err;
} Run;

// g_autoptr(Run) run = RUN("check", path);
#define RUN(...) program_run((const char *const[]){__VA_ARGS__, NULL})
// Adds --json, expects success and parses the output: g_autoptr(cJSON) json = RUN_JSON("odds", …);
#define RUN_JSON(...) program_json((const char *const[]){__VA_ARGS__, "--json", NULL})

Run *program_run(const char *const *arguments);
cJSON *program_json(const char *const *arguments);
void run_free(Run *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)

// Fails the test if there is no such number.
double number_at(const cJSON *object, const char *key);
