#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/socket.hpp"

namespace seabattle::net {

using Clock = std::chrono::steady_clock;

/// Why a link has given up.
enum class Failure : std::uint8_t {
    unreachable,
    untrusted,
    version,   ///< the server, or the other player, speaks another
    unknown,   ///< no game has this code
    taken,     ///< both seats are
    in_use,    ///< another host has this code
    replaced,  ///< this seat was opened somewhere else
    busy,
    behind,  ///< the other player has moves of this one's that it has lost
};

/// In English.
std::string_view describe(Failure failure);

/// A place in a room of a server, as docs/reference/server.md has it. It comes back by itself after
/// a drop. What is said while it is not paired is lost, as is anything in flight at a drop.
class Link {
public:
    enum class State : std::uint8_t { offline, waiting, paired };

    struct Entry {
        Url server;
        std::string room;
        std::string role;
        std::string ticket;
        /// Empty until the player is bound to one.
        std::string partner;
        /// A guest waits for a host who is not there. So does any that has once been in the room.
        bool awaits_host = false;
    };

    struct News {
        /// A pairing has begun, or has lasted another few seconds: the time to compare notes.
        bool beat = false;
        std::vector<std::string> said;
    };

    /// Unless it is `persistent`, it gives up if its first try fails.
    Link(Entry entry, Dialler dial, bool persistent);

    /// Never waits. All that it returns is from the partner of the moment.
    News poll(Clock::time_point now);
    void say(std::string_view payload);
    /// From now on it pairs only with the partner of the moment, whose id it returns.
    const std::string& bind();

    /// From now on it gives up only if it is replaced, whatever else a server says.
    void hold_on() { holds_on_ = true; }

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] std::optional<Failure> failure() const { return failure_; }

private:
    void enter();
    void take(std::string_view message, Clock::time_point now, News& news);
    void hang_up(Failure cause, Clock::time_point now);

    Entry entry_;
    Dialler dial_;
    bool persistent_;
    bool holds_on_ = false;
    SocketPtr socket_;
    /// It keeps the place in the room until the new socket has it.
    SocketPtr old_socket_;
    State state_ = State::offline;
    std::optional<Failure> failure_;
    std::string paired_with_;
    Clock::time_point redial_at_{};
    Clock::duration backoff_{};
    Clock::time_point heard_at_{};
    Clock::time_point ping_at_{};
    Clock::time_point alone_since_{};
};

}  // namespace seabattle::net
