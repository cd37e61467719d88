#pragma once

#include <chrono>
#include <cstddef>

// Facts about this process.
namespace seabattle::os {

/// Call first in main. A file that outgrows its limit then fails like one on a full disk.
void prepare_process();

bool has_threads();
bool errors_go_to_terminal();
/// The processor time that the calling thread has used.
std::chrono::nanoseconds thread_time();
std::size_t peak_memory_bytes();

}  // namespace seabattle::os
