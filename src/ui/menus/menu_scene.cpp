#include "ui/menus/menu_scene.hpp"

#include <algorithm>
#include <utility>

#include "career/daily.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/level_picker.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

struct MenuLayout {
    Box title;
    /// Empty where there is no room.
    Box picture;
    Box play;
    Box levels;
    Box rules;
    Box academy;
    Box daily;
    Box friends;
    Box modes;
    Box logbook;
    Box settings;
    Box help;
    Box quit;
    Box language;
    Box player;
};

Box title_picture_in(const Box& area) {
    constexpr float kShape = 15 / 10.4F;
    const float height = std::min(area.h, (area.w + 0.6F) / kShape);
    return Box::around(area.centre(), height * kShape, height);
}

/// Buttons for a finger would not fit in one column, so most of them run along the bottom.
MenuLayout low_menu(const Page& page, bool can_quit) {
    MenuLayout layout;
    const float gap = page.gap();
    Box rest = page.inner();
    Box row = rest.cut_bottom(page.button(), gap);
    layout.language = row.cut_left(6, gap);
    layout.quit = can_quit ? row.cut_right(page.button(), gap) : Box{};
    layout.help = row.cut_right(page.button(), gap);
    layout.settings = row.cut_right(page.button(), gap);
    layout.logbook = row.cut_right(5.5F, gap);
    layout.player = row;
    row = rest.cut_bottom(page.button(), gap);
    layout.friends = row.column(0, 4, gap);
    layout.modes = row.column(1, 4, gap);
    layout.academy = row.column(2, 4, gap);
    layout.daily = row.column(3, 4, gap);

    Box column = rest.cut_right(rest.w / 2 - gap / 2, 1);
    layout.play = column.cut_top(page.button() + 0.8F, 0.2F);
    layout.rules = column.cut_bottom(page.button(), 0.1F);
    layout.levels = column;
    layout.title = rest.cut_top(3.8F, 0.3F);
    layout.picture = title_picture_in(rest);
    return layout;
}

MenuLayout lay_out_menu(const Page& page, bool can_quit) {
    if (page.low()) {
        return low_menu(page, can_quit);
    }
    MenuLayout layout;
    Box rest = page.inner();
    Box column = page.tall ? Box{} : rest.cut_right(10, 0.6F).bottom_part(rest.h - 0.5F);
    // A tall page is a single column.
    Box& menu = page.tall ? rest : column;
    const float gap = page.gap();
    const auto row = [&] { return menu.cut_bottom(page.button(), gap); };

    layout.player = rest.cut_bottom(page.button(), gap);
    layout.language = layout.player.cut_left(page.tall ? 6 : 5.6F, gap);
    if (page.tall) {
        layout.logbook = row();
        layout.quit = can_quit ? layout.logbook.cut_right(page.button(), gap) : Box{};
        layout.help = layout.logbook.cut_right(page.button(), gap);
        layout.settings = layout.logbook.cut_right(page.button(), gap);
    } else {
        layout.quit = row();
        layout.help = can_quit ? layout.quit.cut_left(5.4F, gap) : layout.quit;
        layout.settings = row();
        layout.logbook = layout.settings.cut_left(4.1F, gap);
    }
    layout.daily = row();
    layout.academy = layout.daily.column(0, 2, gap);
    layout.daily = layout.daily.column(1, 2, gap);
    layout.modes = row();
    layout.friends = layout.modes.column(0, 2, gap);
    layout.modes = layout.modes.column(1, 2, gap);
    layout.rules = row();
    layout.title = page.tall ? rest.cut_top(3, 0.3F)
                             : rest.cut_top(4.9F, 0.5F).bottom_part(4.1F).moved(-0.3F, 0);

    const bool illustrated = !page.tall || rest.h > 14;
    layout.levels = menu.cut_bottom(page.tall && illustrated ? 7.6F : menu.h - 2.8F, 0.3F);
    layout.play = menu.cut_bottom(2.5F, 0.3F);
    layout.picture = illustrated ? title_picture_in(rest) : Box{};
    return layout;
}

class MenuScene final : public Scene {
public:
    using Scene::Scene;

    [[nodiscard]] std::string_view name() const override { return "menu"; }
    Controls controls() override;
    void catch_up(Effects& /*effects*/) override { player_.reset(); }
    void draw(Frame& frame, Seconds ahead) const override;

private:
    void add_play_buttons(Controls& controls, const Box& place);

    /// Whose save was last looked for: the disk is read only when something has changed.
    std::optional<std::string> player_;
    std::optional<game::SavedGame> unfinished_;
    /// A game with a friend is unfinished.
    bool friend_waits_ = false;
};

