// Does what Explorer does: `open PROGRAM` as by a double click, or `icons PROGRAM`, whose status is 1 if it has one.
#include <windows.h>

int wmain(int count, wchar_t **arguments) {
    if (count != 3) return 100;
    if (wcscmp(arguments[1], L"icons") == 0) {
        HICON icon = NULL;
        ExtractIconExW(arguments[2], 0, &icon, NULL, 1);
        return icon != NULL;
    }
    STARTUPINFOW start = {.cb = sizeof start};
    PROCESS_INFORMATION process;
    return !CreateProcessW(NULL, arguments[2], NULL, NULL, FALSE, CREATE_NEW_CONSOLE, NULL, NULL, &start, &process);
}
