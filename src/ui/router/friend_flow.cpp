#include "ui/router/friend_flow.hpp"

#include <algorithm>

#include "online/invitation.hpp"
#include "os/files.hpp"
#include "ui/battle/battle_scene.hpp"
#include "ui/battle/game_over_scene.hpp"
#include "ui/battle/overdue_card.hpp"
#include "ui/friends/lobby_scene.hpp"
#include "ui/friends/servers.hpp"
#include "ui/outcomes/link.hpp"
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

FriendFlow::FriendFlow(Session& session, online::FriendGame game, std::string typed)
    : session_(session), typed_(std::move(typed)) {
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
    *status_ = peer_->status();
    panel_ = std::make_shared<FriendPanel>(session, status_);
    // One that is over is kept only for a reload, and its window may have been closed instead.
    for (const online::FriendGame& old : session.user_data.friend_saves().list()) {
        if (old.standing == online::Standing::over &&
            time_now() - old.updated > std::chrono::hours{24}) {
            session.user_data.friend_saves().drop(old, old);
        }
    }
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
    server = invitation ? server_for(session, *invitation) : server;
    if (server && meeting.role == online::Role::any) {
        return online::new_open_game(*server, session.next_game.rules, player);
    }
    if (!server || !invitation || out_of_reach(session, *server)) {
        return std::nullopt;
    }
    for (online::FriendGame& game : session.user_data.friend_saves().list()) {
        if (game.role == online::Role::host && game.room == invitation->code &&
            invitation->by_link) {
            return game;
        }
        if (game.role == online::Role::guest && game.room == invitation->code) {
            // The host may have come back at another address.
            game.server = server->socket_text();
            return game;
        }
    }
    return online::new_joined_game(*server, invitation->code, player, invitation->by_link);
}

std::optional<online::FriendGame> FriendFlow::interrupted_game(Session& session) {
    const std::optional<std::filesystem::path> folder = session.user_data.friend_saves().folder();
    // A page knows its own game by its address.
    if (!folder || session.platform.page_address || os::FileLock{*folder}.busy()) {
        return std::nullopt;
    }
    for (online::FriendGame& game : session.user_data.friend_saves().list()) {
        const std::chrono::minutes fresh{game.standing == online::Standing::over ? 2 : 60};
        if (!game.put_aside && std::chrono::abs(time_now() - game.updated) < fresh) {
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
    if (peer_->failure() ||
        (phase < online::Phase::battle && peer_->presence() == online::Presence::left)) {
        return Screen::lobby;
    }
    if (phase == online::Phase::placing) {
        return Screen::placement;
    }
    return phase == online::Phase::battle ? Screen::battle : Screen::lobby;
}

Route FriendFlow::next_route(Effects& effects) {
    peer_->flush();
    const online::FriendStatus before = std::exchange(*status_, peer_->status());
    call_player(before, effects);
    if (ScenePtr scene = next_scene(effects)) {
        return Route::go(std::move(scene));
    }
    if (status_->claimed && (status_->late || status_->awaited == Side::home) &&
        shown_.value().first == Screen::battle && !std::exchange(told_of_claim_, true)) {
        effects.report(offer_to_drop(session_.strings()));
    }
    return status_->may_claim() && !before.may_claim() ? Route::open(overdue_scene())
                                                       : Route{Route::Kind::stay};
}

void FriendFlow::call_player(const online::FriendStatus& before, Effects& effects) const {
    const online::FriendStatus& now = *status_;
    const Strings& strings = session_.strings();
    if (now.met && !before.met) {
        effects.call_player(strings.tr("Your friend is here!"));
    } else if (now.phase == online::Phase::over && before.phase != now.phase) {
        effects.call_player(strings.tr("The game is over"));
    } else if (now.awaited == Side::home && before.awaited != now.awaited) {
        effects.call_player(strings.tr("Your turn"));
    } else if (now.offered_rematch.away && !before.offered_rematch.away) {
        effects.call_player(strings.tr("Rematch offered"));
    }
}

ScenePtr FriendFlow::overdue_scene() const {
    return overdue_card(session_, status_);
}

std::string FriendFlow::fragment() const {
    const bool here = url_of(session_.platform.page_address.value_or("")) == url_of(game().server);
    const bool inviting = here && game().role != online::Role::any && game().partner.empty();
    return inviting ? std::string{online::kJoinMark} + game().room
                    : std::string{kGameMark} + game().id();
}

ScenePtr FriendFlow::next_scene(Effects& effects) {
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
        case Screen::lobby: return lobby_scene(session_, status_, home_, typed_);
        case Screen::result: return result_scene(effects);
        case Screen::battle:
            effects.play(Sound::bell);
            saw_battle_ = true;
            return battle_scene(session_, session_.user_data.players(), session_.remarks,
                                series.table(), panel_);
        case Screen::placement: break;
    }
    effects.play(Sound::page);
    const Strings& strings = session_.strings();
    const std::string news = session_.introduce(series.rules().value());
    return std::make_unique<PlacementScene>(
        session_, session_.user_data.players(), session_.seeds, series.rules().value().ours(),
        PlacementScene::Brief{
            .title = strings.tr("Place your fleet"),
            .remark =
                series.friend_name().empty() || !news.empty()
                    ? news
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
                           record, effects, Sequel{peer_->series().wins(), panel_});
}

game::Record FriendFlow::latest(game::Record shown) const {
    if (peer_->series().phase() == online::Phase::over) {
        if (game::Record now = peer_->series().record(); now.id == shown.id) {
            shown.lines = std::move(now.lines);
        }
    }
    return shown;
}

void FriendFlow::place(const Fleet& fleet) {
    peer_->act([&](Series& series) { series.place(fleet); });
}

void FriendFlow::take(ToFriend step) {
    switch (step) {
        case ToFriend::accept:
            peer_->act([this](Series& series) {
                series.game().name = session_.user_data.players().current().called();
                series.accept();
            });
            break;
        case ToFriend::claim: peer_->claim(); break;
        case ToFriend::offer_rematch: peer_->act(&Series::offer_rematch); break;
        case ToFriend::leave: peer_->leave(); break;
    }
}

void FriendFlow::close() {
    const online::Phase phase = peer_->series().phase();
    const bool invites = game().role == online::Role::host && peer_->entered();
    const bool begun = phase > online::Phase::invited || game().round > 0;
    // The other side may still need this one's fleet.
    const bool owes = !peer_->settled() && saw_battle_;
    const bool goes_on = phase == online::Phase::over ? owes : invites || begun;
    if (goes_on && !peer_->failure()) {
        peer_->put_aside();
    } else {
        peer_->leave();
    }
}

}  // namespace seabattle::ui
