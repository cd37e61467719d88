// How one seabattle-server copes with 500 and with 5,000 games on loopback. It takes about a
// minute, and its status is 1 if a target is missed.

#include <fmt/format.h>
#include <sys/epoll.h>

#include <algorithm>
#include <deque>
#include <iostream>
#include <span>

#include "os/descriptors.hpp"
#include "support/raw_socket.hpp"
#include "support/relay_words.hpp"

namespace seabattle::testing {
namespace {

using LoadClock = std::chrono::steady_clock;

constexpr std::chrono::nanoseconds kShotInterval = std::chrono::seconds{2};
constexpr std::chrono::nanoseconds kPingInterval = std::chrono::seconds{5};
constexpr int kShotsInGame = 10;

/// Games in which the host fires on time whatever the server does, and the guest answers at once.
class RelayLoad {
public:
    RelayLoad(net::Port port, int games) {
        for (int game = 0; game < games; ++game) {
            seat(port, game, "host");
            const bool waited = players_.back().receive() == "waiting";
            seat(port, game, "guest");
            if (!waited || !players_.back().receive().starts_with("paired ")) {
                throw std::runtime_error(fmt::format("game {} was refused", game));
            }
        }
    }
    RelayLoad(const RelayLoad&) = delete;
    RelayLoad(RelayLoad&&) = delete;
    RelayLoad& operator=(const RelayLoad&) = delete;
    RelayLoad& operator=(RelayLoad&&) = delete;
    ~RelayLoad() { close(poller_); }

    /// The milliseconds that each message took, in order. A shot's time runs from when it was due,
    /// so that a stall cannot hide the shots that it delays.
    std::vector<double> play() {
        const auto players = std::ssize(players_);
        const auto games = players / 2;
        const LoadClock::time_point start = LoadClock::now();
        const auto shot_due = [&](long shot) { return start + kShotInterval * shot / games; };
        const long all_shots = games * kShotsInGame;
        long shots = 0;
        long pings = 0;
        while (std::ssize(delays_) < 2 * all_shots) {
            const LoadClock::time_point now = LoadClock::now();
            for (; shots < all_shots && shot_due(shots) <= now; ++shots) {
                say(player(shots % games * 2), "shot", shot_due(shots));
            }
            for (; start + kPingInterval * pings / players <= now; ++pings) {
                player(pings % players).send("ping");
            }
            // A machine that is only too slow still passes some.
            if (now > std::max(start, last_heard_) + std::chrono::seconds{30}) {
                throw std::runtime_error(
                    fmt::format("only {} of {} messages arrived", delays_.size(), 2 * all_shots));
            }
            read_for_a_moment();
        }
        std::ranges::sort(delays_);
        return delays_;
    }

private:
    RawWebSocket& player(long index) { return players_.at(static_cast<std::size_t>(index)); }

    void seat(net::Port port, int game, std::string_view role) {
        const auto number = static_cast<int>(players_.size());
        RawWebSocket& seated =
            players_.emplace_back(port, fmt::format("game{}", game),
                                  fmt::format("10.0.{}.{}", number / 256, number % 256));
        seated.send(entry(role, number));
        epoll_event readable{.events = EPOLLIN, .data = {.ptr = &seated}};
        epoll_ctl(poller_, EPOLL_CTL_ADD, seated.descriptor(), &readable);
    }

    /// As long as a signed move.
    static void say(const RawWebSocket& from, std::string_view what, LoadClock::time_point time) {
        from.send(fmt::format("say {} {:0190}", what, time.time_since_epoch().count()));
    }

    void read_for_a_moment() {
        std::array<epoll_event, 256> events{};
        const int ready = epoll_wait(poller_, events.data(), events.size(), 1);
        for (const epoll_event& event :
             std::span{events}.first(static_cast<std::size_t>(std::max(ready, 0)))) {
            auto& reader = *static_cast<RawWebSocket*>(event.data.ptr);
            if (!reader.fill()) {
                throw std::runtime_error("a connection was dropped");
            }
            while (const std::optional<std::string> message = reader.take_message()) {
                hear(reader, *message);
            }
        }
    }

    void hear(const RawWebSocket& reader, const std::string& message) {
        if (!message.starts_with("said ")) {
            return;
        }
        const LoadClock::time_point now = LoadClock::now();
        const LoadClock::time_point sent{
            LoadClock::duration{std::stoll(message.substr(message.rfind(' ')))}};
        last_heard_ = now;
        delays_.push_back(std::chrono::duration<double, std::milli>{now - sent}.count());
        if (message.starts_with("said shot ")) {
            say(reader, "answer", now);
        }
    }

    int poller_ = epoll_create1(EPOLL_CLOEXEC);
    std::deque<RawWebSocket> players_;
    std::vector<double> delays_;
    LoadClock::time_point last_heard_;
};

double peak_megabytes(const Program& program) {
    const std::string status = contents_of(fmt::format("/proc/{}/status", program.id()));
    return std::stod(status.substr(status.find("VmHWM:")).substr(6)) * 1024 / 1e6;
}

double processor_seconds(const Program& program) {
    return std::stod(contents_of(fmt::format("/proc/{}/schedstat", program.id()))) / 1e9;
}

struct LoadFigures {
    double slow_ms = 0;
    double megabytes = 0;
    double kilobytes_a_game = 0;
};

LoadFigures measure_load(int games) {
    // Nobody pings while the games are being seated.
    const ServerProgram server{{"--behind-proxy", "--idle", "300"}};
    const double empty = peak_megabytes(server);
    RelayLoad load{server.port(), games};
    const double seated = processor_seconds(server);
    const std::vector<double> delays = load.play();
    const double busy = (processor_seconds(server) - seated) /
                        std::chrono::duration<double>{kShotInterval * kShotsInGame}.count();
    const auto percentile = [&](std::size_t rank) { return delays.at(delays.size() * rank / 100); };
    const double peak = peak_megabytes(server);
    const LoadFigures figures{percentile(99), peak, (peak - empty) * 1000 / games};
    fmt::print("{:>6}{:>10}{:>9.2f}{:>9.2f}{:>9.2f}{:>10.2f}{:>9.1f}{:>11.1f}{:>7.0f}%\n", games,
               delays.size(), percentile(50), percentile(90), figures.slow_ms, delays.back(), peak,
               figures.kilobytes_a_game, busy * 100);
    return figures;
}

bool relay_meets_targets() {
    if (os::raise_descriptor_limit() < 14'000) {
        throw std::runtime_error("it needs 14,000 open files; see ulimit -Hn");
    }
    fmt::print("{:>6}{:>10}{:>9}{:>9}{:>9}{:>10}{:>9}{:>11}{:>8}\n", "games", "messages", "50% ms",
               "90% ms", "99% ms", "worst ms", "peak MB", "kB a game", "a core");
    const LoadFigures few = measure_load(500);
    const LoadFigures many = measure_load(5'000);
    fmt::print("The machine's load average was {}.\n", std::stod(contents_of("/proc/loadavg")));
    return many.slow_ms <= 50 && many.megabytes <= 200 &&
           many.kilobytes_a_game <= 1.25 * few.kilobytes_a_game;
}

}  // namespace
}  // namespace seabattle::testing

int main() {
    try {
        const bool met = seabattle::testing::relay_meets_targets();
        std::cout << (met ? "Every target is met.\n" : "A target is missed.\n");
        return met ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << "relay_benchmark: " << error.what() << '\n';
        return 1;
    }
}
