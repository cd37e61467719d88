#include "online/invitation.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/utf8.hpp"
#include "online/secrets.hpp"
#include "online/transcript.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle::online {
namespace {

constexpr std::size_t kTicketDigits = 32;

FriendGame new_game_in(const net::Url& server, std::string room, Role role, std::string name,
                       const std::optional<Rules>& rules) {
    FriendGame game{.name = std::move(name),
                    .server = server.socket_text(),
                    .room = std::move(room),
                    .role = role,
                    .ticket = fresh_secret().substr(0, kTicketDigits),
                    .secret = fresh_secret(),
                    .started = time_now()};
    if (rules) {
        offer(game, *rules);
    }
    return game;
}

}  // namespace

std::optional<Invitation> parse_invitation(std::string_view text) {
    Invitation invitation;
    std::vector<std::string_view> before;
    text = trimmed(text);
    if (const std::size_t mark = lower_case(text).find(kJoinMark); mark != std::string::npos) {
        // A link may come with the words of the message that it was sent in.
        before = split(text.substr(0, mark));
        invitation.by_link = true;
        text.remove_prefix(mark + kJoinMark.size());
        text = text.substr(0, text.find_first_not_of("0123456789-"));
    } else if (text.find(':') != std::string_view::npos) {
        before = {cut_word(text)};
    }
    try {
        if (!before.empty()) {
            invitation.server = net::parse_url(before.back());
        }
    } catch (const BadInput&) {
        return std::nullopt;
    }
    for (const Character& letter : characters(text)) {
        if (letter.code >= '0' && letter.code <= '9') {
            invitation.code += letter.bytes;
        } else if (std::string_view{" \t\r\n-.\u00a0\u2013\u2014"}.find(letter.bytes) ==
                   std::string_view::npos) {
            return std::nullopt;
        }
    }
    return invitation.code.size() == kCodeDigits ? std::optional{invitation} : std::nullopt;
}

std::string link_to(const net::Url& server, std::string_view code) {
    return fmt::format("{}{}{}", server.page_text(), kJoinMark, code);
}

std::string grouped(std::string_view code) {
    return fmt::format("{}-{}", code.substr(0, code.size() / 2), code.substr(code.size() / 2));
}

void offer(FriendGame& game, const Rules& rules) {
    const SigningKey key = Secrets{game.secret}.key();
    game.lines.home = {
        Transcript{}.sign(Side::home, key, hello_move({key.public_key(), rules, game.name}))};
}

FriendGame new_hosted_game(const net::Url& server, const Rules& rules, std::string name) {
    // The leading digits are not uniform, but the last ones are.
    const std::string digits = fmt::format("{:020}", static_cast<std::uint64_t>(fresh_seed()));
    return new_game_in(server, digits.substr(digits.size() - kCodeDigits), Role::host,
                       std::move(name), rules);
}

FriendGame new_joined_game(const net::Url& server, std::string code, std::string name,
                           bool by_link) {
    FriendGame game = new_game_in(server, std::move(code), Role::guest, std::move(name), {});
    game.by_link = by_link;
    return game;
}

FriendGame new_open_game(const net::Url& server, const Rules& rules, std::string name) {
    // Between strangers there is no telling whom a handicap should help.
    const Rules even = without_handicap(rules);
    return new_game_in(server, "any2" + hex_digest(to_string(even)).substr(0, 16), Role::any,
                       std::move(name), even);
}

}  // namespace seabattle::online
