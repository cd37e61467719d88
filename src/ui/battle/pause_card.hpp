#pragma once

#include "ui/scene.hpp"

namespace seabattle::ui {

class PauseCard final : public Scene {
public:
    /// `resign` is empty if nobody can, and so nothing is at stake.
    PauseCard(Session& session, Action resign);

    [[nodiscard]] std::string_view name() const override { return "pause"; }
    Controls controls() override;
    void draw(Frame& frame, Seconds ahead) const override;
    [[nodiscard]] bool is_card() const override { return true; }

private:
    void leave(Effects& effects);

    Action resign_;
};

}  // namespace seabattle::ui
