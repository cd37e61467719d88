#include "ui/modes/watch_setup_scene.hpp"

#include <memory>

#include "ui/scene/buttons.hpp"
#include "ui/scene/level_picker.hpp"

namespace seabattle::ui {
namespace {

class WatchSetupScene final : public Scene {
public:
    explicit WatchSetupScene(Session& session)
        : Scene(session), levels_{ai::Level::captain, session.next_game.level} {}

    [[nodiscard]] std::string_view name() const override { return "watch setup"; }

    lay::Node view() override {
        const lay::Node levels =
            lay::column({level_picker(strings(), "home-", levels_.home),
                         lay::text(tr("against"), kHeading, Align::centre, Colour::red),
                         level_picker(strings(), "away-", levels_.away)})
                .gap(0)
                .width(0, 22)
                .centred();
        const Control start{.id = "start",
                            .kind = Control::Kind::primary,
                            .label = tr("Start"),
                            .press = reporting(game::Scenario{next_game().rules,
                                                              {{levels_.home}, {levels_.away}}})};
        return lay::titled_page(
            page(), lay::title(page(), tr("Watch a battle")), levels,
            lay::footer(page(), back_button(session()), start, rules_button(session())));
    }

private:
    BySide<ai::Level> levels_;
};

}  // namespace

ScenePtr watch_setup_scene(Session& session) {
    return std::make_unique<WatchSetupScene>(session);
}

}  // namespace seabattle::ui
