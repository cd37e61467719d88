#include "ui/menus/menu_scene.hpp"

#include "ui/scene/buttons.hpp"
#include "ui/scene/level_picker.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

constexpr Box kPlay{17, 1.9F, 10, 2.2F};
constexpr Box kLevels{16.4F, 5.2F, 11.2F, 3.1F};
constexpr Box kMenuButton{17, 10.7F, 10, 1.3F};
constexpr float kMenuGap = 0.5F;
constexpr Box kMenuFoot{2, 17.9F, 25, 1.3F};

class MenuScene final : public Scene {
public:
    using Scene::Scene;

    [[nodiscard]] std::string_view name() const override { return "menu"; }
    Controls controls() override;
    void draw(Frame& frame, Seconds ahead) const override;

private:
    void add_play_buttons(Controls& controls);

    /// Whose save was last looked for: the disk is read only when the player changes.
    std::optional<std::string> player_;
    std::optional<store::SavedGame> unfinished_;
};

void MenuScene::add_play_buttons(Controls& controls) {
    if (player_ != session().user_data.player()) {
        player_ = session().user_data.player();
        unfinished_ = session().user_data.saved_game();
    }
    Control play{.id = "play",
                 .box = kPlay,
                 .kind = Control::Kind::primary,
                 .label = tr("Play"),
                 .press = reporting(play::Scenario::against(settings().rules, settings().level))};
    if (unfinished_) {
        controls.push_back({.id = "continue",
                            .box = kPlay.top_part(1.8F).moved(0, -1),
                            .kind = Control::Kind::primary,
                            .label = tr("Continue"),
                            .tip = label_of(strings(), unfinished_->record),
                            .press = [this](Effects& effects) {
                                // Another copy of the game may have finished it since.
                                player_.reset();
                                if (const auto saved = session().user_data.saved_game()) {
                                    effects.report(Resume{*saved});
                                }
                            }});
        play.box = kMenuButton.moved(0, kPlay.bottom() - 1 - kMenuButton.y);
        play.kind = Control::Kind::button;
        play.label = tr("New game");
        play.icon = "icon-play";
    }
    controls.push_back(play);
}

Controls MenuScene::controls() {
    Controls controls;
    add_play_buttons(controls);
    add_level_options(controls, "", kLevels, session().settings.level);
    const auto row = [](int index) { return kMenuButton.row(index, kMenuGap); };
    controls.push_back(rules_button(session(), row(0)));
    controls.push_back({.id = "modes",
                        .box = row(1),
                        .label = tr("More games"),
                        .icon = "icon-people",
                        .press = reporting(Open::modes)});
    controls.push_back({.id = "logbook",
                        .box = row(2),
                        .label = tr("History and statistics"),
                        .icon = "icon-chart",
                        .press = reporting(Open::logbook)});
    controls.push_back(settings_button(session(), row(3)));
    controls.push_back(help_button(session(), row(4).left_part(5.4F)));
    controls.push_back({.id = "quit",
                        .box = row(4).right_part(4.3F),
                        .label = tr("Quit"),
                        .icon = "icon-door",
                        .press = &Effects::quit});
    controls.push_back({.id = "players",
                        .box = kMenuFoot.left_part(8).moved(6, 0),
                        .label = shown_name(strings(), session().user_data.player()),
                        .icon = "player",
                        .tip = tr("Who is playing?"),
                        .press = reporting(Open::players)});
    Control language = language_choice(session(), kMenuFoot.left_part(5.6F));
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

}  // namespace

ScenePtr menu_scene(Session& session) {
    return std::make_unique<MenuScene>(session);
}

}  // namespace seabattle::ui
