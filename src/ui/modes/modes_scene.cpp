#include "ui/modes/modes_scene.hpp"

#include <memory>

#include "ui/draw/decor.hpp"
#include "ui/scene/buttons.hpp"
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
             .box = button(0),
             .label = tr("Two players"),
             .icon = "icon-people",
             .press = reporting(play::Scenario{settings().rules})},
            {.id = "watch",
             .box = button(1),
             .label = tr("Watch a battle"),
             .icon = "icon-eye",
             .press = reporting(Open::watch_setup)},
            {.id = "paper",
             .box = button(2),
             .label = tr("On paper"),
             .icon = "icon-pencil",
             .press = reporting(
                 play::Scenario{settings().rules, {{.on_paper = true}, {settings().level}}})},
            {.id = "code",
             .box = button(3),
             .label = tr("Challenge code"),
             .icon = "icon-flag",
             .press = reporting(Open::challenge_code)},
            rules_button(session(), {9, 18, 8.4F, 1.3F}),
            back_button(session()),
        };
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_title(frame, tr("More games"));
        explain(frame, 0, "doodle-boat",
                tr("Two people at one screen. Each places a fleet in secret; in battle nobody has "
                   "to look away."));
        explain(frame, 1, "doodle-lighthouse",
                tr("Any two levels play each other, and you see how each of them thinks."));
        explain(frame, 2, "doodle-anchor",
                tr("Your fleet stays on your own sheet, so {} cannot peek. It calls its shots, and "
                   "you answer.",
                   name_of(strings(), settings().level)));
        explain(frame, 3, "doodle-compass",
                tr("A friend’s code gives you the very enemy that they fought. Who needs fewer "
                   "shots?"));
    }

private:
    static Box button(int index) { return Box{5.4F, 4, 8, 1.7F}.row(index, 1.7F); }

    static void explain(Frame& frame, int index, std::string picture, std::string text) {
        const Box beside = button(index).inset(0, -0.55F);
        frame.add(Sprite{std::move(picture), beside.left_part(beside.h).moved(-3.4F, 0)});
        frame.add(Text{std::move(text), {beside.right() + 0.7F, beside.y, 13, beside.h}});
    }
};

}  // namespace

ScenePtr modes_scene(Session& session) {
    return std::make_unique<ModesScene>(session);
}

}  // namespace seabattle::ui
