#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "online/peer.hpp"
#include "os/disk.hpp"
#include "ui/battle/friend_panel.hpp"
#include "ui/router/route.hpp"
#include "ui/router/session.hpp"

namespace seabattle::ui {

/// A series of games with a friend, from the invitation on: it keeps the connection, whatever is on
/// the screen, and says which scene each turn of events calls for. Dropping it is like a kill: the
/// game stays saved.
class FriendFlow {
public:
    /// The session must outlive it. Throws BadInput if the game is damaged, and std::runtime_error
    /// if it must host and cannot. `typed` is the code that led a guest here.
    FriendFlow(Session& session, online::FriendGame game, std::string typed = {});

    /// The game that an invitation starts, or the unfinished one that it led to before.
    static std::optional<online::FriendGame> game_for(Session& session, const MeetFriend& meeting);
    /// One that was cut off not long ago, and that no other window has.
    static std::optional<online::FriendGame> interrupted_game(Session& session);

    /// True if there was news.
    bool poll();
    /// Stops if another copy of the game has taken this one over.
    void catch_up() { peer_->still_has_game(); }
    Route next_route(Effects& effects);
    [[nodiscard]] ScenePtr overdue_scene() const;
    /// Once the battle has been played back to its end.
    ScenePtr result_scene(Effects& effects);
    /// With the lines that have come since it was shown, such as the friend's signature of the end.
    [[nodiscard]] game::Record latest(game::Record shown) const;
    void place(const Fleet& fleet);
    void take(ToFriend step);
    void say(online::Phrase phrase) { peer_->say(phrase); }
    /// The player has turned to something else: a game that may go on is kept, and the rest is
    /// left.
    void close();

    [[nodiscard]] const online::FriendGame& game() const { return peer_->series().game(); }

    /// It gives up when they have been gone for long, to spare a phone's battery.
    [[nodiscard]] bool awaits_friend() const {
        return !status_->failure && status_->phase != online::Phase::over &&
               status_->waited < std::chrono::minutes{10};
    }
    /// For a page's address to end in. While a host waits, it is the invitation itself.
    [[nodiscard]] std::string fragment() const;

private:
    enum class Screen : std::uint8_t { lobby, placement, battle, result };

    [[nodiscard]] Screen wanted_screen() const;
    /// Null if the scene that is showing stays.
    ScenePtr next_scene(Effects& effects);
    void call_player(const online::FriendStatus& before, Effects& effects) const;

    Session& session_;
    std::optional<os::FileLock> in_use_;
    std::optional<HomeHosting> home_;
    std::optional<online::Peer> peer_;
    /// The scenes look at it.
    std::shared_ptr<online::FriendStatus> status_ = std::make_shared<online::FriendStatus>();
    std::shared_ptr<FriendPanel> panel_;
    std::string typed_;
    /// With its round.
    std::optional<std::pair<Screen, int>> shown_;
    bool saw_battle_ = false;
    bool told_of_claim_ = false;
};

}  // namespace seabattle::ui
