#include "ui/text/friend_words.hpp"

#include "ui/text/glyphs.hpp"

namespace seabattle::ui {

std::string friend_name(const Strings& strings, const std::string& name) {
    return name.empty() ? strings.tr("Opponent") : drawable_name(name);
}

std::string no_such_game(const Strings& strings) {
    return strings.tr(
        "This address leads to a game that is over, or that is kept on another device. To invite "
        "you, a friend sends the link that the game gives them.");
}

std::string trust_remark(const Strings& strings) {
    return strings.tr("The link holds the fleet, so a duel is played on trust.");
}

std::string words_of(const Strings& strings, online::Phrase phrase) {
    using online::Phrase;
    switch (phrase) {
        case Phrase::hello: return strings.tr("Ahoy!");
        case Phrase::good_luck: return strings.tr("Good luck!");
        case Phrase::nice_shot: return strings.tr("Nice shot!");
        case Phrase::close: return strings.tr("That was close!");
        case Phrase::oops: return strings.tr("Oh no!");
        case Phrase::wait: return strings.tr("One moment…");
        case Phrase::thanks: return strings.tr("Thanks!");
        case Phrase::good_game: break;
    }
    return strings.tr("Good game!");
}

std::string name_of(const Strings& strings, online::Presence presence) {
    using Presence = online::Presence;
    switch (presence) {
        case Presence::offline: return strings.tr("reconnecting…");
        case Presence::away: return strings.tr("offline");
        case Presence::here: return strings.tr("connected");
        case Presence::kept: return strings.tr("back later");
        case Presence::left: break;
    }
    return strings.tr("has left");
}

std::string description_of(const Strings& strings, net::Failure failure) {
    using net::Failure;
    switch (failure) {
        case Failure::unreachable:
            return strings.tr("The game server does not answer. Check the connection.");
        case Failure::untrusted:
            return strings.tr(
                "The server’s certificate cannot be trusted, so nothing was sent to it.");
        case Failure::version:
            return strings.tr(
                "The server or your friend has another version of the game. The older one needs "
                "an update.");
        case Failure::unknown:
            return strings.tr(
                "There is no game with this code. Check it, and that your friend still has the "
                "invitation open.");
        case Failure::taken: return strings.tr("This code is used: the game has its two players.");
        case Failure::in_use: return strings.tr("Another game has this code. Invite again.");
        case Failure::replaced:
            return strings.tr("This game has been opened in another window, and goes on there.");
        case Failure::behind:
            return strings.tr("This is an old copy of the game, which has gone further elsewhere.");
        case Failure::busy: break;
    }
    return strings.tr("The server is too busy. Try again in a minute.");
}

std::string description_of(const Strings& strings, const game::Foul& foul) {
    using Kind = game::Foul::Kind;
    if (foul.by == Side::home) {
        return strings.tr("This device’s moves broke the rules.");
    }
    switch (foul.kind) {
        case Kind::false_answer: return strings.tr("The opponent gave a false answer.");
        case Kind::moved_fleet: return strings.tr("The opponent moved a ship in mid-game.");
        case Kind::illegal_fleet: return strings.tr("The opponent’s fleet broke the rules.");
        case Kind::illegal_move: return strings.tr("The opponent made a forbidden move.");
        case Kind::stalled: return strings.tr("You claimed the win: nothing proves who stalled.");
        case Kind::unrevealed:
        case Kind::no_reveal: return strings.tr("The opponent did not show the fleet.");
        case Kind::abandoned: break;
    }
    return strings.tr("The game was abandoned.");
}

}  // namespace seabattle::ui
