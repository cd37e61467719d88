#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/signing.hpp"

namespace seabattle::online {

/// Of the protocol between players. The first is spoken only to finish a game that began under it.
enum class Version : std::uint8_t { first = 1, second = 2 };

/// The parts of a signed line, as docs/reference/live-protocol.md has them. They are views of its
/// text.
struct Line {
    Version version = Version::second;
    std::string_view signature;
    /// All that follows the signature.
    std::string_view body;
    /// How many of the other side's lines its author had, and the digest of all that came before
    /// it. The first version says neither.
    std::uint64_t heard = 0;
    std::string_view past;
    std::string_view move;

    explicit Line(std::string_view text);

    [[nodiscard]] std::string_view verb() const;
    [[nodiscard]] bool is_signed_by(std::string_view key, std::string_view game_id,
                                    std::uint64_t index) const;
};

std::string signed_line(Version version, const SigningKey& key, std::string_view game_id,
                        std::uint64_t index, std::string_view body);

}  // namespace seabattle::online
