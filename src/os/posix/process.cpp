#include "os/process.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <cerrno>
#include <csignal>
#include <ctime>
#include <fstream>
#include <string>

namespace seabattle::os {

void prepare_process() {
    std::signal(SIGXFSZ, SIG_IGN);
#ifdef __linux__
    // Orphans come to us, so that a ProcessGroup can wait for them too.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

bool has_threads() {
    return true;
}

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) == 1;
}

std::chrono::nanoseconds thread_time() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return std::chrono::seconds{used.tv_sec} + std::chrono::nanoseconds{used.tv_nsec};
}

std::size_t peak_memory_bytes() {
    // On Linux getrusage() also counts the program that started this one.
    std::ifstream status{"/proc/self/status"};
    for (std::string word; status >> word;) {
        if (std::size_t kilobytes = 0; word == "VmHWM:" && status >> kilobytes) {
            return kilobytes * 1024;
        }
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<std::size_t>(usage.ru_maxrss) * 1024;
}

ShellCommand shell_command(const std::string& command) {
    constexpr const char* kKillGroupWhenPipeCloses =
        R"(( { read -r _ <&3; kill -s KILL 0; } >/dev/null & ); exec /bin/sh -c "$0" sh 3<&-)";
    return {{"/bin/sh", "-c", kKillGroupWhenPipeCloses, command}, true};
}

ProcessGroup::ProcessGroup(int leader) : handle_(leader) {}

ProcessGroup::~ProcessGroup() {
    const auto leader = static_cast<pid_t>(handle_);
    kill(-leader, SIGKILL);
    while (waitpid(-leader, nullptr, 0) > 0 || errno == EINTR) {
    }
}

}  // namespace seabattle::os
