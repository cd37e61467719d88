#include "ui/modes/watch_setup_scene.hpp"

#include <memory>

#include "ui/scene/buttons.hpp"
#include "ui/scene/level_picker.hpp"

namespace seabattle::ui {
namespace {

class WatchSetupScene final : public Scene {
public:
    WatchSetupScene(Ambient& ambient, career::NextGame& next_game)
        : Scene(ambient), next_game_(next_game), levels_{ai::Level::captain, next_game.level} {}

    [[nodiscard]] std::string_view name() const override { return "watch setup"; }

    lay::Node view() override {
        const lay::Node levels =
            lay::column({level_picker(strings(), "home-", levels_.home),
                         lay::text(tr("against"), kHeading, Align::centre, Colour::red),
                         level_picker(strings(), "away-", levels_.away)})
                .gap(0)
                .width(0, 22)
                .centred();
        const Control start{
            .id = "start",
            .kind = Control::Kind::primary,
            .label = tr("Start"),
            .press = reporting(game::Scenario{next_game_.rules, {{levels_.home}, {levels_.away}}})};
        return lay::titled_page(page(), lay::title(page(), tr("Watch a battle")), levels,
                                lay::footer(page(), back_button(ambient()), start,
                                            rules_button(ambient(), next_game_.rules)));
    }

private:
    career::NextGame& next_game_;
    BySide<ai::Level> levels_;
};

}  // namespace

ScenePtr watch_setup_scene(Ambient& ambient, career::NextGame& next_game) {
    return std::make_unique<WatchSetupScene>(ambient, next_game);
}

}  // namespace seabattle::ui
