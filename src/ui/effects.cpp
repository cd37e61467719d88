#include "ui/effects.hpp"

#include "ui/scene.hpp"

namespace seabattle::ui {

Effects::Effects() = default;
Effects::~Effects() = default;

void Effects::go(ScenePtr scene) {
    changes_.push_back({Change::Kind::go, std::move(scene)});
}

void Effects::open(ScenePtr scene) {
    changes_.push_back({Change::Kind::open, std::move(scene)});
}

void Effects::close() {
    changes_.emplace_back();
}

std::vector<Effects::Change> Effects::take_changes() {
    return std::exchange(changes_, {});
}

}  // namespace seabattle::ui
