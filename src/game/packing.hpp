#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include "game/base32.hpp"
#include "rules/fleet.hpp"

// The parts of a game as bits, for challenge codes and duels. Old codes are read with these, so
// they can never change. Whatever takes bits throws BadInput.

namespace seabattle::game {

/// The first number in every code says what it is, and whether its rules are among those that a
/// family adds, which take more bits.
struct CodeKind {
    enum class Of : std::uint8_t { challenge, duel };

    Of of = Of::challenge;
    bool family_rules = false;
};

class BitWriter {
public:
    /// A value from 0 to choices - 1.
    void put(int value, int choices);
    void put(bool flag) { bits_.push_back(flag); }
    void put(CodeKind kind);
    void put(const Rules& rules);
    void put(const Fleet& fleet, const Rules& rules);
    [[nodiscard]] const Bits& bits() const { return bits_; }

private:
    void put(BoardSize size);
    void put(const std::vector<Length>& ships);

    Bits bits_;
};

class BitReader {
public:
    explicit BitReader(Bits bits) : bits_(std::move(bits)) {}

    int take(int choices);
    bool take_flag() { return take(2) == 1; }
    /// Empty if a later release wrote it.
    std::optional<CodeKind> take_kind();
    Rules take_rules(CodeKind kind);
    Fleet take_fleet(const Rules& rules);

private:
    BoardSize take_size();
    std::vector<Length> take_lengths();

    Bits bits_;
    std::size_t next_ = 0;
};

}  // namespace seabattle::game
