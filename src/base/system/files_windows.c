#include "base/system/files.h"

#include "base/system/wide_windows.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

const bool SYSTEM_IGNORES_CASE = true;

enum {
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    // A virus scanner, the search index or a folder's syncing holds a changed file for a moment.
    BUSY_TRIES = 25,
    BUSY_MILLISECONDS = 20,
};

static int errno_of(DWORD error) {
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE:
        return EBUSY;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
        return EINVAL;
    default:
        return EIO;
    }
}

// NULL on failure.
static HANDLE open_file(const char *path, DWORD access, DWORD sharing, DWORD creation,
                        DWORD flags) {
    g_autofree wchar_t *wide = to_wide(path);
    HANDLE file = CreateFileW(wide, access, sharing, NULL, creation, flags, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        errno = errno_of(GetLastError());
        return NULL;
    }
    // CON and the like are devices in every folder, and reading one may wait for ever.
    if (GetFileType(file) != FILE_TYPE_DISK) {
        CloseHandle(file);
        errno = ENODEV;
        return NULL;
    }
    return file;
}

static HANDLE open_when_free(const char *path, DWORD access, DWORD sharing) {
    HANDLE file = open_file(path, access, sharing, OPEN_EXISTING, 0);
    for (int tries = 0; file == NULL && errno == EBUSY && tries < BUSY_TRIES; tries++) {
        Sleep(BUSY_MILLISECONDS);
        file = open_file(path, access, sharing, OPEN_EXISTING, 0);
    }
    return file;
}

static int descriptor_of(HANDLE file, int flags) {
    const int descriptor = _open_osfhandle((intptr_t)file, flags | O_NOINHERIT);
    if (descriptor < 0) {
        CloseHandle(file);
    }
    return descriptor;
}

static FILE *stream_of(HANDLE file, int flags, const char *mode) {
    const int descriptor = file != NULL ? descriptor_of(file, flags) : -1;
    FILE *stream = descriptor >= 0 ? _fdopen(descriptor, mode) : NULL;
    if (stream == NULL && descriptor >= 0) {
        _close(descriptor);
    }
    return stream;
}

// fopen cannot read a file that its editor has open with the right to delete it, as Excel may.
FILE *system_open_to_read(const char *path) {
    return stream_of(open_when_free(path, GENERIC_READ, SHARE_ALL), O_RDONLY, "rb");
}

FILE *system_create(const char *path) {
    return stream_of(open_file(path, GENERIC_WRITE, SHARE_ALL, CREATE_NEW, 0), O_WRONLY, "wb");
}

// Nothing can be renamed over a file that is open, however it is shared.
bool system_may_replace(const char *path) {
    g_autofree wchar_t *wide = to_wide(path);
    if (_waccess(wide, W_OK) != 0) {
        return false;
    }
    HANDLE file = open_when_free(path, GENERIC_WRITE | DELETE, 0);
    return file != NULL && CloseHandle(file);
}

void system_copy_permissions(const char *from, const char *to) {
    g_autofree wchar_t *source = to_wide(from);
    g_autofree wchar_t *copy = to_wide(to);
    const DWORD attributes = GetFileAttributesW(source);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return;
    }
    SetFileAttributesW(copy, FILE_ATTRIBUTE_ARCHIVE | (attributes & FILE_ATTRIBUTE_HIDDEN));
    DWORD size = 0;
    GetFileSecurityW(source, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    g_autofree void *rights = g_malloc(size);
    if (size > 0 && GetFileSecurityW(source, DACL_SECURITY_INFORMATION, rights, size, &size)) {
        SetFileSecurityW(copy, DACL_SECURITY_INFORMATION, rights);
    }
}

// ReplaceFile takes two steps, and a crash between them leaves no file of that name.
bool system_replace(const char *from, const char *to) {
    g_autofree wchar_t *source = to_wide(from);
    g_autofree wchar_t *target = to_wide(to);
    for (int tries = 0; !MoveFileExW(source, target, MOVEFILE_REPLACE_EXISTING); tries++) {
        const int code = errno_of(GetLastError());
        // An open target is reported as access denied.
        if (code == EACCES && !system_may_replace(to) && errno != ENOENT) {
            return false;
        }
        if ((code != EACCES && code != EBUSY) || tries == BUSY_TRIES) {
            errno = code;
            return false;
        }
        Sleep(BUSY_MILLISECONDS);
    }
    return true;
}

// Opening it unshared would fail whenever a backup was reading it.
int system_lock(const char *path) {
    HANDLE file = open_file(path, GENERIC_READ | GENERIC_WRITE, SHARE_ALL, OPEN_ALWAYS, 0);
    if (file == NULL) {
        return -1;
    }
    OVERLAPPED start = {0};
    // Where the file system has no locks, saving without one is better than not saving.
    if (!LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start) &&
        GetLastError() == ERROR_LOCK_VIOLATION) {
        CloseHandle(file);
        return -1;
    }
    return descriptor_of(file, O_RDWR);
}

char *system_real_path(const char *path) {
    HANDLE file = open_file(path, 0, SHARE_ALL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (file == NULL) {
        return NULL;
    }
    enum { LONGEST_PATH = 32768 };
    g_autofree wchar_t *wide = g_new(wchar_t, LONGEST_PATH);
    const DWORD length = GetFinalPathNameByHandleW(file, wide, LONGEST_PATH, 0);
    CloseHandle(file);
    g_autofree char *real = length > 0 && length < LONGEST_PATH ? from_wide(wide) : NULL;
    if (real == NULL) {
        return NULL;
    }
    const char *share = system_path_after(real, "\\\\?\\UNC\\");
    return share != NULL ? g_strconcat("\\\\", share, NULL)
                         : g_strdup(system_path_after(real, "\\\\?\\"));
}

// A file kept in the cloud is a reparse point too, but of another kind.
bool system_is_link(const char *path) {
    g_autofree wchar_t *wide = to_wide(path);
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(wide, &found);
    return search != INVALID_HANDLE_VALUE && FindClose(search) &&
           (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
           IsReparseTagNameSurrogate(found.dwReserved0);
}

static gunichar compared_form(const char *letter) {
    return *letter == '/' ? '\\' : g_unichar_toupper(g_utf8_get_char_validated(letter, -1));
}

const char *system_path_after(const char *path, const char *start) {
    for (; *start != '\0'; start = g_utf8_find_next_char(start, NULL)) {
        if (*path == '\0' || compared_form(path) != compared_form(start)) {
            return NULL;
        }
        path = g_utf8_find_next_char(path, NULL);
    }
    return path;
}
