#pragma once

#include "ui/scene.hpp"

namespace seabattle::ui {

class PauseCard final : public Scene {
public:
    /// `resign` is empty if nobody can.
    PauseCard(Session& session, Rules rules, Action resign);

    [[nodiscard]] std::string_view name() const override { return "pause"; }
    Controls controls() override;
    void draw(Frame& frame, Seconds ahead) const override;
    [[nodiscard]] bool is_card() const override { return true; }

private:
    Rules rules_;
    Action resign_;
};

}  // namespace seabattle::ui
