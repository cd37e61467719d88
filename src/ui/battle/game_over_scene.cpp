#include "ui/battle/game_over_scene.hpp"

#include <memory>

#include "rules/placement.hpp"
#include "ui/battle/table_drawing.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/fair_play/challenge_cards.hpp"
#include "ui/fair_play/seal_card.hpp"
#include "ui/flow.hpp"
#include "ui/records/record_words.hpp"

namespace seabattle::ui {
namespace {

class GameOverScene final : public Scene {
public:
    GameOverScene(Session& session, const play::Record& record, bool from_history)
        : Scene(session),
          from_history_(from_history),
          record_(record),
          game_(record.setup, record.log),
          cast_(game_),
          winner_(game_.winner().value()) {}

    [[nodiscard]] std::string_view name() const override { return "game over"; }
    [[nodiscard]] bool lost() const { return cast_.is_you(other(winner_)); }

    Controls controls() override {
        const Box lower = kLogPanel.top_part(1.2F).moved(0, 1.85F);
        const bool against_computer = cast_.is_you(Side::home);
        Controls controls{
            {.id = "again",
             .box = kLogPanel.top_part(1.6F),
             .kind = Control::Kind::primary,
             .label = tr("Play again"),
             .enabled = playable_,
             .press = [this](Effects& effects) { play_again(session(), record_, effects); }},
            {.id = "review",
             .box = against_computer ? lower.column(0, 2, 0.25F) : lower,
             .label = tr("Review"),
             .icon = "icon-magnifier",
             .press = [this](Effects& effects) { open_review(session(), record_, effects); }},
        };
        if (against_computer) {
            controls.push_back({.id = "challenge",
                                .box = lower.column(1, 2, 0.25F),
                                .label = tr("Challenge"),
                                .icon = "icon-people",
                                .press = [this](Effects& effects) {
                                    effects.open(challenge_to_send(session(), record_));
                                }});
        }
        if (record_.commitment) {
            controls.push_back({.id = "seal",
                                .box = kToolbar.left_part(5.2F),
                                .label = tr("Fair play"),
                                .icon = "icon-unlock",
                                .tip = tr("The seal is open: see what it proves"),
                                .press = [this](Effects& effects) {
                                    effects.open(opened_seal_card(session(), record_));
                                }});
        }
        controls.push_back(
            {.id = "menu",
             .box = kMenuCorner,
             .label = tr("Menu"),
             .icon = "icon-door",
             .shortcut = Key::escape,
             .press = [this](Effects& effects) { effects.go(main_menu(session())); }});
        if (from_history_) {
            // The review takes the place of another game, and Esc leads back to the list.
            std::swap(controls[0].box, controls[1].box);
            std::swap(controls[0].kind, controls[1].kind);
            controls[0].label = tr("New game");
            controls.back() = back_button(strings());
            controls.back().box = kMenuCorner;
        }
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        const Box title = kHeadline.right_part(kHeadline.w - 1);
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

        const BySide<BoardLayout> boards = facing_boards(game_.rules().size);
        const play::View view = game_.view();
        for (const Side owner : kBothSides) {
            draw_grid(frame, boards[owner], Coordinates{session(), game_.rules().size});
            draw_board(frame, boards[owner], view[owner], {.mark_water = settings().mark_water});
            draw_fleet_summary(frame, strings(), cast_, owner, view[owner]);
            draw_score(frame, strings(), cast_, owner, game_.seen_by(owner));
        }
    }

private:
    [[nodiscard]] std::string verdict() const {
        if (cast_.is_you(winner_)) {
            return tr("Victory!");
        }
        return lost() && game_.log().resigned ? tr("You resigned")
                                              : tr("{} wins", cast_.name(strings(), winner_));
    }

    bool from_history_;
    play::Record record_;
    play::Game game_;
    Cast cast_;
    Side winner_;
    /// A stored game may have rules that this release finds too crowded.
    bool playable_ = !from_history_ || fit_of(game_.rules()) == Fit::fits;
};

}  // namespace

void show_game_over(Session& session, const play::Record& record, Effects& effects) {
    auto scene = std::make_unique<GameOverScene>(session, record, false);
    effects.play(scene->lost() ? Sound::defeat : Sound::victory);
    effects.go(std::move(scene));
}

ScenePtr past_game_scene(Session& session, const play::Record& record) {
    return std::make_unique<GameOverScene>(session, record, true);
}

}  // namespace seabattle::ui
