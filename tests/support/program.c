#include "support/program.h"

#include "support/scratch.h"
#include "support/testing.h"

static GStrv quiet_environment(void) {
    static const char *const unset[] = {"DISPLAY", "WAYLAND_DISPLAY", "XDG_CONFIG_HOME",
                                        "XDG_DATA_HOME", "XDG_STATE_HOME"};
    GStrv environment = g_environ_setenv(g_get_environ(), "HOME", scratch_path(""), TRUE);
    for (size_t i = 0; i < G_N_ELEMENTS(unset); i++) {
        environment = g_environ_unsetenv(environment, unset[i]);
    }
    return environment;
}

Run *program_run(const char *const *arguments) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, TEST_PROGRAM);
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    g_auto(GStrv) environment = quiet_environment();
    Run *run = g_new0(Run, 1);
    int wait_status = 0;
    g_autoptr(GError) error = NULL;
    if (!g_spawn_sync(NULL, command, environment, G_SPAWN_DEFAULT, NULL, NULL, &run->out, &run->err,
                      &wait_status, &error)) {
        fail_msg("%s", error->message);
    } else if (!g_spawn_check_wait_status(wait_status, &error)) {
        if (error->domain != G_SPAWN_EXIT_ERROR) {
            fail_msg("%s\n%s", error->message, run->err);
        }
        run->status = error->code;
    }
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
