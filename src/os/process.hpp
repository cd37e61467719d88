#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace seabattle::os {

/// Call first in main. A file that outgrows its limit then fails like one on a full disk, and the
/// standard streams carry UTF-8 with plain line feeds.
void prepare_process();

bool has_threads();
bool errors_go_to_terminal();
/// The processor time that the calling thread has used.
std::chrono::nanoseconds thread_time();
std::size_t peak_memory_bytes();

/// How to start a command so that it ends, with all that it starts, however this process does.
/// With a group of its own it gets a pipe as descriptor 3, whose other end only this process holds.
struct ShellCommand {
    std::vector<std::string> words;
    bool own_group = false;
};
ShellCommand shell_command(const std::string& command);

/// Such a command, just started. Dropping it ends the command and all that it started.
class ProcessGroup {
public:
    explicit ProcessGroup(int leader);
    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup(ProcessGroup&&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;
    ProcessGroup& operator=(ProcessGroup&&) = delete;
    ~ProcessGroup();

private:
    std::intptr_t handle_;
};

}  // namespace seabattle::os
