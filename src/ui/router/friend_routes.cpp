// The router's part in games with friends.
#include <stdexcept>
#include <utility>

#include "base/text.hpp"
#include "ui/friends/link_card.hpp"
#include "ui/records/profile_card.hpp"
#include "ui/router/router.hpp"
#include "ui/text/friend_words.hpp"

namespace seabattle::ui {
namespace {

/// However far it has gone on since.
void forget(store::FriendSaves& saves, const online::FriendGame& game) {
    saves.drop(game, saves.load(game));
}

}  // namespace

std::optional<Route> Router::ask_name_before(const SceneOutcome& step) {
    store::Players& players = session_.user_data.players();
    if (asked_name_ || !players.current().called().empty()) {
        return std::nullopt;
    }
    const auto take = [this, &players](const career::Profile& chosen, bool /*claim*/) {
        asked_name_ = true;
        players.change([&](career::Player& player) { player.profile = chosen; });
    };
    return Route::open(profile_card(session_, session_.user_data,
                                    {session_.strings().tr("Your name, for your friend"),
                                     players.current().profile, take, reporting(step)}));
}

Route Router::to(const OpenLink& link, Effects& /*effects*/) {
    return Route::open(link_card(session_, session_.user_data, link.text));
}

Route Router::to(NewDuel duel, Effects& effects) {
    if (std::optional<Route> question = ask_name_before(duel)) {
        return std::move(*question);
    }
    leave_game();
    return duel_.begin(effects);
}

Route Router::to(const TakeDuel& link, Effects& effects) {
    // Only an invitation has yet to learn the name of whoever opens it.
    if (std::optional<Route> question = link.duel.answerer ? std::nullopt : ask_name_before(link)) {
        return std::move(*question);
    }
    leave_game();
    return duel_.take(link, effects);
}

Route Router::to(const ToDuel& step, Effects& effects) {
    if (step.step != ToDuel::Step::send) {
        leave_game();
    }
    return duel_.take(step, effects);
}

Route Router::to(const MeetFriend& meeting, Effects& effects) {
    // A guest is asked on accepting the rules.
    if (std::optional<Route> question =
            meeting.role == online::Role::guest ? std::nullopt : ask_name_before(meeting)) {
        return std::move(*question);
    }
    const std::optional<online::FriendGame> game = FriendFlow::game_for(session_, meeting);
    return game ? play_friend(*game, effects, meeting.invitation)
                : to(OpenLink{meeting.invitation}, effects);
}

Route Router::to(const ResumeFriend& resumed, Effects& effects) {
    if (const std::optional<online::FriendGame> game =
            session_.user_data.friend_saves().find(resumed.id)) {
        session_.choose_player(game->player);
        return play_friend(*game, effects);
    }
    const Strings& strings = session_.strings();
    effects.report(Question{strings.tr("No game this time"), no_such_game(strings)});
    return to(MainMenu{}, effects);
}

Route Router::to(ToFriend step, Effects& /*effects*/) {
    if (std::optional<Route> question =
            step == ToFriend::accept ? ask_name_before(step) : std::nullopt) {
        return std::move(*question);
    }
    friends_.value().take(step);
    return {Route::Kind::stay};
}

Route Router::to(DropFriend /*dropped*/, Effects& effects) {
    const online::FriendGame game = friends_.value().game();
    leave_friend();
    forget(session_.user_data.friend_saves(), game);
    return to(MainMenu{}, effects);
}

Route Router::to(online::Phrase phrase, Effects& effects) {
    effects.play(Sound::pen);
    friends_.value().say(phrase);
    return {Route::Kind::stay};
}

Route Router::play_friend(const online::FriendGame& game, Effects& effects, std::string typed) {
    const Strings& strings = session_.strings();
    if (friends_ && friends_->game().id() != game.id()) {
        leave_friend();
    }
    try {
        Route first = friends_.emplace(session_, game, std::move(typed)).next_route(effects);
        start_.reset();
        demonstration_.reset();
        duel_.close();
        return first;
    } catch (const BadInput&) {
        const auto remove = [this, game](Effects&) {
            forget(session_.user_data.friend_saves(), game);
        };
        return to(Question{strings.tr("No game this time"),
                           strings.tr("This game does not match its signatures. Its saved file "
                                      "may have been changed."),
                           strings.tr("End the game"), remove},
                  effects);
    } catch (const std::runtime_error& error) {
        return to(
            Question{strings.tr("No game this time"),
                     strings.tr("This computer would not let the game listen for a friend: {}",
                                printable(error.what())),
                     strings.tr("Server"), reporting(Open::server)},
            effects);
    }
}

void Router::leave_friend() {
    if (friends_) {
        friends_->close();
        friends_.reset();
    }
}

void Router::leave_game() {
    leave_friend();
    duel_.close();
    demonstration_.reset();
    start_.reset();
}

}  // namespace seabattle::ui
