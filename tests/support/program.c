#include "support/program.h"

#include "support/scratch.h"
#include "support/spawn.h"
#include "support/testing.h"

Run *program_run(const char *const *arguments) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, TEST_PROGRAM);
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    scratch_use_home(scratch_path(""));
    Run *run = g_new0(Run, 1);
    run->status = spawn_and_wait(command, &run->out, &run->err);
    return run;
}

cJSON *program_json(const char *const *arguments) {
    g_autoptr(Run) run = program_run(arguments);
    cJSON *json = json_parse(run->out, NULL, NULL);
    if (run->status != 0 || !cJSON_IsObject(json)) {
        fail_msg("exit status %d\n%s%s", run->status, run->out, run->err);
    }
    return json;
}

void run_free(Run *run) {
    g_free(run->out);
    g_free(run->err);
    g_free(run);
}

double number_at(const cJSON *object, const char *key) {
    const cJSON *item = json_get(object, key);
    if (!cJSON_IsNumber(item)) {
        fail_msg("no number \"%s\"", key);
    }
    return cJSON_GetNumberValue(item);
}
