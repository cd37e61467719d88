#include "os/process.hpp"

#include <fcntl.h>
#include <io.h>

#include <bit>
#include <iostream>
#include <sstream>

#include "os/environment.hpp"
#include "os/windows/wide.hpp"

// It needs windows.h first.
#include <psapi.h>

namespace seabattle::os {
namespace {

/// The console is the shell's too, so it gets its code pages back.
class Utf8Console {
public:
    Utf8Console() {
        SetConsoleCP(CP_UTF8);
        SetConsoleOutputCP(CP_UTF8);
    }
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;
    ~Utf8Console() {
        std::cout.flush();
        SetConsoleCP(input_);
        SetConsoleOutputCP(output_);
    }

private:
    UINT input_ = GetConsoleCP();
    UINT output_ = GetConsoleOutputCP();
};

/// Collects what a stream that leads nowhere is given, and shows it when the program ends.
class BoxedOutput {
public:
    BoxedOutput(std::ostream& stream, DWORD handle, UINT icon) : stream_(stream), icon_(icon) {
        if (GetFileType(GetStdHandle(handle)) == FILE_TYPE_UNKNOWN) {
            stream.rdbuf(&text_);
        }
    }
    BoxedOutput(const BoxedOutput&) = delete;
    BoxedOutput& operator=(const BoxedOutput&) = delete;
    ~BoxedOutput() {
        stream_.rdbuf(usual_);
        if (!text_.view().empty()) {
            MessageBoxW(nullptr, widened(text_.view()).c_str(), L"Sea Battle", icon_);
        }
    }

private:
    std::ostream& stream_;
    std::streambuf* usual_ = stream_.rdbuf();
    std::stringbuf text_;
    UINT icon_;
};

bool is_console_program() {
    const auto* const image = reinterpret_cast<const char*>(GetModuleHandleW(nullptr));
    const auto* const headers = reinterpret_cast<const IMAGE_NT_HEADERS*>(
        image + reinterpret_cast<const IMAGE_DOS_HEADER*>(image)->e_lfanew);
    return headers->OptionalHeader.Subsystem == IMAGE_SUBSYSTEM_WINDOWS_CUI;
}

}  // namespace

// The arguments are UTF-8 because the manifest asks for that.
void prepare_process() {
    for (FILE* const stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    if (is_console_program()) {
        static const Utf8Console console;
    } else {
        static BoxedOutput output{std::cout, STD_OUTPUT_HANDLE, MB_ICONINFORMATION};
        static BoxedOutput errors{std::cerr, STD_ERROR_HANDLE, MB_ICONERROR};
    }
}

bool has_threads() {
    return true;
}

bool errors_go_to_terminal() {
    DWORD mode = 0;
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    // A console obeys escape codes only when asked to.
    return GetConsoleMode(errors, &mode) != FALSE &&
           SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != FALSE;
}

std::chrono::nanoseconds thread_time() {
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    GetThreadTimes(GetCurrentThread(), &unused, &unused, &kernel, &user);
    return std::chrono::nanoseconds{100} *
           (std::bit_cast<std::int64_t>(kernel) + std::bit_cast<std::int64_t>(user));
}

std::size_t peak_memory_bytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PeakWorkingSetSize;
}

ShellCommand shell_command(const std::string& command) {
    return {{environment_variable("COMSPEC").value_or("cmd.exe"), "/d", "/s", "/c",
             '"' + command + '"'}};
}

// The system ends a job when its last handle closes, which it does however this process ends.
ProcessGroup::ProcessGroup(int leader)
    : handle_(reinterpret_cast<std::intptr_t>(CreateJobObjectW(nullptr, nullptr))) {
    auto* const job = reinterpret_cast<HANDLE>(handle_);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{
        .BasicLimitInformation = {.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE}};
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    HANDLE process =
        OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, static_cast<DWORD>(leader));
    AssignProcessToJobObject(job, process);
    CloseHandle(process);
}

ProcessGroup::~ProcessGroup() {
    CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

}  // namespace seabattle::os
