#pragma once

#include <cstdint>
#include <utility>

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// A change to the stack of scenes.
struct Route {
    enum class Kind : std::uint8_t { close_top, open_on_top, replace_all, stay };

    Kind kind = Kind::close_top;
    ScenePtr scene;

    static Route open(ScenePtr scene) { return {Kind::open_on_top, std::move(scene)}; }
    static Route go(ScenePtr scene) { return {Kind::replace_all, std::move(scene)}; }
};

}  // namespace seabattle::ui
