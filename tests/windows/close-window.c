// Tells adjudicator.exe that its window is closing, which Wine's console cannot do without a display. Windows does it
// the same way: it runs CtrlRoutine on a new thread of the program.
#include <windows.h>
#include <tlhelp32.h>

int main(void) {
  HANDLE list = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
  PROCESSENTRY32 entry = {.dwSize = sizeof entry};
  void *routine = GetProcAddress(GetModuleHandle("kernelbase.dll"), "CtrlRoutine");
  for (BOOL found = Process32First(list, &entry); found; found = Process32Next(list, &entry)) {
    if (lstrcmpi(entry.szExeFile, "adjudicator.exe") != 0) continue;
    HANDLE process = OpenProcess(PROCESS_ALL_ACCESS, FALSE, entry.th32ProcessID);
    return !CreateRemoteThread(process, NULL, 0, routine, (void *)CTRL_CLOSE_EVENT, 0, NULL);
  }
  return 1;
}
