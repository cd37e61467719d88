#include "ui/outcomes/link.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "online/invitation.hpp"

namespace seabattle::ui {
namespace {

constexpr std::string_view kChallengeMark = "#challenge=";
constexpr std::string_view kGameMark = "#game=";

/// A link may come in the middle of a message.
std::optional<std::string> word_after(std::string_view mark, std::string_view link) {
    const std::size_t start = link.find(mark);
    if (start == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view rest = link.substr(start + mark.size());
    return std::string{rest.substr(0, rest.find_first_of(kBlanks))};
}

}  // namespace

std::string challenge_link(std::string_view page_address, std::string_view code) {
    return fmt::format("{}{}{}", page_address, kChallengeMark, code);
}

std::string fragment_of(const online::FriendGame& game) {
    return std::string{kGameMark} + game.id();
}

std::optional<SceneOutcome> outcome_of_link(std::string_view link) {
    if (const std::optional<std::string> code = word_after(kChallengeMark, link)) {
        return ChallengeLink{*code};
    }
    if (const std::optional<std::string> id = word_after(kGameMark, link)) {
        return ResumeFriend{*id};
    }
    if (word_after(online::kJoinMark, link)) {
        return MeetFriend{online::Role::guest, std::string{link}};
    }
    return std::nullopt;
}

}  // namespace seabattle::ui
