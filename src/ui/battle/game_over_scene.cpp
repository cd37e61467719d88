#include "ui/battle/game_over_scene.hpp"

#include <algorithm>
#include <memory>

#include "rules/placement.hpp"
#include "ui/analysis/why_panel.hpp"
#include "ui/battle/celebration.hpp"
#include "ui/battle/friend_panel.hpp"
#include "ui/battle/result_news.hpp"
#include "ui/battle/side_panels.hpp"
#include "ui/board/board_control.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/logbook_reader.hpp"
#include "ui/text/friend_words.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

struct GameOverLayout {
    BySide<BattleLayout::Place> places;
    BySide<Box> scores;
    Box picture;
    /// With the remark under it.
    Box headline;
    Box again;
    Box review;
    Box challenge;
    Box seal;
    Box menu;
    Box why;
};

/// The boards are where a battle on a wide page has them.
GameOverLayout wide_game_over(const Page& page, BoardSize size, bool with_challenge) {
    BattleLayout battle = lay_out_battle({page.box}, size, Side::away);
    // The reason takes the place of the lists of ships.
    const Box why{3, battle.log.y - 2.1F, 23, 1.8F};
    battle.places.home.ship_list = battle.places.away.ship_list = {};
    const Box headline = battle.headline.right_part(battle.headline.w - 1).inset(0, -0.1F);
    for (const Side side : kBothSides) {
        battle.places[side].caption.cut_top(0.2F);
    }
    Box buttons = battle.log;
    const Box again = buttons.cut_top(1.6F, 0.25F);
    return {.places = battle.places,
            .scores = battle.panels,
            .picture = Box::around({headline.x - 1.4F, headline.centre().y}, 2.6F, 1.95F),
            .headline = headline,
            .again = again,
            .review = with_challenge ? buttons.column(0, 2, 0.25F) : buttons,
            .challenge = buttons.column(1, 2, 0.25F),
            .seal = battle.toolbar.left_part(5.2F),
            .menu = battle.menu,
            .why = why};
}

/// Neither board is in play any more, so they are of one size.
GameOverLayout tall_game_over(const Page& page, BoardSize size, bool with_challenge,
                              bool with_seal) {
    GameOverLayout layout;
    const Page::Parts parts = page.parts();
    layout.menu = parts.back;
    layout.again = parts.forward;
    Box rest = page.inner();
    rest.cut_bottom(page.button(), page.gap());
    const Box row = rest.cut_bottom(page.button(), 0.1F);
    const int count = 1 + (with_challenge ? 1 : 0) + (with_seal ? 1 : 0);
    layout.review = row.column(0, count, page.gap());
    layout.challenge = row.column(1, count, page.gap());
    layout.seal = row.column(count - 1, count, page.gap());
    layout.headline = rest.cut_top(2.1F, 0.15F);
    layout.picture = layout.headline.cut_left(2.2F).top_part(1.65F);
    layout.why = rest.cut_top(2.3F, 0.15F);
    const Box scores = rest.cut_top(2.1F, 0.1F);

    for (const Side side : kBothSides) {
        const int index = side == Side::home ? 0 : 1;
        layout.scores[side] = scores.column(index, 2, 0.2F);
        BattleLayout::Place& place = layout.places[side];
        Box half = rest.top_part(rest.h / 2).row(index);
        place.small = half.h < 10;
        place.caption = half.cut_top(place.small ? 0.9F : 1.1F, place.small ? 0 : 0.7F);
        half.cut_bottom(0.3F);
        half.cut_left(place.small ? 0 : 0.7F);
        place.board =
            BoardLayout::within(half.cut_left(std::min(half.h, half.w - 3.4F), 0.4F), size);
        place.ship_list = half;
    }
    return layout;
}

/// The buttons stand in a column, under the thumb.
GameOverLayout low_game_over(const Page& page, BoardSize size) {
    GameOverLayout layout;
    Box rest = page.inner();
    Box column = rest.cut_right(7.6F, 0.8F);
    layout.menu = column.cut_top(page.button(), page.gap());
    layout.seal = column.cut_top(page.button());
    layout.again = column.cut_bottom(page.button(), page.gap());
    layout.review = column.cut_bottom(page.button(), page.gap());
    layout.challenge = column.cut_bottom(page.button());
    layout.headline = rest.cut_top(2.3F, 0.1F).inset(2, 0);
    layout.picture = layout.headline.cut_left(2.8F, 0.2F).top_part(2.1F);
    layout.why = rest.cut_bottom(page.button(), 0.1F);
    for (const Side side : kBothSides) {
        Box half = rest.column(side == Side::home ? 0 : 1, 2, 0.4F);
        half.cut_left(1);
        BattleLayout::Place& place = layout.places[side];
        place.caption = half.cut_top(1.1F, 0.8F);
        layout.scores[side] = half.cut_bottom(2.5F, 0.2F);
        place.board = BoardLayout::within(half, size);
    }
    return layout;
}

