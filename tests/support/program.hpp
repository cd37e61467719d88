#pragma once

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "support/scratch.hpp"

namespace seabattle::testing {

using Words = std::vector<std::string>;

/// Whether the condition came true. The limit is long, since only a failure has to wait for it.
template <typename Condition>
[[nodiscard]] bool eventually(Condition holds,
                              std::chrono::microseconds pause = std::chrono::milliseconds{3}) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(pause);
    }
    return true;
}

/// A running program, with a home folder of its own and none of the user's settings. It never
/// outlives this object, or this process.
class Program {
public:
    static constexpr int kEndedBySignal = 128;

    /// As for env(1), NAME=VALUE words may come before the command.
    explicit Program(const Words& command) : id_(start(command, home_)) {}
    Program(const Program&) = delete;
    Program(Program&&) = delete;
    Program& operator=(const Program&) = delete;
    Program& operator=(Program&&) = delete;
    ~Program() {
        send(SIGTERM);
        if (!finish()) {
            send(SIGKILL);
            waitpid(id_, nullptr, 0);
        }
    }

    [[nodiscard]] pid_t id() const { return id_; }
    [[nodiscard]] std::string output() const { return contents_of(home_ / "output"); }
    [[nodiscard]] std::string errors() const { return contents_of(home_ / "errors"); }

    bool running() {
        if (int state = 0; !status_ && waitpid(id_, &state, WNOHANG) == id_) {
            status_ = WIFEXITED(state) ? WEXITSTATUS(state) : kEndedBySignal + WTERMSIG(state);
        }
        return !status_;
    }
    void send(int signal) {
        if (running()) {
            kill(id_, signal);
        }
    }
    /// Waits for its status, as a shell gives it. Empty if it does not end.
    std::optional<int> finish() {
        return eventually([this] { return !running(); }) ? status_ : std::nullopt;
    }

private:
    static pid_t start(const Words& command, const Scratch& home) {
        const char* const path = std::getenv("PATH");
        Words words{"/usr/bin/env", "-i", std::string{"PATH="} + (path == nullptr ? "" : path),
                    "HOME=" + home.path().string(), "XDG_DATA_HOME=" + (home / "data").string()};
        words.insert(words.end(), command.begin(), command.end());
        std::vector<char*> arguments(words.size() + 1);
        for (std::size_t index = 0; index < words.size(); ++index) {
            arguments[index] = words[index].data();
        }
        const pid_t id = fork();
        if (id == 0) {
            if (prctl(PR_SET_PDEATHSIG, SIGTERM) == 0 && chdir(home.path().c_str()) == 0 &&
                dup2(creat("output", S_IRWXU), STDOUT_FILENO) >= 0 &&
                dup2(creat("errors", S_IRWXU), STDERR_FILENO) >= 0) {
                execv(arguments.front(), arguments.data());
            }
            _exit(EXIT_FAILURE);
        }
        if (id < 0) {
            throw std::runtime_error("cannot start a program");
        }
        return id;
    }

    Scratch home_;
    pid_t id_;
    std::optional<int> status_;
};

/// Runs a tool to its end and gives its output. Throws if it fails.
inline std::string run_tool(const Words& command) {
    Program tool{command};
    if (tool.finish() != 0) {
        throw std::runtime_error("a tool failed: " + tool.errors());
    }
    return tool.output();
}

}  // namespace seabattle::testing
