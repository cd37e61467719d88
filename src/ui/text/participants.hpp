#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/record.hpp"
#include "seats/seat.hpp"
#include "store/players.hpp"
#include "ui/kit/text/strings.hpp"
#include "ui/text/remarks.hpp"

namespace seabattle::ui {

/// Who is playing, and what the screen calls them.
class Participants {
public:
    explicit Participants(BySide<seats::Participant> both) : both_(std::move(both)) {}
    explicit Participants(const game::Record& record);

    /// Gives the people at this screen their own names and pictures.
    void introduce(const game::Record& record, const store::Players& household);
    void set_mood(Side side, Mood mood) { moods_[side] = mood; }

    /// Empty for a person.
    [[nodiscard]] std::optional<ai::Level> level(Side side) const { return both_[side].level; }
    /// Whether this side is a person at this screen.
    [[nodiscard]] bool local(Side side) const { return both_[side].local; }
    /// And the only one.
    [[nodiscard]] bool is_you(Side side) const { return local(side) && !local(other(side)); }
    [[nodiscard]] int people_here() const {
        return (local(Side::home) ? 1 : 0) + (local(Side::away) ? 1 : 0);
    }

    [[nodiscard]] std::string name(const Strings& strings, Side side) const;
    [[nodiscard]] std::string portrait(Side side) const;

private:
    BySide<seats::Participant> both_;
    BySide<career::Profile> profiles_;
    /// The names that theirs must not be taken for.
    std::vector<std::string> household_;
    BySide<Mood> moods_{};
};

}  // namespace seabattle::ui
