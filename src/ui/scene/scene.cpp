#include "ui/scene/scene.hpp"

#include <utility>

namespace seabattle::ui {

Controls Scene::controls() {
    layout_ = lay::lay_out(view(), page(), ambient_.typography());
    return std::move(layout_.controls);
}

}  // namespace seabattle::ui