class GameOverScene final : public Scene {
public:
    GameOverScene(Session& session, const game::Record& record, bool from_history,
                  std::shared_ptr<const online::Status> status = nullptr)
        : Scene(session),
          from_history_(from_history),
          record_(record),
          game_(record.setup, record.log),
          players_(record),
          winner_(game::winner_of(record)),
          analysis_(std::make_shared<Analysis>(session, record)),
          news_(from_history || logbook_.reading() ? ResultNews{}
                                                   : ResultNews::of(session, record)) {
        players_.introduce(record, session.user_data);
        for (const Side side : kBothSides) {
            players_.set_mood(side, winner_ == side ? Mood::glad : Mood::beaten);
        }
        if (const std::optional<ai::Level> level = players_.level(Side::away);
            level && offers_challenge() && settings().remarks && !from_history) {
            last_word_ = session.next_remark(*level, lost() ? Occasion::victory : Occasion::defeat);
        }
        const bool festive =
            !lost() && !from_history && players_.people_here() > 0 && !settings().less_motion;
        celebrated_ = festive && settings().pace != Pace::instant ? Seconds{} : kCelebration;
        if (status) {
            wins_ = status->wins;
            friend_.emplace(session, std::move(status));
        }
    }

    [[nodiscard]] std::string_view name() const override { return "game over"; }
    [[nodiscard]] bool lost() const { return !winner_ || players_.is_you(other(*winner_)); }
    [[nodiscard]] bool has_news() const { return !news_.picture.empty(); }
    [[nodiscard]] bool moving() const override {
        return explaining() || celebrated_ < kCelebration || (friend_ && friend_->moving());
    }

    [[nodiscard]] bool working() const override { return logbook_.reading(); }

    void work() override {
        if (logbook_.read_on() && !from_history_) {
            news_ = ResultNews::of(session(), record_);
        }
    }

    void tick(Effects& effects) override {
        celebrated_ += kTick;
        if (friend_) {
            friend_->tick(effects);
        }
        // Without threads the work would make the confetti stutter.
        if (explaining() &&
            (celebrated_ >= kCelebration || os::default_scheduling() == os::Scheduling::thread)) {
            analysis_->poll();
        }
    }

    void follow(const Pointer& pointer, Effects& /*effects*/) override {
        celebrated_ = pointer.kind == Pointer::Kind::pressed ? kCelebration : celebrated_;
    }

