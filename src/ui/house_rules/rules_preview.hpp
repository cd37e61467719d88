#pragma once

#include <optional>
#include <string>

#include "os/task.hpp"
#include "rules/placement.hpp"
#include "ui/kit/layout/node.hpp"
#include "ui/scene/ambient.hpp"

namespace seabattle::ui {

/// Finds out in the background whether some rules can be played, and shows a fleet under them.
class RulesPreview {
public:
    /// Call on every tick with the rules as they stand.
    void update(const Rules& rules);
    /// Empty until the verdict on these very rules is in.
    [[nodiscard]] std::optional<Fit> fit(const Rules& rules) const;
    /// The board, with the words under it or `beside` it. The preview must outlive it.
    [[nodiscard]] lay::Node node(const Ambient& ambient, bool beside, std::string words,
                                 Colour colour = Colour::ink) const;

private:
    struct Trial {
        Rules rules;
        Fit fit = Fit::fits;
        std::optional<Fleet> fleet;
    };

    void draw(Frame& frame, const Ambient& ambient, const Box& slot) const;

    std::optional<Trial> latest_;
    std::optional<os::Task<Trial>> task_;
};

}  // namespace seabattle::ui
