#pragma once

#include "ui/scene.hpp"

namespace seabattle::ui {

class MenuScene final : public Scene {
public:
    using Scene::Scene;

    [[nodiscard]] std::string_view name() const override { return "menu"; }
    Controls controls() override;
    void draw(Frame& frame, Seconds ahead) const override;
};

}  // namespace seabattle::ui
