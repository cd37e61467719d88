#include "ui/modes/watch_setup_scene.hpp"

#include <memory>

#include "ui/draw/decor.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/level_picker.hpp"

namespace seabattle::ui {
namespace {

constexpr BySide<Box> kContenders{{5, 3.6F, 19, 4}, {5, 11.2F, 19, 4}};

class WatchSetupScene final : public Scene {
public:
    explicit WatchSetupScene(Session& session)
        : Scene(session), levels_{ai::Level::captain, session.settings.level} {}

    [[nodiscard]] std::string_view name() const override { return "watch setup"; }

    Controls controls() override {
        Controls controls;
        add_level_options(controls, "home-", kContenders.home, levels_.home);
        add_level_options(controls, "away-", kContenders.away, levels_.away);
        controls.push_back({.id = "start",
                            .box = page().parts().forward,
                            .kind = Control::Kind::primary,
                            .label = tr("Start"),
                            .press = reporting(play::Scenario{settings().rules,
                                                              {{levels_.home}, {levels_.away}}})});
        controls.push_back(rules_button(session(), {9, 18, 8.4F, 1.3F}));
        controls.push_back(back_button(session()));
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_title(frame, tr("Watch a battle"));
        for (const Side side : kBothSides) {
            draw_level_options(frame, strings(), kContenders[side], levels_[side]);
        }
        frame.add(Text{tr("against"), kContenders.away.top_part(1.8F).moved(0, -2.1F), kHeading,
                       Align::centre, Colour::red});
    }

private:
    BySide<ai::Level> levels_;
};

}  // namespace

ScenePtr watch_setup_scene(Session& session) {
    return std::make_unique<WatchSetupScene>(session);
}

}  // namespace seabattle::ui
