#include "ui/menus/menu_scene.hpp"

#include <utility>

#include "career/daily.hpp"
#include "ui/friends/games_scene.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/level_picker.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

class MenuScene final : public Scene {
public:
    MenuScene(Ambient& ambient, store::UserData& data, career::NextGame& next_game)
        : Scene(ambient), data_(data), next_game_(next_game) {}

    [[nodiscard]] std::string_view name() const override { return "menu"; }
    lay::Node view() override;
    void catch_up(Effects& /*effects*/) override { player_.reset(); }
    void uncovered() override { friend_waits_ = count_open_games(data_).own_move > 0; }

private:
    void look_for_unfinished_games();
    [[nodiscard]] lay::Node game_title(float size) const;
    lay::Node play_buttons();
    /// A friend, more games, the academy and the daily fleet.
    lay::Nodes other_games();
    /// The logbook, the settings, the help and the way out.
    lay::Nodes tools();
    /// The language, and who is playing.
    lay::Node person();

    store::UserData& data_;
    career::NextGame& next_game_;
    /// Whose save was last looked for: the disk is read only when something has changed.
    std::optional<std::string> player_;
    std::optional<game::SavedGame> unfinished_;
    /// A game with a friend is unfinished.
    bool friend_waits_ = false;
};

lay::Node MenuScene::view() {
    look_for_unfinished_games();
    const lay::Node picture = lay::picture("title", 15 / 10.4F).grow();
    const lay::Node next = lay::column({play_buttons(), level_picker(ambient(), next_game_.level),
                                        rules_button(ambient(), next_game_.rules)})
                               .gap(0.2F);
    const lay::Nodes games = other_games();
    const lay::Nodes tool = tools();
    const lay::Node tool_row = lay::row({tool[0].widen(), tool[1], tool[2], tool[3]});
    const auto in_pairs = [](lay::Nodes buttons) {
        for (lay::Node& button : buttons) {
            button = button.widen();
        }
        return lay::grid(2, std::move(buttons));
    };

    if (page().tall) {
        return lay::bare_page(
            page(),
            lay::column({game_title(2.1F), picture.height(3.5F, lay::kAny).grow(0.5F).spare(), next,
                         in_pairs(games), tool_row, person()})
                .centred());
    }
    const lay::Node poster =
        lay::column({game_title(page().low() ? 2.7F : 2.95F), picture}).centred().grow();
    if (page().low()) {
        // Buttons for a finger would not fit in one column, so most of them run along the bottom.
        return lay::bare_page(
            page(),
            lay::column({lay::row({poster.share(), next.share()}).gap(1), lay::even_row(games),
                         lay::row({person().widen(), tool_row.widen(0)})}));
    }
    const lay::Node menu = lay::column({next, in_pairs({games[0], games[1], games[2], games[3],
                                                        tool[0], tool[1], tool[2], tool[3]})});
    return lay::bare_page(page(), lay::row({lay::column({poster, person()}).share(),
                                            menu.pad(0, 0.3F, 0, 0).width(10.4F)})
                                      .gap(0.6F));
}

void MenuScene::look_for_unfinished_games() {
    if (player_ != data_.players().key()) {
        player_ = data_.players().key();
        unfinished_ = data_.saves().load();
        friend_waits_ = count_open_games(data_).own_move > 0;
    }
}

lay::Node MenuScene::game_title(float size) const {
    const lay::Node underline = lay::canvas([](Frame& frame, const Box& box) {
        frame.add(Sprite{"underline", box.inset(1.7F, -0.25F).moved(0, -0.2F), Colour::red});
    });
    return lay::column({lay::text(tr("Sea Battle"), {Face::script, size}, Align::centre).unbroken(),
                        underline.height(0.2F)})
        .gap(0);
}

lay::Node MenuScene::play_buttons() {
    game::Scenario next = game::Scenario::against(next_game_.rules, next_game_.level);
    if (const std::optional<ChosenProgram>& program = ambient().program;
        program && program->selected) {
        next.entrants.away = {.program = game::Program{program->name}};
    }
    Control play{.id = "play",
                 .kind = Control::Kind::primary,
                 .label = tr("Play"),
                 .press = reporting(std::move(next))};
    if (!unfinished_) {
        return lay::Node{play}.height(page().low() ? 2.8F : 2.2F);
    }
    play.kind = Control::Kind::button;
    play.label = tr("New game");
    const std::string which = label_of(strings(), unfinished_->record);
    const Control resume{.id = "continue",
                         .kind = Control::Kind::primary,
                         .label = tr("Continue"),
                         .value = which,
                         .press = [this](Effects& effects) {
                             // Another copy of the game may have finished it since.
                             player_.reset();
                             if (const auto saved = data_.saves().load()) {
                                 effects.report(Resume{*saved});
                             }
                         }};
    return lay::column({lay::row({lay::Node{resume}.share(3), lay::Node{play}.share(2)})
                            .height(1.7F, lay::kAny),
                        lay::text(which, kSmall).tight()})
        .gap(0.1F);
}

lay::Nodes MenuScene::other_games() {
    const career::Player& player = data_.players().current();
    const bool newcomer =
        player.progress.lessons.empty() && player.learned_from.empty() && player.learning;
    return {Control{.id = "friends",
                    .label = tr("Play a friend"),
                    .icon = "icon-people",
                    .selected = friend_waits_,
                    .press = reporting(Open::friends)},
            Control{.id = "modes",
                    .label = tr("More games"),
                    .icon = "icon-dice",
                    .press = reporting(Open::modes)},
            Control{.id = "academy",
                    .label = newcomer ? tr("Learn to play") : tr("Academy"),
                    .icon = "icon-cap",
                    .selected = newcomer,
                    .press =
                        [newcomer](Effects& effects) {
                            effects.report(Open::academy);
                            if (newcomer) {
                                effects.report(StartLesson{});
                            }
                        }},
            Control{.id = "daily",
                    .label = tr("Daily fleet"),
                    .icon = player.progress.daily.contains(ambient().today()) ? "tick"
                                                                              : "icon-calendar",
                    .press = reporting(Open::daily)}};
}

lay::Nodes MenuScene::tools() {
    const bool crowded = page().tall || page().low();
    const Control quit{
        .id = "quit", .label = tr("Quit"), .icon = "icon-door", .press = &Effects::quit};
    return {Control{.id = "logbook",
                    .label = tr("Logbook"),
                    .icon = "icon-chart",
                    .press = reporting(Open::logbook)},
            icon_only(settings_button(ambient()), crowded),
            icon_only(help_button(ambient()), crowded),
            lay::when(ambient().platform.can_quit, icon_only(quit, crowded))};
}

lay::Node MenuScene::person() {
    const career::Player& player = data_.players().current();
    Control language = language_choice(ambient());
    language.name = std::exchange(language.label, {});
    const Control players{.id = "players",
                          .label = shown_name(strings(), player),
                          .icon = portrait_of(player.profile),
                          .tip = tr("Who is playing?"),
                          .press = reporting(Open::players)};
    return lay::row({lay::Node{language}.width(5.8F, lay::kAny), lay::Node{players}.share()});
}

}  // namespace

ScenePtr menu_scene(Ambient& ambient, store::UserData& data, career::NextGame& next_game) {
    return std::make_unique<MenuScene>(ambient, data, next_game);
}

}  // namespace seabattle::ui
