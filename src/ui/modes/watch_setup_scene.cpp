#include "ui/modes/watch_setup_scene.hpp"

#include <algorithm>
#include <memory>

#include "ui/kit/draw/decor.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/level_picker.hpp"

namespace seabattle::ui {
namespace {

struct WatchSetupLayout {
    BySide<Box> levels;
    Box against;
    Box rules;
};

WatchSetupLayout lay_out_watch_setup(const Page& page) {
    const Page::Parts parts = page.parts();
    Box rest = parts.body.inset(page.tall ? 0 : 1.5F, 0);
    const Box rules = page.tall ? rest.cut_bottom(page.button(), page.gap()) : page.footer_middle();
    const float height = std::min((rest.h - 1.8F) / 2, page.tall ? 9.5F : 5.6F);
    const Box against = Box::around(rest.centre(), rest.w, 1.8F);
    return {
        {{rest.x, against.y - height, rest.w, height}, {rest.x, against.bottom(), rest.w, height}},
        against.moved(0, -0.2F),
        rules};
}

class WatchSetupScene final : public Scene {
public:
    explicit WatchSetupScene(Session& session)
        : Scene(session), levels_{ai::Level::captain, session.next_game.level} {}

    [[nodiscard]] std::string_view name() const override { return "watch setup"; }

    Controls controls() override {
        const WatchSetupLayout layout = lay_out_watch_setup(page());
        Controls controls;
        add_level_options(controls, strings(), "home-", layout.levels.home, levels_.home);
        add_level_options(controls, strings(), "away-", layout.levels.away, levels_.away);
        controls.push_back({.id = "start",
                            .box = page().parts().forward,
                            .kind = Control::Kind::primary,
                            .label = tr("Start"),
                            .press = reporting(game::Scenario{next_game().rules,
                                                              {{levels_.home}, {levels_.away}}})});
        controls.push_back(rules_button(session(), layout.rules));
        controls.push_back(back_button(session()));
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        const WatchSetupLayout layout = lay_out_watch_setup(page());
        draw_title(frame, tr("Watch a battle"));
        for (const Side side : kBothSides) {
            draw_level_options(frame, strings(), layout.levels[side], levels_[side]);
        }
        frame.add(Text{tr("against"), layout.against, kHeading, Align::centre, Colour::red});
    }

private:
    BySide<ai::Level> levels_;
};

}  // namespace

ScenePtr watch_setup_scene(Session& session) {
    return std::make_unique<WatchSetupScene>(session);
}

}  // namespace seabattle::ui
