#include "relay/protocol.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/sha256.hpp"
#include "net/socket.hpp"

namespace seabattle::relay {
namespace {

constexpr std::size_t kIdDigits = 32;
constexpr std::size_t kMaxRoomLetters = 40;

Request parse_entry(std::string_view text) {
    const std::vector<std::string_view> words = split(text, " ");
    if (!words.empty() && words.front() != kProtocolVersion) {
        return Refusal::version;
    }
    if (words.size() != 4 || std::ranges::count(text, ' ') != 3 || !is_hex(words[2], kIdDigits)) {
        return Refusal::garbled;
    }
    const auto role = std::ranges::find(kRoleWords.words, words[1]) - kRoleWords.words.begin();
    Enter entry{.role = static_cast<Role>(role), .id = id_of(words[2])};
    if (words[3] != "-") {
        entry.partner = MemberId{words[3]};
    }
    if (role == std::ssize(kRoleWords.words) ||
        (entry.partner && (!is_hex(words[3], kIdDigits) || entry.partner == entry.id))) {
        return Refusal::garbled;
    }
    return entry;
}

}  // namespace

Request parse_request(std::string_view message) {
    constexpr std::string_view kEnter = "enter ";
    constexpr std::string_view kSay = "say ";
    if (message.starts_with(kEnter)) {
        return parse_entry(message.substr(kEnter.size()));
    }
    // `said` is a letter longer than `say`, and must fit too.
    if (message.starts_with(kSay) && message != kSay && message.size() < net::kMaxMessageBytes) {
        return Say{message.substr(kSay.size())};
    }
    if (message == "ping") {
        return Ping{};
    }
    return Refusal::garbled;
}

MemberId id_of(std::string_view ticket) {
    const Digest digest = sha256(ticket);
    MemberId id;
    for (std::size_t index = 0; id.size() < kIdDigits; ++index) {
        id += fmt::format("{:02x}", digest.at(index));
    }
    return id;
}

std::string refusal_text(Refusal reason) {
    return fmt::format("refused {}", kRefusalWords.name(reason));
}

std::optional<std::string> room_at(std::string_view path) {
    constexpr std::string_view kRooms = "/rooms/";
    constexpr std::string_view kLetters =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    const std::string_view room = path.starts_with(kRooms) ? path.substr(kRooms.size()) : "";
    if (room.empty() || room.size() > kMaxRoomLetters ||
        room.find_first_not_of(kLetters) != std::string_view::npos) {
        return std::nullopt;
    }
    return std::string{room};
}

}  // namespace seabattle::relay
