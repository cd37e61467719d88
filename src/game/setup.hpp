#pragma once

#include <optional>
#include <string>
#include <variant>

#include "ai/computer.hpp"
#include "game/side.hpp"

namespace seabattle::game {

struct Person {
    bool operator==(const Person&) const = default;
};

/// A shooter that is not one of the levels. Its command is no part of a game.
struct Program {
    /// As it greets; it may be empty.
    std::string name;
    /// Of its `newgame`.
    Seed seed{};
    bool operator==(const Program&) const = default;
};

/// At another device.
struct Friend {
    /// Empty if they gave none.
    std::string name;

    bool operator==(const Friend&) const = default;
};

/// A fleet that lies there to be fired at. It never has the turn.
struct Nobody {
    bool operator==(const Nobody&) const = default;
};

/// Who plays one side, and with what.
struct Contender {
    std::variant<Person, ai::Computer, Program, Friend, Nobody> who;
    /// Empty while only its owner knows it: on paper, or at another device.
    std::optional<Fleet> fleet;

    template <typename Who>
    [[nodiscard]] bool is() const {
        return std::holds_alternative<Who>(who);
    }
    /// It must be one.
    [[nodiscard]] const ai::Computer& computer() const { return std::get<ai::Computer>(who); }
    /// Empty unless it is a computer.
    [[nodiscard]] std::optional<ai::Level> level() const {
        return is<ai::Computer>() ? std::optional{computer().level} : std::nullopt;
    }
    /// If so, the review's grades are unfair to it.
    [[nodiscard]] bool plays_from_memory() const {
        return is<ai::Computer>() && computer().remembers();
    }

    bool operator==(const Contender&) const = default;
};

/// A computer, with the fleet that it places for itself.
inline Contender contender_of(const ai::Computer& computer, const Rules& rules) {
    return {computer, computer.place(rules)};
}

/// Everything that is settled before the first shot. With a Log, it is a whole game.
struct Setup {
    /// As `home` has them.
    Rules rules;
    Side first = Side::home;
    BySide<Contender> sides;

    /// Of this side's board.
    [[nodiscard]] Rules rules_at(Side owner) const {
        return owner == Side::home ? rules.ours() : rules.theirs();
    }
    bool operator==(const Setup&) const = default;
};

}  // namespace seabattle::game
