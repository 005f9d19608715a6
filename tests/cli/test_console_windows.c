// The commands in a console and a pipe. The tests run in a hidden console of their own.
#include "base/system/wide_windows.h"
#include "cli/long_export.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <string.h>
#include <windows.h>

enum { OLD_CODE_PAGE = 437, SCREEN_LETTERS = 4000 };

static HANDLE start(const char *command, DWORD flags, HANDLE output) {
    g_autofree wchar_t *line = to_wide(command);
    STARTUPINFOW streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdOutput = output,
                            .hStdError = output};
    PROCESS_INFORMATION started = {0};
    assert_true(
        CreateProcessW(NULL, line, NULL, NULL, TRUE, flags, NULL, NULL, &streams, &started));
    CloseHandle(started.hThread);
    return started.hProcess;
}

static int await_status(HANDLE process) {
    DWORD status = 0;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    return (int)status;
}

static HANDLE new_screen(void) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    return CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE,
                                     FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                                     CONSOLE_TEXTMODE_BUFFER, NULL);
}

static void assert_shows(HANDLE screen, const char *part) {
    wchar_t letters[SCREEN_LETTERS + 1] = {0};
    DWORD count = 0;
    assert_true(ReadConsoleOutputCharacterW(screen, letters, SCREEN_LETTERS, (COORD){0}, &count));
    g_autofree char *text = from_wide(letters);
    assert_contains(text, part);
}

TEST(a_pipe_gets_utf8_with_plain_line_ends) {
    const char *deck = scratch_write("Zoë 侍/колода.csv", "name,attack\nОрк,melee\n侍,magic\n");
    g_autoptr(Run) run = RUN("odds", "--deck", deck, "Орк", "侍");
    assert_int_equal(run->status, 0);
    assert_contains(run->out, "侍");
    assert_null(strchr(run->out, '\r'));
    g_autoptr(Run) failed = RUN("check", scratch_path("Zoë 侍/нет.csv"));
    assert_int_equal(failed->status, 1);
    assert_contains(failed->err, "Zoë 侍\\нет.csv");
}

TEST(a_console_shows_any_letter_and_keeps_its_code_page) {
    const char *deck = scratch_write("letters.csv", "name,attack\nОрк é,melee\n");
    g_autofree char *command = g_strdup_printf("\"%s\" check \"%s\"", TEST_PROGRAM, deck);
    HANDLE screen = new_screen();
    SetConsoleOutputCP(OLD_CODE_PAGE);
    assert_int_equal(await_status(start(command, 0, screen)), 0);
    assert_shows(screen, "Орк é");
    assert_int_equal(await_status(start("\"" TEST_PROGRAM "\" чек", 0, screen)), 2);
    assert_shows(screen, "чек");
    assert_int_equal(GetConsoleOutputCP(), OLD_CODE_PAGE);
    CloseHandle(screen);
}

static BOOL WINAPI carry_on(DWORD event G_GNUC_UNUSED) {
    return TRUE;
}

TEST(an_interrupted_export_leaves_nothing_behind) {
    const char *folder = scratch_path("images");
    g_autofree char *command = g_strdup_printf(
        "\"%s\" export --deck \"%s\" --format png --out \"%s\"", TEST_PROGRAM, long_deck(), folder);
    HANDLE screen = new_screen();
    SetConsoleOutputCP(OLD_CODE_PAGE);
    // The program would inherit it, were Ctrl+C turned off for the tests themselves.
    SetConsoleCtrlHandler(NULL, FALSE);
    SetConsoleCtrlHandler(carry_on, TRUE);
    HANDLE export = start(command, 0, screen);
    while (count_files(folder) == 0 && WaitForSingleObject(export, 1) == WAIT_TIMEOUT) {
    }
    assert_true(GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0));
    assert_int_equal(await_status(export), 1);
    assert_shows(screen, "cancelled");
    assert_int_equal(count_files(folder), 0);
    assert_int_equal(GetConsoleOutputCP(), OLD_CODE_PAGE);
    CloseHandle(screen);
}

TEST(a_command_with_no_streams_fails_without_waiting_for_a_click) {
    HANDLE check = start("\"" TEST_PROGRAM "\" check missing.csv", DETACHED_PROCESS, NULL);
    // A message box would hold it for ever.
    if (WaitForSingleObject(check, 60000) == WAIT_TIMEOUT) {
        TerminateProcess(check, 0);
    }
    assert_int_equal(await_status(check), 1);
}

int main(int argc, char **argv) {
    if (argc == 1) {
        g_autofree char *again = g_strdup_printf("\"%s\" in-own-console", argv[0]);
        return await_status(start(again, CREATE_NO_WINDOW, GetStdHandle(STD_ERROR_HANDLE)));
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pipe_gets_utf8_with_plain_line_ends),
        cmocka_unit_test(a_console_shows_any_letter_and_keeps_its_code_page),
        cmocka_unit_test(an_interrupted_export_leaves_nothing_behind),
        cmocka_unit_test(a_command_with_no_streams_fails_without_waiting_for_a_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
