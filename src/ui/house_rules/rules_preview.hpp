#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "game/view.hpp"
#include "os/task.hpp"
#include "rules/placement.hpp"
#include "ui/kit/layout/node.hpp"
#include "ui/scene/ambient.hpp"

namespace seabattle::ui {

/// Finds out in the background whether some rules can be played, and shows a fleet under them.
class RulesPreview {
public:
    /// What leaves a fleet no room: the first of these, added one by one, to do so.
    enum class Cause : std::uint8_t { fleet, land, mines };

    struct Words {
        /// If there is one, the details are left out where they have no room.
        std::string lead;
        std::string details;
        Colour colour = Colour::ink;
    };

    /// Call on every tick with the rules as they stand, which have no handicap.
    void update(const Rules& rules);
    /// Empty until the verdict on these very rules is in.
    [[nodiscard]] std::optional<Fit> fit(const Rules& rules) const;
    /// Of the latest verdict, if that was a refusal.
    [[nodiscard]] Cause cause() const { return latest_ ? latest_->cause : Cause::fleet; }
    /// The board and the words. The preview must outlive it.
    [[nodiscard]] lay::Node node(const Ambient& ambient, const Words& words) const;

private:
    struct Trial {
        Fit fit = Fit::fits;
        Cause cause = Cause::fleet;
        /// It has a fleet if one fits.
        game::BoardView view;
    };

    static Trial trial_of(const Rules& rules);
    void draw(Frame& frame, const Ambient& ambient, const Box& slot) const;

    std::optional<Trial> latest_;
    std::optional<os::Task<Trial>> task_;
};

}  // namespace seabattle::ui
