#include "os/process_child.hpp"

#include <uv.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <optional>
#include <utility>
#include <vector>

#include "os/process.hpp"

namespace seabattle::os {
namespace {

constexpr std::chrono::milliseconds kTimeToExit{500};
constexpr std::uint64_t kMillisecondsBetweenLooks = 50;

void check_uv(int status) {
    if (status < 0) {
        throw std::runtime_error(std::string{"cannot start a program: "} + uv_strerror(status));
    }
}

uv_stream_t* stream_of(uv_pipe_t& pipe) {
    return reinterpret_cast<uv_stream_t*>(&pipe);
}

void close_handle(uv_handle_t* handle, void* /*unused*/ = nullptr) {
    if (uv_is_closing(handle) == 0) {
        uv_close(handle, nullptr);
    }
}

void close_file(uv_file file) {
    uv_fs_t request{};
    uv_fs_close(nullptr, &request, file, nullptr);
}

}  // namespace

struct Child::Parts {
    uv_loop_t loop{.data = this};
    uv_timer_t timer{};
    uv_timer_t lookout{};
    Unwanted unwanted;
    uv_process_t process{};
    std::optional<ProcessGroup> group;
    uv_pipe_t input{};
    uv_pipe_t output{};
    uv_pipe_t errors{};
    uv_pipe_t lifeline{};
    /// We keep this end open too, so that writing to a dead child raises no SIGPIPE.
    uv_file childs_input = -1;
    uv_write_t write{};
    std::string sent;
    std::string unread;
    std::string last_errors;
    std::array<char, 4096> chunk{};
    bool written = false;
    /// Of the last read: a count of bytes, or an error.
    std::optional<ssize_t> received;
    std::optional<std::string> ending;
    std::optional<int> exit_status;

    Parts() { check_uv(uv_loop_init(&loop)); }
    Parts(const Parts&) = delete;
    Parts(Parts&&) = delete;
    Parts& operator=(const Parts&) = delete;
    Parts& operator=(Parts&&) = delete;
    ~Parts() {
        group.reset();
        uv_walk(&loop, close_handle, nullptr);
        uv_run(&loop, UV_RUN_DEFAULT);
        uv_loop_close(&loop);
        close_file(childs_input);
    }

    static Parts& of(const uv_loop_t* owned) { return *static_cast<Parts*>(owned->data); }

    /// Returns the child's end. libuv's own pipes are sockets, which /dev/stdin cannot open.
    uv_file open_pipe(uv_pipe_t& pipe, std::size_t our_end) {
        std::array<uv_file, 2> ends{};
        check_uv(uv_pipe(ends.data(), our_end == 0 ? UV_NONBLOCK_PIPE : 0,
                         our_end == 1 ? UV_NONBLOCK_PIPE : 0));
        uv_pipe_init(&loop, &pipe, 0);
        uv_pipe_open(&pipe, ends.at(our_end));
        return ends.at(1 - our_end);
    }

    static void lend(uv_handle_t* pipe, std::size_t /*wanted*/, uv_buf_t* room) {
        *room = uv_buf_init(of(pipe->loop).chunk.data(), sizeof chunk);
    }

