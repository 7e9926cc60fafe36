// Does what Explorer does: `drop PATH` on the game's window, `open PROGRAM` as by a double click, or count the
// `icons PROGRAM` has, as the exit status.
#include <windows.h>
#include <shlobj.h>

int wmain(int count, wchar_t **arguments) {
    if (count != 3) return 100;
    if (wcscmp(arguments[1], L"icons") == 0) {
        HICON icon = NULL;
        ExtractIconExW(arguments[2], 0, &icon, NULL, 1);
        return icon != NULL;
    }
    if (wcscmp(arguments[1], L"open") == 0) {
        STARTUPINFOW start = {.cb = sizeof start};
        PROCESS_INFORMATION process;
        return !CreateProcessW(NULL, arguments[2], NULL, NULL, FALSE, CREATE_NEW_CONSOLE, NULL, NULL, &start, &process);
    }
    HGLOBAL drop = GlobalAlloc(GHND, sizeof(DROPFILES) + 2 * (wcslen(arguments[2]) + 2));
    DROPFILES *files = GlobalLock(drop);
    *files = (DROPFILES){.pFiles = sizeof *files, .fWide = TRUE};
    wcscpy((wchar_t *)(files + 1), arguments[2]);
    GlobalUnlock(drop);
    return !PostMessageW(FindWindowW(L"MINIQUADAPP", NULL), WM_DROPFILES, (WPARAM)drop, 0);
}
