#include "ui/menus/menu_scene.hpp"

#include "ui/flow.hpp"
#include "ui/house_rules/presets_scene.hpp"
#include "ui/menus/help_scene.hpp"
#include "ui/menus/level_picker.hpp"
#include "ui/menus/settings_card.hpp"
#include "ui/modes/modes_scene.hpp"

namespace seabattle::ui {
namespace {

constexpr Box kPlay{17, 2, 10, 2.2F};
constexpr Box kLevels{17, 5, 10, 3.4F};
constexpr Box kMenuButton{17, 10.6F, 10, 1.3F};
constexpr float kMenuGap = 0.35F;

}  // namespace

Controls MenuScene::controls() {
    Controls controls{{.id = "play",
                       .box = kPlay,
                       .kind = Control::Kind::primary,
                       .label = tr("Play"),
                       .press = [this](Effects& effects) {
                           play_computer(session(), settings().rules, settings().level, effects);
                       }}};
    add_level_options(controls, "", kLevels, session().settings.level);
    controls.push_back(rules_button(session(), kMenuButton));
    controls.push_back(modes_button(session(), kMenuButton.row(1, kMenuGap)));
    controls.push_back(help_button(session(), kMenuButton.row(2, kMenuGap)));
    controls.push_back(settings_button(session(), kMenuButton.row(3, kMenuGap)));
    controls.push_back({.id = "quit",
                        .box = kMenuButton.row(4, kMenuGap),
                        .label = tr("Quit"),
                        .icon = "icon-door",
                        .press = &Effects::quit});
    Control language = language_choice(session(), {2, 18, 5.6F, 1.2F});
    language.label.clear();
    controls.push_back(language);
    return controls;
}

void MenuScene::draw(Frame& frame, Seconds /*ahead*/) const {
    frame.add(Text{tr("Sea Battle"), {1.6F, 1, 14.6F, 3.8F}, {Face::script, 3.1F}, Align::centre});
    frame.add(Sprite{"underline", {3.4F, 4.5F, 11, 0.75F}, Colour::red});
    frame.add(Sprite{"title", {1.4F, 6, 15, 10.4F}});
    draw_level_options(frame, strings(), kLevels, settings().level);
}

}  // namespace seabattle::ui
