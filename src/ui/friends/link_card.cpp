#include "ui/friends/link_card.hpp"

#include <algorithm>

#include "ui/friends/entry_card.hpp"
#include "ui/friends/servers.hpp"
#include "ui/outcomes/link.hpp"
#include "ui/text/friend_words.hpp"
#include "ui/text/names.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

std::optional<std::string> without_its_message(const std::string& text) {
    if (const std::optional<LinkParts> duel = link_in(text, kDuelMark)) {
        return duel->text(kDuelMark);
    }
    const std::optional<LinkParts> challenge = link_in(text, kChallengeMark);
    return challenge ? std::optional{challenge->code} : std::nullopt;
}

EntryReading read_fault(const Strings& strings, game::CodeFault fault, bool of_duel) {
    std::string words;
    if (fault == game::CodeFault::newer_version) {
        words = strings.tr("This code is from a newer version of the game.");
    } else if (fault == game::CodeFault::impossible) {
        words = strings.tr("This code is not a game that can be played.");
    } else if (of_duel) {
        words = strings.tr(
            "This link has been cut short or changed. Ask your friend to send it again, and copy "
            "all of it.");
    } else if (fault == game::CodeFault::bad_character) {
        words = strings.tr("A code has only Latin letters and digits.");
    } else {
        words = strings.tr("The code is not complete yet, or has a typo.");
    }
    return {.remark = std::move(words), .wrong = true};
}

EntryReading read_live_game(const Ambient& ambient, const online::Invitation& invitation,
                            const std::string& text) {
    const Strings& strings = ambient.strings();
    const std::optional<net::Url> server = server_for(ambient, invitation);
    if (!server) {
        return {
            strings.tr("The code does not say where the game is. Type the address from your "
                       "friend’s screen before it, or paste the link.")};
    }
    if (out_of_reach(ambient, *server)) {
        return {.remark = strings.tr("A browser lets this page reach only encrypted servers. Open "
                                     "your friend’s link itself, in a new tab."),
                .wrong = true};
    }
    return {strings.tr("Game {} at {}", online::grouped(invitation.code), server->authority()),
            reporting(MeetFriend{online::Role::guest, text}), strings.tr("Join")};
}

EntryReading read_challenge(const Strings& strings, const game::Challenge& challenge) {
    return {.remark = strings.tr("Your opponent: {}.", name_of(strings, challenge.level)) + ' ' +
                      description_of(strings, challenge.rules),
            .take = reporting(game::Scenario{challenge.rules,
                                             {{}, {challenge.level, challenge.fleet}},
                                             game::Purpose::challenge,
                                             challenge.shots}),
            .fragment = std::string{kChallengeMark} + game::encode(challenge)};
}

/// It names both players, since a link may reach anyone in a group.
std::string news_in(const Strings& strings, const game::Duel& duel) {
    const std::string opener = friend_name(strings, duel.opener.name);
    if (!duel.answerer) {
        const std::string offer =
            duel.wins == BySide<int>{}
                ? strings.tr("{} challenges you to a duel.", opener)
                : strings.tr("{} offers you a rematch.", opener) + ' ' +
                      strings.tr("Score {} : {}", duel.wins.away, duel.wins.home) + '.';
        return offer + ' ' + description_of(strings, duel.rules.mirrored()) + '\n' +
               trust_remark(strings);
    }
    const std::string players =
        strings.tr("A duel between {} and {}.", opener, friend_name(strings, duel.answerer->name)) +
        '\n';
    if (!duel.decided) {
        return players + strings.tr("The answer has come, and it is your turn to fire!");
    }
    return players +
           (duel.rematch
                ? strings.tr("The result has come, with the offer of a rematch. See how it went!")
                : strings.tr("The result has come. See how it went!"));
}

EntryReading read_duel(const Strings& strings, store::UserData& data, const game::Duel& duel,
                       const std::string& page) {
    using Kind = online::Reception::Kind;
    const auto [kind, held] = online::receive(
        duel, data.players().key(), [&](const std::string& id) { return data.duels().find(id); });
    EntryReading reading{.take = reporting(ToDuel{held.id()}),
                         .button = strings.tr("Show"),
                         .fragment = std::string{kDuelMark} + game::encode(duel)};
    switch (kind) {
        case Kind::fresh:
            reading.remark = news_in(strings, duel);
            reading.take = reporting(TakeDuel{duel, page});
            reading.button = duel.decided ? strings.tr("Watch") : strings.tr("Play");
            break;
        case Kind::begun:
            reading.remark = strings.tr(
                "You have opened this link before. The duel goes on from where you left it.");
            reading.button = strings.tr("Continue");
            break;
        case Kind::stale:
            reading.remark = held.duel.decided
                                 ? strings.tr("This is an old link: its duel is over.")
                                 : strings.tr("This is an old link: you have already answered it.");
            break;
        case Kind::own:
            reading.remark = held.shelved || held.duel.stage() != duel.stage()
                                 ? strings.tr("This is an old link of your own.")
                                 : strings.tr(
                                       "This is your own link. Send it to your friend, and open "
                                       "the one that comes back.");
            reading.take = nullptr;
            break;
        case Kind::foreign:
            reading.remark =
                strings.tr("This link is from the duel between {} and {}, and is not for you.",
                           friend_name(strings, duel.opener.name),
                           friend_name(strings, duel.answerer.value().name));
            reading.take = nullptr;
            break;
    }
    return reading;
}

EntryReading read_link(const Ambient& ambient, store::UserData& data, const std::string& text) {
    constexpr std::size_t kLongestChallenge = 52;
    const Strings& strings = ambient.strings();
    if (const std::optional<online::Invitation> invitation = online::parse_invitation(text)) {
        return read_live_game(ambient, *invitation, text);
    }
    const std::optional<LinkParts> link = link_in(text, kDuelMark);
    if (!link && text.find_first_not_of("0123456789- ") == std::string::npos) {
        return {
            strings.tr("Paste a friend’s link, or type a code: the eight digits of a live game, or "
                       "a challenge.")};
    }
    const std::string code =
        link ? link->code : text.substr(0, text.find_last_not_of("!?:;)] ") + 1);
    const auto duel = game::decode_duel(code);
    if (const auto* const whole = std::get_if<game::Duel>(&duel)) {
        return read_duel(strings, data, *whole, link ? link->page : "");
    }
    const auto challenge = game::decode(code);
    if (const auto* const whole = std::get_if<game::Challenge>(&challenge)) {
        return read_challenge(strings, *whole);
    }
    const bool long_word =
        code.size() > kLongestChallenge && code.find_first_of("- ") == std::string::npos;
    return read_fault(strings, std::get<game::CodeFault>(challenge), link || long_word);
}

}  // namespace

ScenePtr link_card(Ambient& ambient, store::UserData& data, const std::string& text) {
    const Strings& strings = ambient.strings();
    const bool duel = link_in(text, kDuelMark).has_value();
    return entry_card(
        ambient, {.name = "link",
                  .title = duel ? strings.tr("Duel by link") : strings.tr("A link or a code"),
                  .hint = strings.tr("Paste or type it here"),
                  .button = strings.tr("Play"),
                  .text = without_its_message(text).value_or(text),
                  .read = [&ambient, &data](
                              const std::string& typed) { return read_link(ambient, data, typed); },
                  .extract = without_its_message,
                  .fixed = duel});
}

}  // namespace seabattle::ui
