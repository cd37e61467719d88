#include "ui/modes/modes_scene.hpp"

#include <memory>

#include "ui/scene/buttons.hpp"
#include "ui/scene/mode_row.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

class ModesScene final : public Scene {
public:
    ModesScene(Ambient& ambient, career::NextGame& next_game)
        : Scene(ambient), next_game_(next_game) {}

    [[nodiscard]] std::string_view name() const override { return "modes"; }

    lay::Node view() override {
        const game::Scenario on_paper{next_game_.rules, {{.on_paper = true}, {next_game_.level}}};
        const lay::Node modes = lay::column(
            {mode_row(page(), "doodle-boat",
                      {.id = "daily",
                       .label = tr("Daily fleet"),
                       .icon = "icon-calendar",
                       .selected = true,
                       .press = reporting(Open::daily)},
                      tr("One fleet a day, the same for everyone.")),
             mode_row(page(), "doodle-lighthouse",
                      {.id = "workshop",
                       .label = tr("Workshop"),
                       .icon = "icon-eye",
                       .press = reporting(Open::workshop)},
                      tr("See the computer think, shot by shot, and that it never peeks.")),
             mode_row(page(), "doodle-anchor",
                      {.id = "paper",
                       .label = tr("On paper"),
                       .icon = "icon-pencil",
                       .press = reporting(on_paper)},
                      tr("Your fleet stays on your own sheet, so {} cannot peek. It calls its "
                         "shots, and "
                         "you answer.",
                         name_of(strings(), next_game_.level))),
             lay::when(static_cast<bool>(ambient().platform.start_program),
                       mode_row(page(), portrait_of(std::nullopt),
                                {.id = "program",
                                 .label = tr("Your own program"),
                                 .icon = "icon-gear",
                                 .press = reporting(RunProgram{})},
                                tr("Write a player in any language, play against it, and watch it "
                                   "in the workshop.")))});
        return lay::titled_page(page(), lay::title(page(), tr("More games")), modes,
                                lay::footer(page(), back_button(strings()), {},
                                            rules_button(ambient(), next_game_.rules)));
    }

private:
    career::NextGame& next_game_;
};

}  // namespace

ScenePtr modes_scene(Ambient& ambient, career::NextGame& next_game) {
    return std::make_unique<ModesScene>(ambient, next_game);
}

}  // namespace seabattle::ui
