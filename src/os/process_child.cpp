#include "os/process_child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <cerrno>
#include <csignal>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>

namespace seabattle::os {
// Named, because Child::Parts holds these types.
namespace plumbing {

using Deadline = std::chrono::steady_clock::time_point;

constexpr std::chrono::milliseconds kTimeToExit{500};

Deadline deadline_in(std::chrono::milliseconds time) {
    return std::chrono::steady_clock::now() + time;
}

class Pipe {
public:
    Pipe() {
        if (pipe2(ends_.data(), O_CLOEXEC) != 0) {
            throw std::system_error(errno, std::generic_category(), "cannot open a pipe");
        }
    }
    Pipe(const Pipe&) = delete;
    Pipe(Pipe&&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    Pipe& operator=(Pipe&&) = delete;
    ~Pipe() {
        close(reader());
        close_writer();
    }

    [[nodiscard]] int reader() const { return ends_[0]; }
    [[nodiscard]] int writer() const { return ends_[1]; }
    void close_writer() {
        if (writer() >= 0) {
            close(std::exchange(ends_[1], -1));
        }
    }

private:
    std::array<int, 2> ends_{-1, -1};
};

/// Group 0 is a new one.
pid_t spawn_shell(std::string command, int input, int output, pid_t group) {
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, output, STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    posix_spawnattr_setpgroup(&attributes, group);

    std::string shell = "sh";
    std::string flag = "-c";
    const std::array<char*, 4> words{shell.data(), flag.data(), command.data(), nullptr};
    pid_t id = 0;
    const int error = posix_spawn(&id, "/bin/sh", &streams, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&streams);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), "cannot start /bin/sh");
    }
    return id;
}

void reap_all(pid_t which) {
    while (waitpid(which, nullptr, 0) > 0 || errno == EINTR) {
    }
}

/// A process group that cannot outlive us. Its leader waits on a pipe that only we hold open, and
/// kills the group when that closes, as it does however we die.
class TetheredGroup {
public:
    TetheredGroup()
        : id_(spawn_shell("read -r _; kill -s KILL 0", tether_.reader(), tether_.reader(), 0)) {
#ifdef __linux__
        // Orphans come to us, so that the destructor can wait for them too.
        prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    }
    TetheredGroup(const TetheredGroup&) = delete;
    TetheredGroup(TetheredGroup&&) = delete;
    TetheredGroup& operator=(const TetheredGroup&) = delete;
    TetheredGroup& operator=(TetheredGroup&&) = delete;
    ~TetheredGroup() {
        kill(-id_, SIGKILL);
        reap_all(-id_);
    }

    [[nodiscard]] pid_t id() const { return id_; }

private:
    Pipe tether_;
    pid_t id_;
};

void await(int descriptor, short event, Deadline deadline) {
    pollfd watched{descriptor, event, 0};
    for (;;) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - deadline_in({}));
        if (left.count() <= 0) {
            throw ChildFailed(event == POLLIN ? "gave no answer in time" : "stopped reading");
        }
        if (poll(&watched, 1, static_cast<int>(left.count())) > 0) {
            return;
        }
    }
}

/// How the child ended, if it does so in a moment. It is left unreaped, so its id stays its own.
std::optional<siginfo_t> await_exit(pid_t id) {
    const Deadline deadline = deadline_in(kTimeToExit);
    while (deadline_in({}) < deadline) {
        siginfo_t end{};
        if (waitid(P_PID, static_cast<id_t>(id), &end, WEXITED | WNOHANG | WNOWAIT) == 0 &&
            end.si_pid == id) {
            return end;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    return std::nullopt;
}

std::string describe_exit(const std::optional<siginfo_t>& end) {
    if (!end) {
        return "closed its output";
    }
    return (end->si_code == CLD_EXITED ? "exited with status " : "was killed by signal ") +
           std::to_string(end->si_status);
}

}  // namespace plumbing

using namespace plumbing;

struct Child::Parts {
    /// We keep its reading end open too, so that writing to a dead child raises no SIGPIPE.
    Pipe input;
    Pipe output;
    TetheredGroup group;
    pid_t id = 0;
    std::string unread;

    void send(std::string_view text, Deadline deadline) const {
        while (!text.empty()) {
            const ssize_t sent = write(input.writer(), text.data(), text.size());
            if (sent < 0) {
                await(input.writer(), POLLOUT, deadline);
            } else {
                text.remove_prefix(static_cast<std::size_t>(sent));
            }
        }
    }

    void receive(Deadline deadline) {
        await(output.reader(), POLLIN, deadline);
        std::array<char, 4096> bytes{};
        const ssize_t count = read(output.reader(), bytes.data(), bytes.size());
        if (count > 0) {
            unread.append(bytes.data(), static_cast<std::size_t>(count));
        } else if (count == 0 || errno != EINTR) {
            throw ChildFailed(describe_exit(await_exit(id)));
        }
    }
};

Child::Child(const std::string& command) : parts_(std::make_unique<Parts>()) {
    fcntl(parts_->input.writer(), F_SETFL, O_NONBLOCK);
    parts_->id =
        spawn_shell(command, parts_->input.reader(), parts_->output.writer(), parts_->group.id());
    parts_->output.close_writer();
}

Child::~Child() {
    // By its own id as well, in case it has left the group.
    kill(parts_->id, SIGKILL);
    reap_all(parts_->id);
}

std::string Child::ask(std::string_view line, std::chrono::milliseconds patience) {
    const Deadline deadline = deadline_in(patience);
    parts_->send(std::string{line} + '\n', deadline);
    for (std::string& unread = parts_->unread;; parts_->receive(deadline)) {
        unread.erase(0, unread.find_first_not_of(" \t\r\n"));
        if (const std::size_t end = unread.find('\n'); end != std::string::npos) {
            std::string answer = unread.substr(0, end);
            unread.erase(0, end);
            return answer;
        }
        if (unread.size() > kMaxLineBytes) {
            throw ChildFailed("wrote a line of over " + std::to_string(kMaxLineBytes) + " bytes");
        }
    }
}

void Child::dismiss(std::string_view line) noexcept {
    try {
        parts_->send(std::string{line} + '\n', deadline_in(kTimeToExit));
    } catch (const std::exception&) {
        return;
    }
    parts_->input.close_writer();
    await_exit(parts_->id);
}

}  // namespace seabattle::os
