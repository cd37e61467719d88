#include "os/file_dialog.hpp"

#include "os/windows/wide.hpp"

// These need windows.h first.
#include <commdlg.h>
#include <objbase.h>

namespace seabattle::os {

std::optional<std::filesystem::path> choose_file(const std::optional<std::string>& name_to_save) {
    constexpr DWORD kLongestPath = 32'768;
    std::wstring name = widened(name_to_save.value_or(""));
    name.resize(kLongestPath);
    OPENFILENAMEW dialog{
        .lStructSize = sizeof dialog,
        .lpstrFilter = L"*.jsonl\0*.jsonl\0*.*\0*.*\0",
        .lpstrFile = name.data(),
        .nMaxFile = kLongestPath,
        .Flags = OFN_NOCHANGEDIR | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST |
                 (name_to_save ? DWORD{OFN_OVERWRITEPROMPT} : DWORD{OFN_FILEMUSTEXIST}),
        .lpstrDefExt = L"jsonl"};
    // Owned by the game's window, it stays in front of it, on the full screen too.
    DWORD owner = 0;
    GetWindowThreadProcessId(GetForegroundWindow(), &owner);
    dialog.hwndOwner = owner == GetCurrentProcessId() ? GetForegroundWindow() : nullptr;
    CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
    const BOOL chosen = name_to_save ? GetSaveFileNameW(&dialog) : GetOpenFileNameW(&dialog);
    CoUninitialize();
    return chosen != FALSE ? std::optional<std::filesystem::path>{name.c_str()} : std::nullopt;
}

}  // namespace seabattle::os
