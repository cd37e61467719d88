#pragma once

#include <windows.h>

#include <string>
#include <string_view>
#include <system_error>

// What the Windows files share.
namespace seabattle::os {

inline std::wstring widened(std::string_view text) {
    const auto size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(static_cast<std::size_t>(
        MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
    return wide;
}

inline std::string narrowed(std::wstring_view wide) {
    const auto size = static_cast<int>(wide.size());
    std::string text(3 * wide.size(), '\0');
    text.resize(static_cast<std::size_t>(WideCharToMultiByte(
        CP_UTF8, 0, wide.data(), size, text.data(), 3 * size, nullptr, nullptr)));
    return text;
}

[[noreturn]] inline void throw_windows_error(DWORD error = GetLastError()) {
    throw std::system_error(static_cast<int>(error), std::system_category());
}

}  // namespace seabattle::os
