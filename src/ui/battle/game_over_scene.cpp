#include "ui/battle/game_over_scene.hpp"

#include <memory>

#include "rules/placement.hpp"
#include "ui/battle/side_panels.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

class GameOverScene final : public Scene {
public:
    GameOverScene(Session& session, const play::Record& record, bool from_history)
        : Scene(session),
          from_history_(from_history),
          record_(record),
          game_(record.setup, record.log),
          players_(game_),
          winner_(game_.winner().value()) {}

    [[nodiscard]] std::string_view name() const override { return "game over"; }
    [[nodiscard]] bool lost() const { return players_.is_you(other(winner_)); }

    Controls controls() override {
        const BattleLayout places = layout();
        const Box lower = places.log.top_part(1.2F).moved(0, 1.85F);
        const bool against_computer = players_.is_you(Side::home);
        Controls controls{
            {.id = "again",
             .box = places.log.top_part(1.6F),
             .kind = Control::Kind::primary,
             .label = tr("Play again"),
             .enabled = playable_,
             .press = reporting(play::Scenario::rematch(record_.setup))},
            {.id = "review",
             .box = against_computer ? lower.column(0, 2, 0.25F) : lower,
             .label = tr("Review"),
             .icon = "icon-magnifier",
             .press = showing(Finished::Show::review)},
        };
        if (against_computer) {
            controls.push_back({.id = "challenge",
                                .box = lower.column(1, 2, 0.25F),
                                .label = tr("Challenge"),
                                .icon = "icon-people",
                                .press = showing(Finished::Show::challenge)});
        }
        if (record_.commitment) {
            controls.push_back({.id = "seal",
                                .box = places.toolbar.left_part(5.2F),
                                .label = tr("Fair play"),
                                .icon = "icon-unlock",
                                .tip = tr("The seal is open: see what it proves"),
                                .press = showing(Finished::Show::seal)});
        }
        controls.push_back({.id = "menu",
                            .box = places.menu,
                            .label = tr("Menu"),
                            .icon = "icon-door",
                            .shortcut = Command::back,
                            .press = reporting(MainMenu{})});
        if (from_history_) {
            // The review takes the place of another game, and Esc leads back to the list.
            std::swap(controls[0].box, controls[1].box);
            std::swap(controls[0].kind, controls[1].kind);
            controls[0].label = tr("New game");
            controls.back() = back_button(session());
            controls.back().box = places.menu;
        }
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        const BattleLayout places = layout();
        const Box title = places.headline.right_part(places.headline.w - 1);
        frame.add(Sprite{"highlight", title.inset(0, 0.15F), lost() ? Colour::wash : Colour::marker,
                         0.8F});
        draw_headline(frame,
                      {verdict(),
                       title.inset(0.3F, 0),
                       {Face::script, 1.4F},
                       Align::centre,
                       lost() ? Colour::red : Colour::ink},
                      remark_on(strings(), record_.purpose, record_.shots_to_beat));
        frame.add(Sprite{lost() ? "defeat" : "victory", {title.x - 2.7F, 0.1F, 2.6F, 1.95F}});

        for (const Side owner : kBothSides) {
            draw_place(frame, session(), players_, owner, places.places[owner], view_[owner]);
            draw_board(frame, places.places[owner].board, view_[owner],
                       {.mark_water = settings().mark_water});
            draw_score(frame, places.panels[owner], strings(), players_.portrait(owner),
                       game_.seen_by(owner));
        }
    }

private:
    [[nodiscard]] BattleLayout layout() const {
        return lay_out_battle(page(), game_.rules().size, Side::away);
    }

    Action showing(Finished::Show show) {
        return [this, show](Effects& effects) { effects.report(Finished{show, record_}); };
    }

    [[nodiscard]] std::string verdict() const {
        if (players_.is_you(winner_)) {
            return tr("Victory!");
        }
        return lost() && game_.log().resigned ? tr("You resigned")
                                              : tr("{} wins", players_.name(strings(), winner_));
    }

    bool from_history_;
    play::Record record_;
    play::Game game_;
    play::View view_ = game_.view();
    Participants players_;
    Side winner_;
    /// A stored game may have rules that this release finds too crowded.
    bool playable_ = !from_history_ || fit_of(game_.rules()) == Fit::fits;
};

}  // namespace

ScenePtr game_over_scene(Session& session, const play::Record& record, Effects& effects) {
    auto scene = std::make_unique<GameOverScene>(session, record, false);
    effects.play(scene->lost() ? Sound::defeat : Sound::victory);
    return scene;
}

ScenePtr past_game_scene(Session& session, const play::Record& record) {
    return std::make_unique<GameOverScene>(session, record, true);
}

}  // namespace seabattle::ui
