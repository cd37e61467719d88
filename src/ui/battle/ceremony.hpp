#pragma once

#include <string>
#include <vector>

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// A new rank or medal.
struct Award {
    std::string picture;
    /// Such as "New medal".
    std::string heading;
    std::string name;
};

/// Draws the awards one after another, over a page that stays in use.
class Ceremony {
public:
    Ceremony() = default;
    explicit Ceremony(std::vector<Award> awards) : awards_(std::move(awards)) {}

    [[nodiscard]] bool under_way() const { return !awards_.empty(); }
    void tick(Effects& effects);
    void skip() { awards_.clear(); }
    void draw(Frame& frame) const;

private:
    /// The result is seen before the first.
    static constexpr Seconds kPause{1.2F};

    std::vector<Award> awards_;
    /// Since the first of them was due.
    Seconds shown_ = -kPause;
};

}  // namespace seabattle::ui