void MenuScene::add_play_buttons(Controls& controls, const Box& place) {
    if (player_ != session().user_data.player()) {
        player_ = session().user_data.player();
        unfinished_ = session().user_data.saved_game();
        friend_waits_ = !session().user_data.friend_games().empty();
    }
    Control play{.id = "play",
                 .box = place.top_part(place.h - 0.3F),
                 .kind = Control::Kind::primary,
                 .label = tr("Play"),
                 .press = reporting(game::Scenario::against(next_game().rules, next_game().level))};
    if (unfinished_) {
        play.box = place.top_part(place.h - 0.8F);
        controls.push_back({.id = "continue",
                            .box = play.box.cut_left(0.6F * place.w, page().gap()),
                            .kind = Control::Kind::primary,
                            .label = tr("Continue"),
                            .value = label_of(strings(), unfinished_->record),
                            .press = [this](Effects& effects) {
                                // Another copy of the game may have finished it since.
                                player_.reset();
                                if (const auto saved = session().user_data.saved_game()) {
                                    effects.report(Resume{*saved});
                                }
                            }});
        play.kind = Control::Kind::button;
        play.label = tr("New game");
    }
    controls.push_back(play);
}

Controls MenuScene::controls() {
    Controls controls;
    const MenuLayout layout = lay_out_menu(page(), session().platform.can_quit);
    add_play_buttons(controls, layout.play);
    add_level_options(controls, strings(), "", layout.levels, session().next_game.level);
    controls.push_back(rules_button(session(), layout.rules));
    controls.push_back({.id = "friends",
                        .box = layout.friends,
                        .label = tr("Play a friend"),
                        .icon = "icon-people",
                        .selected = friend_waits_,
                        .press = reporting(Open::friends)});
    controls.push_back({.id = "modes",
                        .box = layout.modes,
                        .label = tr("More games"),
                        .icon = "icon-dice",
                        .press = reporting(Open::modes)});
    const career::Player& player = session().user_data.current();
    const bool newcomer =
        player.progress.lessons.empty() && player.learned_from.empty() && player.learning;
    controls.push_back({.id = "academy",
                        .box = layout.academy,
                        .label = newcomer ? tr("Learn to play") : tr("Academy"),
                        .icon = "icon-cap",
                        .selected = newcomer,
                        .press = [newcomer](Effects& effects) {
                            effects.report(Open::academy);
                            if (newcomer) {
                                effects.report(StartLesson{});
                            }
                        }});
    controls.push_back(
        {.id = "daily",
         .box = layout.daily,
         .label = tr("Daily fleet"),
         .icon = player.progress.daily.contains(session().today()) ? "tick" : "icon-calendar",
         .press = reporting(Open::daily)});
    controls.push_back({.id = "logbook",
                        .box = layout.logbook,
                        .label = tr("Logbook"),
                        .icon = "icon-chart",
                        .press = reporting(Open::logbook)});
    controls.push_back(settings_button(session(), layout.settings));
    controls.push_back(help_button(session(), layout.help));
    if (session().platform.can_quit) {
        controls.push_back({.id = "quit",
                            .box = layout.quit,
                            .label = tr("Quit"),
                            .icon = "icon-door",
                            .press = &Effects::quit});
    }
    controls.push_back({.id = "players",
                        .box = layout.player,
                        .label = shown_name(strings(), session().user_data.current()),
                        .icon = portrait_of(session().user_data.current().profile),
                        .tip = tr("Who is playing?"),
                        .press = reporting(Open::players)});
    Control language = language_choice(session(), layout.language);
    language.name = std::exchange(language.label, {});
    controls.push_back(language);
    for (Control& control : controls) {
        if (!control.icon.empty() && control.box.w < 1.5F * page().button()) {
            control.tip = std::exchange(control.label, {});
        }
    }
    return controls;
}

void MenuScene::draw(Frame& frame, Seconds /*ahead*/) const {
    const MenuLayout layout = lay_out_menu(page(), session().platform.can_quit);
    const Box& title = layout.title;
    frame.add(Text{tr("Sea Battle"),
                   title.top_part(0.88F * title.h),
                   {Face::script, 0.72F * title.h},
                   Align::centre});
    frame.add(Sprite{"underline", title.bottom_part(0.18F * title.h).inset(1.7F, 0), Colour::red});
    if (layout.picture.h > 0) {
        frame.add(Sprite{"title", layout.picture});
    }
    if (unfinished_) {
        frame.add(Text{label_of(strings(), unfinished_->record),
                       layout.play.bottom_part(0.7F).inset(0.1F, 0), kSmall});
    }
    draw_level_options(frame, strings(), layout.levels, next_game().level);
}

}  // namespace

ScenePtr menu_scene(Session& session) {
    return std::make_unique<MenuScene>(session);
}

}  // namespace seabattle::ui
