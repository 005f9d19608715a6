#include "knocks/knock.h"

#include "cli/cli.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STATUS_NOT_STARTED = 127 };

static void limit(int resource, rlim_t amount) {
    if (setrlimit(resource, &(struct rlimit){amount, amount}) != 0) {
        _exit(STATUS_NOT_STARTED);
    }
}

static void cap_memory(int megabytes) {
#ifdef __SANITIZE_ADDRESS__
    // The sanitizer reserves terabytes, so only it can tell what is really in use.
    const char *options = g_getenv("ASAN_OPTIONS");
    g_autofree char *capped = g_strdup_printf("%s:quarantine_size_mb=8:hard_rss_limit_mb=%d",
                                              options ? options : "", 2 * megabytes);
    g_setenv("ASAN_OPTIONS", capped, TRUE);
#else
    limit(RLIMIT_DATA, (rlim_t)megabytes << 20);
#endif
}

static void impose(Hardship hardship) {
    limit(RLIMIT_CORE, 0);
    if (hardship.disk != DISK_ROOMY) {
        signal(SIGXFSZ, hardship.disk == DISK_FULL ? SIG_IGN : SIG_DFL);
        limit(RLIMIT_FSIZE, hardship.file_bytes);
    }
    if (hardship.megabytes > 0) {
        cap_memory(hardship.megabytes);
    }
    if (hardship.cpu_seconds > 0) {
        limit(RLIMIT_CPU, hardship.cpu_seconds);
    }
    dup2(open(hardship.output ? hardship.output : "/dev/null", O_WRONLY), STDOUT_FILENO);
}

static void move_home(void) {
    g_setenv("HOME", scratch_path("home"), TRUE);
    g_setenv("XDG_CONFIG_HOME", scratch_path("home/.config"), TRUE);
    g_setenv("XDG_STATE_HOME", scratch_path("home/.local/state"), TRUE);
    g_setenv("XDG_CACHE_HOME", scratch_path("cache"), TRUE);
    if (chdir(scratch_path("home")) != 0) {
        _exit(STATUS_NOT_STARTED);
    }
}

static int perform(Task task, Disk disk) {
    if (task.function != NULL) {
        g_autoptr(Problems) problems = problems_new();
        const bool done = task.function(task.file, problems);
        problems_print(problems, stderr);
        return done ? STATUS_DONE : STATUS_BAD_INPUT;
    }
    // The program's main would ignore the deadly signal.
    if (disk == DISK_DEADLY) {
        return (int)cli_run(task.arguments);
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, TEST_PROGRAM);
    g_strv_builder_addv(builder, (const char **)task.arguments);
    execv(TEST_PROGRAM, g_strv_builder_end(builder));
    return STATUS_NOT_STARTED;
}

Knock *knock_start(Task task, Hardship hardship) {
    assert_int_equal(g_mkdir_with_parents(scratch_path("home"), 0700), 0);
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    fflush(NULL);
    const pid_t pid = fork();
    assert_true(pid >= 0);
    if (pid == 0) {
        dup2(ends[1], STDERR_FILENO);
        move_home();
        impose(hardship);
        _exit(perform(task, hardship.disk));
    }
    close(ends[1]);
    Knock *knock = g_new(Knock, 1);
    *knock = (Knock){.pid = pid, .pipe = ends[0]};
    return knock;
}

void knock_wait(Knock *knock) {
    GString *errors = g_string_new(NULL);
    char piece[4096];
    for (ssize_t size = 0; (size = read(knock->pipe, piece, sizeof piece)) > 0;) {
        g_string_append_len(errors, piece, size);
    }
    close(knock->pipe);
    knock->errors = g_string_free(errors, FALSE);
    int status = 0;
    assert_int_equal(waitpid(knock->pid, &status, 0), knock->pid);
    knock->status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

Knock *knock_run(Task task, Hardship hardship) {
    Knock *knock = knock_start(task, hardship);
    knock_wait(knock);
    return knock;
}

void knock_free(Knock *knock) {
    g_free(knock->errors);
    g_free(knock);
}

void knock_expect(const Knock *knock, int status, const char *words) {
    if (knock->status != status || strstr(knock->errors, words) == NULL ||
        strstr(knock->errors, "Sanitizer") != NULL) {
        fail_msg("expected status %d and \"%s\", but got status %d and:\n%.800s", status, words,
                 knock->status, knock->errors);
    }
}
