#pragma once

#include <optional>
#include <string>

#include "ui/scene.hpp"

namespace seabattle::ui {

class MenuScene final : public Scene {
public:
    using Scene::Scene;

    [[nodiscard]] std::string_view name() const override { return "menu"; }
    Controls controls() override;
    void draw(Frame& frame, Seconds ahead) const override;

private:
    void add_play_buttons(Controls& controls);

    /// Whose save was last looked for: the disk is read only when the player changes.
    std::optional<std::string> player_;
    std::optional<store::SavedGame> unfinished_;
};

}  // namespace seabattle::ui
