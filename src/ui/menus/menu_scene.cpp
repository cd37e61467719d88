#include "ui/menus/menu_scene.hpp"

#include <utility>

#include "career/career.hpp"
#include "ui/friends/games_scene.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/level_picker.hpp"
#include "ui/scene/logbook_reader.hpp"
#include "ui/text/career_words.hpp"
#include "ui/text/glyphs.hpp"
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
    [[nodiscard]] bool working() const override { return seeks_honours_; }
    void work() override;

private:
    void look_for_unfinished_games();
    [[nodiscard]] lay::Node game_title(float size) const;
    lay::Node play_buttons();
    /// A friend, more games, the academy and the settings.
    lay::Nodes doors();
    /// Who is playing, and their rank.
    lay::Node person();
    [[nodiscard]] const career::Honours& honours() const {
        return data_.players().current().progress.honours;
    }

    store::UserData& data_;
    career::NextGame& next_game_;
    /// Whose save was last looked for: the disk is read only when something has changed.
    std::optional<std::string> player_;
    std::optional<game::SavedGame> unfinished_;
    /// A game with a friend is unfinished.
    bool friend_waits_ = false;
    /// An older release kept none, so they are worked out from the logbook after the first frame.
    bool seeks_honours_ = false;
};

lay::Node MenuScene::view() {
    look_for_unfinished_games();
    const lay::Node picture = lay::picture("title", 15 / 10.4F).grow();
    const lay::Node next =
        lay::column({play_buttons(), level_picker(ambient(), next_game_.level, honours().beaten),
                     rules_button(ambient(), next_game_.rules)})
            .gap(0.2F);
    const lay::Node places = lay::column({lay::grid(2, lay::sharing(doors())), person()});
    if (page().tall) {
        return lay::bare_page(
            page(), lay::column({game_title(2.1F),
                                 picture.height(3.5F, lay::kAny).grow(0.5F).spare(), next, places})
                        .centred());
    }
    if (page().low()) {
        // Buttons for a finger would not fit in one column.
        const lay::Node poster = lay::column({game_title(2.7F), picture, places});
        return lay::bare_page(page(), lay::row({poster.share(), next.share()}).gap(1));
    }
    const lay::Node poster = lay::column({game_title(2.95F), picture}).centred();
    return lay::bare_page(
        page(),
        lay::row({poster.share(), lay::column({next, places}).centred().width(10.4F)}).gap(0.6F));
}

void MenuScene::work() {
    if (!LogbookReader{data_.logbook()}.reading()) {
        seeks_honours_ = false;
        data_.logbook().keep_honours(data_.players().key(),
                                     career::career_of(data_.logbook().history(), {}).honours);
    }
}

void MenuScene::look_for_unfinished_games() {
    if (player_ != data_.players().key()) {
        player_ = data_.players().key();
        unfinished_ = data_.saves().load();
        seeks_honours_ = honours() == career::Honours{};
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
    return lay::column({lay::row({lay::Node{resume}.share(), lay::Node{play}.share()})
                            .height(1.7F, lay::kAny),
                        lay::text(which, kSmall).tight()})
        .gap(0.1F);
}

lay::Nodes MenuScene::doors() {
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
                    .label = newcomer ? tr("Learn") : tr("Academy"),
                    .icon = "icon-cap",
                    .selected = newcomer,
                    .press =
                        [newcomer](Effects& effects) {
                            effects.report(Open::academy);
                            if (newcomer) {
                                effects.report(StartLesson{});
                            }
                        }},
            settings_button(ambient())};
}

lay::Node MenuScene::person() {
    return Control{
        .id = "player",
        .label = fmt::format("{}, {}", brief_name(shown_name(strings(), data_.players().current())),
                             name_of(strings(), honours().rank)),
        .icon = picture_of(honours().rank),
        .tip = tr("Your career and logbook, and who is playing"),
        .press = reporting(Open::logbook)};
}

}  // namespace

ScenePtr menu_scene(Ambient& ambient, store::UserData& data, career::NextGame& next_game) {
    return std::make_unique<MenuScene>(ambient, data, next_game);
}

}  // namespace seabattle::ui
