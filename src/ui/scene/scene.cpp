#include "ui/scene/scene.hpp"

#include <utility>

namespace seabattle::ui {

Controls Scene::controls() {
    layout_ = lay::lay_out(view(), page(), {settings().large_text, settings().plain_font});
    return std::move(layout_.controls);
}

}  // namespace seabattle::ui
