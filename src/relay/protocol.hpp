#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "base/keywords.hpp"

// The words of the relay protocol; docs/reference/server.md describes it.
namespace seabattle::relay {

inline constexpr std::string_view kProtocolVersion = "1";

enum class Role : std::uint8_t { host, guest, any };
inline constexpr Keywords<Role, 3> kRoleWords{"a role", {"host", "guest", "any"}};

enum class Refusal : std::uint8_t {
    version,
    unknown,
    taken,
    in_use,
    replaced,
    busy,
    flood,
    idle,
    garbled,
};
inline constexpr Keywords<Refusal, 9> kRefusalWords{
    "a refusal",
    {"version", "unknown", "taken", "in_use", "replaced", "busy", "flood", "idle", "garbled"}};

/// 32 lower-case hex digits that name a member to others.
using MemberId = std::string;

struct Enter {
    Role role = Role::any;
    MemberId id;
    std::optional<MemberId> partner;
};

struct Say {
    /// A part of the message that was parsed.
    std::string_view payload;
};

struct Ping {};

/// What a client asked for, or why it cannot be understood.
using Request = std::variant<Enter, Say, Ping, Refusal>;

Request parse_request(std::string_view message);
MemberId id_of(std::string_view ticket);
std::string refusal_text(Refusal reason);
/// The room that a WebSocket's path names, if it names one.
std::optional<std::string> room_at(std::string_view path);

}  // namespace seabattle::relay
