#include "ui/router/friend_flow.hpp"

#include <algorithm>

#include "online/invitation.hpp"
#include "os/files.hpp"
#include "ui/battle/battle_scene.hpp"
#include "ui/battle/game_over_scene.hpp"
#include "ui/friends/lobby_scene.hpp"
#include "ui/friends/servers.hpp"
#include "ui/placement/placement_scene.hpp"
#include "ui/text/friend_words.hpp"

namespace seabattle::ui {
namespace {

using online::Series;

/// The same each time, since a phone's browser keeps its games by address and port.
constexpr net::Port kHomePort{8046};

online::PeerStorage storage_in(store::UserData& data, const online::FriendGame& first) {
    const auto seen =
        std::make_shared<std::optional<online::FriendGame>>(data.friend_saves().load(first));
    return {[&data, seen](const online::FriendGame& game) {
                if (data.friend_saves().save(game, *seen)) {
                    *seen = game;
                }
            },
            [&data, seen](const online::FriendGame& game) {
                if (data.friend_saves().drop(game, *seen)) {
                    seen->reset();
                }
            },
            [&data](const game::Record& record) { data.logbook().file(record); },
            [&data, seen, first] { return !data.friend_saves().is_unchanged(first, *seen); }};
}

}  // namespace

FriendFlow::FriendFlow(Session& session, online::FriendGame game) : session_(session) {
    if (const auto folder = session.user_data.friend_saves().folder()) {
        os::make_folders(*folder);
        in_use_.emplace(*folder);
    }
    game.player = session.user_data.players().key();
    if (game.at_home && session.network.host_at_home) {
        home_ = session.network.host_at_home(net::parse_url(game.server).port);
        game.server = home_->own.socket_text();
    }
    peer_.emplace(game, session.network.dial, storage_in(session.user_data, game));
}

std::optional<online::FriendGame> FriendFlow::game_for(Session& session,
                                                       const MeetFriend& meeting) {
    const std::string& player = session.user_data.players().current().called();
    std::optional<net::Url> server = usual_server(session);
    if (meeting.role == online::Role::host) {
        online::FriendGame game =
            online::new_hosted_game(server.value_or(net::Url{false, "127.0.0.1", kHomePort}),
                                    session.next_game.rules, player);
        game.at_home = !server;
        return game;
    }
    const std::optional<online::Invitation> invitation =
        online::parse_invitation(meeting.invitation);
    server = invitation && invitation->server ? invitation->server : server;
    if (server && meeting.role == online::Role::any) {
        return online::new_open_game(*server, session.next_game.rules, player);
    }
    if (!server || !invitation) {
        return std::nullopt;
    }
    for (online::FriendGame& game : session.user_data.friend_saves().list()) {
        if (game.role == online::Role::guest && game.room == invitation->code) {
            // The host may have come back at another address.
            game.server = server->socket_text();
            return game;
        }
    }
    return online::new_joined_game(*server, invitation->code, player);
}

std::optional<online::FriendGame> FriendFlow::interrupted_game(Session& session) {
    const std::optional<std::filesystem::path> folder = session.user_data.friend_saves().folder();
    // A page knows its own game by its address.
    if (!folder || session.platform.page_address || os::FileLock{*folder}.busy()) {
        return std::nullopt;
    }
    for (online::FriendGame& game : session.user_data.friend_saves().list()) {
        if (!game.put_aside &&
            std::chrono::abs(time_now() - game.updated) < std::chrono::hours{1}) {
            return game;
        }
    }
    return std::nullopt;
}

bool FriendFlow::poll() {
    return peer_->poll(session_.network.now());
}

FriendFlow::Screen FriendFlow::wanted_screen() const {
    const online::Phase phase = peer_->series().phase();
    if (phase == online::Phase::over && game().fleet) {
        return Screen::result;
    }
    if (peer_->failure() || peer_->presence() == online::Presence::left) {
        return Screen::lobby;
    }
    if (phase == online::Phase::placing) {
        return Screen::placement;
    }
    return phase == online::Phase::battle ? Screen::battle : Screen::lobby;
}

ScenePtr FriendFlow::next_scene(Effects& effects) {
    peer_->flush();
    *status_ = peer_->status();
    const Series& series = peer_->series();
    const Screen wanted = wanted_screen();
    const bool plays_back = wanted == Screen::result && shown_ && shown_->first == Screen::battle;
    // The hellos of a rematch take a moment, which needs no page of its own.
    const bool greets = shown_ && shown_->first == Screen::result && !peer_->failure() &&
                        series.phase() == online::Phase::meeting &&
                        peer_->presence() == online::Presence::here;
    if (shown_ == std::pair{wanted, game().round} || plays_back || greets) {
        return nullptr;
    }
    shown_ = {wanted, game().round};
    switch (wanted) {
        case Screen::lobby: return lobby_scene(session_, status_, home_);
        case Screen::result: return result_scene(effects);
        case Screen::battle:
            effects.play(Sound::bell);
            saw_battle_ = true;
            return battle_scene(session_, session_.user_data.players(), session_.remarks,
                                series.table(), status_);
        case Screen::placement: break;
    }
    effects.play(Sound::page);
    const Strings& strings = session_.strings();
    return std::make_unique<PlacementScene>(
        session_, session_.user_data.players(), session_.seeds, series.rules().value(),
        PlacementScene::Brief{
            .title = strings.tr("Place your fleet"),
            .remark =
                series.friend_name().empty()
                    ? ""
                    : strings.tr("Your opponent: {}.", friend_name(strings, series.friend_name())),
            .offer_favourites = true,
            .other_fleet_placed = true});
}

ScenePtr FriendFlow::result_scene(Effects& effects) {
    peer_->flush();
    *status_ = peer_->status();
    shown_ = {Screen::result, game().round};
    game::Record record = peer_->series().record();
    record.ended = time_now();
    return game_over_scene(session_, session_.user_data, session_.next_game, session_.remarks,
                           record, effects, status_);
}

void FriendFlow::place(const Fleet& fleet) {
    peer_->act([&](Series& series) { series.place(fleet); });
}

void FriendFlow::take(ToFriend step) {
    switch (step) {
        case ToFriend::accept: peer_->act(&Series::accept); break;
        case ToFriend::offer_rematch: peer_->act(&Series::offer_rematch); break;
        case ToFriend::put_aside: peer_->put_aside(); break;
        case ToFriend::leave: peer_->leave(); break;
    }
}

void FriendFlow::close() {
    const online::Phase phase = peer_->series().phase();
    const bool may_go_on = !peer_->failure() || peer_->failure() == net::Failure::version;
    // The other side may still need this one's fleet.
    const bool owes = phase == online::Phase::over && !peer_->settled() && saw_battle_;
    if (game().put_aside || (may_go_on && (phase == online::Phase::battle || owes))) {
        peer_->put_aside();
    } else {
        peer_->leave();
    }
}

}  // namespace seabattle::ui