    void keep_errors() {
        uv_read_start(stream_of(errors), lend,
                      [](uv_stream_t* pipe, ssize_t count, const uv_buf_t* room) {
                          std::string& kept = of(pipe->loop).last_errors;
                          const std::string_view news{
                              room->base, static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
                          if (errors_go_to_terminal()) {
                              std::fwrite(news.data(), 1, news.size(), stderr);
                          }
                          kept += news;
                          kept.erase(0, kept.size() - std::min(kept.size(), kErrorBytesKept));
                      });
    }

    void look_out() {
        const auto look = [](uv_timer_t* rung) {
            if (Parts& parts = of(rung->loop); *parts.unwanted) {
                uv_timer_stop(&parts.timer);
            }
        };
        uv_timer_start(&lookout, look, kMillisecondsBetweenLooks, kMillisecondsBetweenLooks);
    }

    void start(ShellCommand command, bool keeps_errors) {
        uv_timer_init(&loop, &timer);
        uv_timer_init(&loop, &lookout);
        uv_pipe_init(&loop, &lifeline, 0);
        childs_input = open_pipe(input, 1);
        std::array<uv_stdio_container_t, 4> streams{
            {{UV_INHERIT_FD, {.fd = childs_input}},
             {UV_INHERIT_FD, {.fd = open_pipe(output, 0)}},
             {UV_INHERIT_FD, {.fd = keeps_errors ? open_pipe(errors, 0) : 2}},
             {UV_CREATE_PIPE, {stream_of(lifeline)}}}};
        std::vector<char*> arguments(command.words.size() + 1);
        for (std::size_t index = 0; index < command.words.size(); ++index) {
            arguments[index] = command.words[index].data();
        }
        const auto note_ending = [](uv_process_t* ended, std::int64_t status, int signal) {
            of(ended->loop).exit_status =
                signal == 0 ? std::optional{static_cast<int>(status)} : std::nullopt;
            of(ended->loop).ending = signal == 0 ? "exited with status " + std::to_string(status)
                                                 : "was killed by signal " + std::to_string(signal);
        };
        const unsigned flags =
            command.own_group ? UV_PROCESS_DETACHED : UV_PROCESS_WINDOWS_VERBATIM_ARGUMENTS;
        const uv_process_options_t options{
            .exit_cb = note_ending,
            .file = arguments.front(),
            .args = arguments.data(),
            .flags = keeps_errors ? flags | UV_PROCESS_WINDOWS_HIDE : flags,
            .stdio_count = command.own_group ? 4 : 3,
            .stdio = streams.data()};
        const int status = uv_spawn(&loop, &process, &options);
        close_file(streams[1].data.fd);
        if (keeps_errors) {
            close_file(streams[2].data.fd);
            keep_errors();
        }
        check_uv(status);
        group.emplace(process.pid);
    }

    void allow(std::chrono::milliseconds time) {
        uv_update_time(&loop);
        const auto stop = [](uv_timer_t* rung) { uv_stop(rung->loop); };
        uv_timer_start(&timer, stop, static_cast<std::uint64_t>(time.count()), 0);
    }

    /// False if the time allowed runs out before the loop sets `event`.
    template <typename Event>
    bool await(const Event& event) {
        while (!event && uv_is_active(reinterpret_cast<uv_handle_t*>(&timer)) != 0) {
            uv_run(&loop, UV_RUN_ONCE);
        }
        return static_cast<bool>(event);
    }

    bool send(std::string_view line) {
        sent = std::string{line} + '\n';
        written = false;
        const uv_buf_t bytes = uv_buf_init(sent.data(), static_cast<unsigned>(sent.size()));
        // The callback also ends this turn of the loop, which might otherwise sleep.
        uv_write(&write, stream_of(input), &bytes, 1, [](uv_write_t* done, int /*status*/) {
            of(done->handle->loop).written = true;
            uv_stop(done->handle->loop);
        });
        return await(written);
    }

    void receive() {
        received.reset();
        uv_read_start(stream_of(output), lend,
                      [](uv_stream_t* pipe, ssize_t count, const uv_buf_t* /*room*/) {
                          of(pipe->loop).received = count;
                          uv_read_stop(pipe);
                      });
        if (!await(received)) {
            throw ChildFailed("gave no answer in time", true);
        }
        if (*received < 0) {
            allow(kTimeToExit);
            const std::string how = await(ending) ? *ending : "closed its output";
            throw ChildFailed(how, false, exit_status);
        }
        unread.append(chunk.data(), static_cast<std::size_t>(*received));
    }
};

Child::Child(const std::string& command, Errors errors, Unwanted unwanted)
    : parts_(std::make_unique<Parts>()) {
    parts_->start(shell_command(command), errors == Errors::kept);
    parts_->unwanted = std::move(unwanted);
    if (parts_->unwanted) {
        parts_->look_out();
    }
}

Child::~Child() = default;

std::string Child::ask(std::string_view line, std::chrono::milliseconds patience) {
    parts_->allow(patience);
    if (!parts_->send(line)) {
        throw ChildFailed("stopped reading", true);
    }
    for (std::string& unread = parts_->unread;; parts_->receive()) {
        unread.erase(0, unread.find_first_not_of(" \t\r\n"));
        if (const std::size_t end = unread.find('\n'); end != std::string::npos) {
            std::string answer = unread.substr(0, end);
            unread.erase(0, end);
            return answer;
        }
        if (unread.size() > kMaxLineBytes) {
            throw ChildFailed("wrote a line of over " + std::to_string(kMaxLineBytes) + " bytes",
                              false);
        }
    }
}

std::string Child::last_errors() {
    // What it wrote just before its last line, or just after, may still be on its way.
    parts_->allow(std::chrono::milliseconds{kMillisecondsBetweenLooks});
    parts_->await(false);
    return parts_->last_errors;
}

void Child::dismiss(std::string_view line) noexcept {
    uv_timer_stop(&parts_->lookout);
    parts_->allow(kTimeToExit);
    if (parts_->send(line)) {
        close_handle(reinterpret_cast<uv_handle_t*>(&parts_->input));
        parts_->await(parts_->ending);
    }
}

}  // namespace seabattle::os
