#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <vector>

namespace seabattle::os {

/// Call first in main. A file that outgrows its limit then fails like one on a full disk.
void prepare_process();

bool has_threads();
bool errors_go_to_terminal();
/// The processor time that the calling thread has used.
std::chrono::nanoseconds thread_time();
std::size_t peak_memory_bytes();

/// How to start a command so that it ends, with all that it starts, however this process does.
/// It will be given a pipe as descriptor 3, whose other end only this process holds.
struct ShellCommand {
    std::vector<std::string> words;
    bool own_group = false;
};
ShellCommand shell_command(const std::string& command);

/// Ends such a command and all that it started, and waits until they are gone.
void kill_process_group(int leader);

}  // namespace seabattle::os
