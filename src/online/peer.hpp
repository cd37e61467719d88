#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <tuple>
#include <utility>

#include "net/link.hpp"
#include "online/move_clock.hpp"
#include "online/phrase.hpp"
#include "online/series.hpp"

namespace seabattle::online {

/// Where a peer's state goes. It is kept before any of it is sent, so a kill loses nothing that the
/// other side has seen.
struct PeerStorage {
    std::function<void(const FriendGame&)> save;
    /// Nothing is left to go on with.
    std::function<void(const FriendGame&)> drop;
    /// A game is over. It is given the same one again when its end is signed, or after a kill.
    std::function<void(const game::Record&)> file;
    /// Another copy has written the game since this one did, and save() and drop() leave it alone.
    std::function<bool()> superseded = [] { return false; };
};

/// Keeps a series level with the other player's, over a link that may lose and repeat anything.
class Peer {
public:
    /// Throws BadInput if the game is damaged.
    Peer(const FriendGame& game, net::Dialler dial, PeerStorage storage);

    /// Never waits. True if there was news.
    bool poll(net::Clock::time_point now);
    /// Makes moves in the series, and then keeps and sends them.
    void act(const std::function<void(Series&)>& moves);
    /// Keeps and sends what has been done at the table. poll() begins with it.
    void flush();
    /// Stops for good if another copy has taken the game. False if it has stopped.
    bool still_has_game();
    void say(Phrase phrase);
    /// Keeps the game for later.
    void put_aside();
    /// Ends the battle on this device alone, if FriendStatus::may_claim().
    void claim(std::chrono::seconds fair_wait = kFairWait);
    /// For good. A battle that is under way is put aside instead.
    void leave();

    [[nodiscard]] const Series& series() const { return series_; }
    [[nodiscard]] Presence presence() const;
    [[nodiscard]] std::optional<net::Failure> failure() const;
    /// The server has the room, so the code may be given out.
    [[nodiscard]] bool entered() const { return entered_; }
    /// The game is over, and the other side needs nothing more from this one.
    [[nodiscard]] bool settled() const;
    /// For how long the present move has been due, while this peer was there to wait.
    [[nodiscard]] std::chrono::seconds waited() const;
    [[nodiscard]] FriendStatus status() const;

private:
    /// How far a side has got: the round, and a number of lines in it.
    using Progress = std::pair<std::uint64_t, std::uint64_t>;
    /// What the other side said as it went.
    enum class Parting : std::uint8_t { kept, left, claimed };

    [[nodiscard]] Progress progress(Side side) const;
    [[nodiscard]] CellSet notes() const;
    [[nodiscard]] bool unheard() const;
    /// Changes with every move that counts, and with no other.
    using Moment = std::tuple<int, Phase, Side, std::size_t>;
    [[nodiscard]] Moment moment() const;
    void run_clock(net::Clock::time_point now);
    void take(std::string_view payload);
    void take_wait(std::uint64_t seconds);
    void note_parting(std::optional<Parting> parting);
    void note_phrase(Side side, Phrase phrase);
    void take_progress(Progress known);
    void take_move(Progress place, std::string_view line);
    void report_progress();
    void say_bye();
    void report_wait();
    void send_from(Progress known);
    void file_if_over();
    void keep_and_send();

    Series series_;
    net::Link link_;
    PeerStorage storage_;
    bool entered_;
    /// Of this side's lines: how many have gone out, and how many the other side says it has.
    Progress sent_;
    Progress confirmed_;
    CellSet kept_notes_;
    /// The round that was last filed, whether its record was whole, and whether it was given up.
    std::optional<std::tuple<int, bool, bool>> filed_;
    std::optional<Parting> parting_;
    /// They were there when this side said bye.
    bool told_ = false;
    bool other_version_ = false;
    Moment timed_;
    MoveClock clock_;
    std::optional<net::Failure> failure_;
    bool ended_ = false;
    BySide<std::optional<Phrase>> phrase_;
    BySide<int> phrases_{};
};

}  // namespace seabattle::online
