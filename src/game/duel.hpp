#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "game/challenge.hpp"
#include "game/record.hpp"

namespace seabattle::game {

/// A whole game in three messages, each of which holds all of it so far. Whoever opens it is `home`
/// here, whichever device it is on.
struct Duel {
    struct Hand {
        std::string name;
        Fleet fleet;
        /// At the other fleet, in order. Shots that run out before it is sunk are a resignation.
        std::vector<Cell> shots;

        bool operator==(const Hand&) const = default;
    };
    enum class Stage : std::uint8_t { invitation, answer, result };

    static constexpr int kNumbers = 1 << 24;

    /// Random, so that the same fleet can open two duels.
    std::uint32_t number = 0;
    /// As the opener has them.
    Rules rules;
    Side first = Side::home;
    /// Of the duels that led to this one.
    BySide<int> wins{};
    Hand opener;
    std::optional<Hand> answerer;
    /// The opener has fired too.
    bool decided = false;
    /// The opener's fleet for the next duel, which travels with the result.
    std::optional<Fleet> rematch;

    [[nodiscard]] Stage stage() const;
    [[nodiscard]] const Hand& hand(Side side) const {
        return side == Side::home ? opener : answerer.value();
    }
    [[nodiscard]] Rules rules_for(Side side) const {
        return side == Side::home ? rules : rules.mirrored();
    }
    /// As it was at an earlier stage.
    [[nodiscard]] Duel at(Stage earlier) const;
    /// 16 hex digits, the same on both devices. Two answers to one invitation differ in it.
    [[nodiscard]] std::string id() const;

    bool operator==(const Duel&) const = default;
};

/// Under salvos, and with mines or weapons, what happens on one board changes the game on the
/// other.
inline bool allows_duel(const Rules& rules) {
    return rules.turn != Turn::salvo && rules.mines == 0 && !rules.arms;
}

/// A name as a duel carries it: twenty letters of most alphabets, and fewer of the widest.
std::string duel_name(std::string_view name);

/// The game as this side has it, in which it is `home`, as far as the shots go. There must be an
/// answer.
Record record_of(const Duel& duel, Side own);
/// This duel's included, once it is decided.
BySide<int> wins_after(const Duel& duel);
/// The invitation that this side makes to the next duel, where the other fires first.
Duel rematch_of(const Duel& decided, Side opener, const Fleet& fleet);

/// Letters and digits: under the classic rules, never over 391.
std::string encode(const Duel& duel);
/// As forgiving as a challenge's code. The code of a challenge is `impossible` here.
std::variant<Duel, CodeFault> decode_duel(std::string_view code);

}  // namespace seabattle::game
