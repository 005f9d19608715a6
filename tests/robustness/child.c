#include "robustness/child.h"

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

static void apply_limits(Limits limits) {
    limit(RLIMIT_CORE, 0);
    if (limits.disk != DISK_UNLIMITED) {
        signal(SIGXFSZ, limits.disk == DISK_FULL ? SIG_IGN : SIG_DFL);
        limit(RLIMIT_FSIZE, limits.file_bytes);
    }
    if (limits.megabytes > 0) {
        cap_memory(limits.megabytes);
    }
    if (limits.cpu_seconds > 0) {
        limit(RLIMIT_CPU, limits.cpu_seconds);
    }
    dup2(open(limits.output ? limits.output : "/dev/null", O_WRONLY), STDOUT_FILENO);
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
    // The program's main would ignore the signal that kills.
    if (disk == DISK_KILLS) {
        return (int)cli_run(task.arguments);
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, TEST_PROGRAM);
    g_strv_builder_addv(builder, (const char **)task.arguments);
    execv(TEST_PROGRAM, g_strv_builder_end(builder));
    return STATUS_NOT_STARTED;
}

Child *child_start(Task task, Limits limits) {
    assert_int_equal(g_mkdir_with_parents(scratch_path("home"), 0700), 0);
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    fflush(NULL);
    const pid_t pid = fork();
    assert_true(pid >= 0);
    if (pid == 0) {
        dup2(ends[1], STDERR_FILENO);
        move_home();
        apply_limits(limits);
        _exit(perform(task, limits.disk));
    }
    close(ends[1]);
    Child *child = g_new(Child, 1);
    *child = (Child){.pid = pid, .pipe = ends[0]};
    return child;
}

void child_wait(Child *child) {
    GString *errors = g_string_new(NULL);
    char piece[4096];
    for (ssize_t size = 0; (size = read(child->pipe, piece, sizeof piece)) > 0;) {
        g_string_append_len(errors, piece, size);
    }
    close(child->pipe);
    child->errors = g_string_free(errors, FALSE);
    int status = 0;
    assert_int_equal(waitpid(child->pid, &status, 0), child->pid);
    child->status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

Child *child_run(Task task, Limits limits) {
    Child *child = child_start(task, limits);
    child_wait(child);
    return child;
}

void child_free(Child *child) {
    g_free(child->errors);
    g_free(child);
}

void child_expect(const Child *child, int status, const char *words) {
    if (child->status != status || strstr(child->errors, words) == NULL ||
        strstr(child->errors, "Sanitizer") != NULL) {
        fail_msg("expected status %d and \"%s\", but got status %d and:\n%.800s", status, words,
                 child->status, child->errors);
    }
}
