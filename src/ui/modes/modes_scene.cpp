#include "ui/modes/modes_scene.hpp"

#include <memory>

#include "ui/kit/draw/decor.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/mode_row.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

class ModesScene final : public Scene {
public:
    using Scene::Scene;

    [[nodiscard]] std::string_view name() const override { return "modes"; }

    Controls controls() override {
        return {
            {.id = "two players",
             .box = ModeRow::of(page(), 0).button,
             .label = tr("Two players"),
             .icon = "icon-people",
             .press = reporting(Open::pair)},
            {.id = "watch",
             .box = ModeRow::of(page(), 1).button,
             .label = tr("Watch a battle"),
             .icon = "icon-eye",
             .press = reporting(Open::watch_setup)},
            {.id = "paper",
             .box = ModeRow::of(page(), 2).button,
             .label = tr("On paper"),
             .icon = "icon-pencil",
             .press = reporting(
                 game::Scenario{next_game().rules, {{.on_paper = true}, {next_game().level}}})},
            {.id = "code",
             .box = ModeRow::of(page(), 3).button,
             .label = tr("Challenge code"),
             .icon = "icon-flag",
             .press = reporting(Open::challenge_code)},
            in_box(page().footer_middle(), rules_button(session())),
            in_box(page().parts().back, back_button(session())),
        };
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_title(frame, tr("More games"));
        ModeRow::of(page(), 0).explain(
            frame, "doodle-boat",
            tr("Two people at one screen. Each places a fleet in secret; in battle nobody has "
               "to look away."));
        ModeRow::of(page(), 1).explain(
            frame, "doodle-lighthouse",
            tr("Any two levels play each other, and you see how each of them thinks."));
        ModeRow::of(page(), 2).explain(
            frame, "doodle-anchor",
            tr("Your fleet stays on your own sheet, so {} cannot peek. It calls its shots, and "
               "you answer.",
               name_of(strings(), next_game().level)));
        ModeRow::of(page(), 3).explain(
            frame, "doodle-compass",
            tr("A friend’s code gives you the very enemy that they fought. Who needs fewer "
               "shots?"));
    }
};

}  // namespace

ScenePtr modes_scene(Session& session) {
    return std::make_unique<ModesScene>(session);
}

}  // namespace seabattle::ui
