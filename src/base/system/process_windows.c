#include "base/system/process.h"

#include "base/system/wide_windows.h"

#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

enum { STREAM_BUFFER_BYTES = 1 << 16 };

// A console keeps its code page after the program has ended. 0 if it was left alone.
static UINT old_code_page;
static atomic_bool catching;
static atomic_bool interrupted;
static bool has_left_console;

static bool is_console(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode);
}

static void restore_console(void) {
    fflush(stdout);
    fflush(stderr);
    if (old_code_page != 0) {
        SetConsoleOutputCP(old_code_page);
    }
}

// Windows calls it on a thread of its own.
static BOOL WINAPI note_interruption(DWORD event) {
    if (!catching) {
        if (old_code_page != 0) {
            SetConsoleOutputCP(old_code_page);
        }
        return FALSE;
    }
    interrupted = true;
    // When the console is closing, the program is ended as soon as this returns.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

// Unbuffered, a console would be sent each byte of a letter by itself.
static void pass_unchanged(FILE *stream) {
    if (_fileno(stream) >= 0) {
        _setmode(_fileno(stream), O_BINARY);
        setvbuf(stream, NULL, _IOFBF, STREAM_BUFFER_BYTES);
    }
}

const char *const *process_start(char **argv G_GNUC_UNUSED) {
    // Looking for a recent deck on a drive with no disk must not bring up a question.
    SetErrorMode(SEM_FAILCRITICALERRORS);
    pass_unchanged(stdout);
    pass_unchanged(stderr);
    if (is_console(STD_OUTPUT_HANDLE) || is_console(STD_ERROR_HANDLE)) {
        old_code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
    }
    SetConsoleCtrlHandler(note_interruption, TRUE);
    char **words = g_win32_get_command_line();
    return (const char *const *)words + (words[0] != NULL);
}

void process_exit_now(int status) {
    restore_console();
    // Even _Exit lets each library tidy up, which can wait for ever on a thread that is gone.
    TerminateProcess(GetCurrentProcess(), (UINT)status);
    _Exit(status);
}

// Idle threads of GLib and of the graphics driver are still there.
void process_end(int status) {
    process_exit_now(status);
}

void process_catch_interruptions(void) {
    catching = true;
}

bool process_is_interrupted(void) {
    return interrupted;
}

void process_leave_own_console(void) {
    DWORD users[2];
    if (is_console(STD_ERROR_HANDLE) && GetConsoleProcessList(users, G_N_ELEMENTS(users)) == 1) {
        has_left_console = FreeConsole();
    }
}

// A script may start the console program with no streams, and must not wait for a click.
static bool is_window_program(void) {
    const char *image = (const char *)GetModuleHandleW(NULL);
    const IMAGE_DOS_HEADER *start = (const void *)image;
    const IMAGE_NT_HEADERS *headers = (const void *)(image + start->e_lfanew);
    return headers->OptionalHeader.Subsystem == IMAGE_SUBSYSTEM_WINDOWS_GUI;
}

void process_tell_user(const char *text) {
    const bool has_stream = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
    if (has_left_console || (!has_stream && is_window_program())) {
        g_autofree wchar_t *wide = to_wide(text);
        MessageBoxW(NULL, wide, L"Symbiloc", MB_ICONERROR | MB_SETFOREGROUND);
    } else {
        fprintf(stderr, "%s\n", text);
        fflush(stderr);
    }
}

bool process_launch(const char *path) {
    g_autofree char *full = g_canonicalize_filename(path, NULL);
    g_autofree wchar_t *wide = to_wide(full);
    SHELLEXECUTEINFOW request = {
        .cbSize = sizeof request, .fMask = SEE_MASK_FLAG_NO_UI, .lpFile = wide, .nShow = SW_SHOW};
    if (ShellExecuteExW(&request)) {
        return true;
    }
    // Windows goes by the name alone, so it cannot tell that a layout is text.
    g_autofree char *quoted = g_strconcat("\"", full, "\"", NULL);
    g_autofree wchar_t *argument = to_wide(quoted);
    // A bare name would be looked for first in the current folder, which may be a stranger's.
    wchar_t notepad[MAX_PATH] = {0};
    ExpandEnvironmentStringsW(L"%SystemRoot%\\System32\\notepad.exe", notepad, MAX_PATH);
    request.lpFile = notepad;
    request.lpParameters = argument;
    return g_str_has_suffix(full, ".layout") && ShellExecuteExW(&request);
}
