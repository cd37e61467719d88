#include "ui/modes/modes_scene.hpp"

#include <algorithm>
#include <memory>

#include "ui/draw/decor.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

struct ModeLayout {
    Box picture;
    Box button;
    Box text;
};

ModeLayout lay_out_mode(const Page& page, int index) {
    const Box body = page.parts().body;
    Box row = body.top_part(body.h / 4).row(index).inset(0, 0.25F);
    const Box button = page.tall ? row.cut_top(page.button(), 0.15F) : Box{};
    row.h = std::min(row.h, 3.2F);
    const Box picture = Box::around(row.cut_left(2.8F, 0.5F).centre(), 2.8F, 2.8F);
    return {picture, page.tall ? button : Box::around(row.cut_left(8, 0.7F).centre(), 8, 1.7F),
            row};
}

class ModesScene final : public Scene {
public:
    using Scene::Scene;

    [[nodiscard]] std::string_view name() const override { return "modes"; }

    Controls controls() override {
        const Page::Parts parts = page().parts();
        return {
            {.id = "two players",
             .box = lay_out_mode(page(), 0).button,
             .label = tr("Two players"),
             .icon = "icon-people",
             .press = reporting(play::Scenario{settings().rules})},
            {.id = "watch",
             .box = lay_out_mode(page(), 1).button,
             .label = tr("Watch a battle"),
             .icon = "icon-eye",
             .press = reporting(Open::watch_setup)},
            {.id = "paper",
             .box = lay_out_mode(page(), 2).button,
             .label = tr("On paper"),
             .icon = "icon-pencil",
             .press = reporting(
                 play::Scenario{settings().rules, {{.on_paper = true}, {settings().level}}})},
            {.id = "code",
             .box = lay_out_mode(page(), 3).button,
             .label = tr("Challenge code"),
             .icon = "icon-flag",
             .press = reporting(Open::challenge_code)},
            rules_button(session(), page().tall ? parts.forward : parts.footer.inset(8.3F, 0)),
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
    static void explain(Frame& frame, int index, std::string picture, std::string text) {
        const ModeLayout layout = lay_out_mode(frame.page, index);
        frame.add(Sprite{std::move(picture), layout.picture});
        frame.add(Text{std::move(text), layout.text});
    }
};

}  // namespace

ScenePtr modes_scene(Session& session) {
    return std::make_unique<ModesScene>(session);
}

}  // namespace seabattle::ui