    Controls controls() override {
        const GameOverLayout places = layout();
        Controls controls{
            {.id = "again",
             .box = places.again,
             .kind = Control::Kind::primary,
             .label = tr("Play again"),
             .enabled = playable_,
             .press = record_.against<game::Friend>()
                          ? reporting(Open::friends)
                          : reporting(game::Scenario::rematch(record_.setup, rival()))},
            {.id = "review",
             .box = places.review,
             .label = tr("Review"),
             .icon = "icon-magnifier",
             .press = showing(Finished::Show::review)},
        };
        if (const std::optional<ai::Level> level = news_.level_to_try) {
            Box& again = controls.front().box;
            const Box half = page().low() ? places.challenge.row(-1, page().gap())
                                          : again.cut_right(again.w / 2 - 0.1F, 0.2F);
            controls.front().label = tr("Again");
            controls.push_back({.id = "next-level",
                                .box = half,
                                .label = name_of(strings(), *level) + '?',
                                .icon = portrait_of(*level),
                                .tip = tr("Three wins in a row: time for a stronger opponent"),
                                .selected = true,
                                .press = [this, level](Effects& effects) {
                                    session().next_game.level = level.value();
                                    effects.report(
                                        game::Scenario::against(game_.rules(), level.value()));
                                }});
        }
        if (friend_) {
            controls.front() = rematch_button(places.again);
            controls.push_back(friend_->say_button(places.challenge));
        } else if (offers_challenge()) {
            controls.push_back({.id = "challenge",
                                .box = places.challenge,
                                .label = tr("Challenge"),
                                .icon = "icon-people",
                                .press = showing(Finished::Show::challenge)});
        }
        if (record_.commitment || record_.against<game::Friend>()) {
            controls.push_back({.id = "seal",
                                .box = places.seal,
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
            controls.back() = in_box(page().parts().back, back_button(session()));
            controls.back().box = places.menu;
        }
        controls.push_back(why_button(strings(), places.why, analysis_));
        for (const Side owner : kBothSides) {
            controls.push_back(board_control(owner == Side::home ? "home-board" : "away-board",
                                             fleet_name(strings(), players_, owner), session(),
                                             places.places[owner].board, view_[owner],
                                             std::nullopt));
        }
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        const GameOverLayout places = layout();
        draw_verdict(frame, places.headline);
        const Box& picture = places.picture;
        frame.add(has_news() ? Sprite{news_.picture, Box::around(picture.centre(), 1.1F * picture.h,
                                                                 1.1F * picture.h)}
                             : Sprite{lost() ? "defeat" : "victory", picture});
        draw_why(frame, strings(), places.why, *analysis_, players_);

        for (const Side owner : kBothSides) {
            draw_place(frame, session(), players_, owner, places.places[owner], view_[owner]);
            draw_board(frame, places.places[owner].board, view_[owner],
                       {.mark_water = settings().mark_water});
            draw_score(frame, places.scores[owner], strings(), players_.portrait(owner),
                       game_.seen_by(owner));
        }
        if (friend_) {
            friend_->draw_speech(frame, places.scores.away.inset(0.1F, 0.2F));
        }
        if (celebrated_ < kCelebration) {
            draw_confetti(frame, celebrated_);
        }
    }

private:
    [[nodiscard]] GameOverLayout layout() const {
        const BoardSize size = game_.rules().size;
        if (page().low()) {
            return low_game_over(page(), size);
        }
        const bool with_challenge = friend_ || offers_challenge();
        return page().tall ? tall_game_over(page(), size, with_challenge,
                                            record_.commitment || record_.against<game::Friend>())
                           : wide_game_over(page(), size, with_challenge);
    }

    void draw_verdict(Frame& frame, Box box) const {
        const std::string words = remark();
        const Box below = words.empty() ? Box{} : box.cut_bottom(0.7F, 0.1F);
        frame.add(Sprite{"highlight", box.inset(0, 0.05F * box.h),
                         lost() ? Colour::wash : Colour::marker, 0.8F});
        frame.add(Text{verdict(),
                       box.inset(0.2F, 0),
                       {Face::script, words.empty() ? 1.4F : 1.1F},
                       Align::centre,
                       lost() ? Colour::red : Colour::ink});
        if (!words.empty()) {
            frame.add(Text{words, below.inset(page().tall ? 0 : -0.8F, 0), kSmall, Align::centre});
        }
    }

    Action showing(Finished::Show show) {
        return [this, show](Effects& effects) {
            effects.report(Finished{show, record_, analysis_});
        };
    }

    [[nodiscard]] bool explaining() const {
        return !analysis_->why() && session().trial_games != 0;
    }

    [[nodiscard]] bool offers_challenge() const {
        return players_.is_you(Side::home) && record_.against<ai::Computer>();
    }

    [[nodiscard]] Control rematch_button(const Box& box) const {
        const online::Status& status = friend_.value().status();
        const bool gone = status.presence == online::Presence::left || status.failure;
        const bool offered = status.offered_rematch.home || status.phase != online::Phase::over;
        std::string label = offered ? tr("Rematch offered") : tr("Rematch");
        if (gone) {
            label = tr("The opponent has left");
        } else if (!offered && status.offered_rematch.away) {
            label = tr("Accept the rematch");
        }
        return {.id = "again",
                .box = box,
                .kind = Control::Kind::primary,
                .label = std::move(label),
                .enabled = !gone && !offered && !record_.foul(),
                .press = reporting(ToFriend::offer_rematch)};
    }

    [[nodiscard]] std::string verdict() const {
        if (!winner_) {
            return tr("No winner");
        }
        if (players_.is_you(*winner_)) {
            return tr("Victory!");
        }
        return lost() && game_.log().resigned() ? tr("You resigned")
                                                : tr("{} wins", players_.name(strings(), *winner_));
    }

    /// The second player may have opened the game from their own logbook.
    [[nodiscard]] std::optional<std::string> rival() const {
        return record_.rival == session().user_data.player() ? record_.player : record_.rival;
    }

    [[nodiscard]] std::string remark() const {
        if (const std::optional<game::Foul> foul = record_.foul()) {
            return description_of(strings(), *foul);
        }
        if (!record_.against<game::Friend>()) {
            const std::string words{
                trimmed(news_.words + ' ' +
                        remark_on_result(strings(), record_, game_.seen_by(Side::home)))};
            return words.empty() && last_word_ ? tr("“{}”", words_of(strings(), *last_word_))
                                               : words;
        }
        const std::string resigned =
            game_.log().resigned() == Side::away ? tr("The opponent resigned.") : news_.words;
        return friend_ ? std::string{trimmed(resigned + ' ' +
                                             tr("Score {} : {}", wins_.home, wins_.away))}
                       : resigned;
    }

    bool from_history_;
    game::Record record_;
    game::Game game_;
    game::View view_ = game_.view();
    Participants players_;
    std::optional<Side> winner_;
    std::shared_ptr<Analysis> analysis_;
    LogbookReader logbook_{session().user_data};
    ResultNews news_;
    std::optional<Remark> last_word_;
    Seconds celebrated_{};
    std::optional<FriendPanel> friend_;
    BySide<int> wins_{};
    /// A stored game may have rules that this release finds too crowded.
    bool playable_ = !from_history_ || fit_of(game_.rules()) == Fit::fits;
};

}  // namespace

ScenePtr game_over_scene(Session& session, const game::Record& record, Effects& effects,
                         std::shared_ptr<const online::Status> status) {
    auto scene = std::make_unique<GameOverScene>(session, record, false, std::move(status));
    effects.play(scene->lost() ? Sound::defeat : Sound::victory);
    if (scene->has_news()) {
        effects.play(Sound::medal);
    }
    return scene;
}

ScenePtr past_game_scene(Session& session, const game::Record& record) {
    return std::make_unique<GameOverScene>(session, record, true);
}

}  // namespace seabattle::ui
