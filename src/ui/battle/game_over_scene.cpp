#include "ui/battle/game_over_scene.hpp"

#include <memory>

#include "rules/placement.hpp"
#include "ui/analysis/why_panel.hpp"
#include "ui/battle/celebration.hpp"
#include "ui/battle/friend_panel.hpp"
#include "ui/battle/result_news.hpp"
#include "ui/battle/result_words.hpp"
#include "ui/battle/side_panels.hpp"
#include "ui/board/board_control.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/board/board_node.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/logbook_reader.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

class GameOverScene final : public Scene {
public:
    GameOverScene(Ambient& ambient, store::UserData& data, career::NextGame& next_game,
                  RemarkPicker& remarks, const game::Record& record, bool from_history,
                  std::optional<Sequel> sequel = {})
        : Scene(ambient),
          data_(data),
          next_game_(next_game),
          from_history_(from_history),
          record_(record),
          game_(record.setup, record.log),
          players_(record),
          winner_(game::winner_of(record)),
          analysis_(std::make_shared<Analysis>(ambient, record)) {
        players_.introduce(record, data.players());
        for (const Side side : kBothSides) {
            players_.set_mood(side, winner_ == side ? Mood::glad : Mood::beaten);
        }
        if (const std::optional<ai::Level> level = players_.level(Side::away);
            level && offers_challenge() && settings().remarks && !from_history) {
            last_word_ = remarks.next(*level, lost() ? Occasion::victory : Occasion::defeat);
        }
        const bool festive = !lost() && !from_history && !settings().less_motion;
        celebrated_ = festive && settings().pace != Pace::instant ? Seconds{} : kCelebration;
        sequel_ = std::move(sequel);
        friend_ = sequel_ ? sequel_->panel : nullptr;
        if (!logbook_.reading()) {
            take_news();
        }
    }

    [[nodiscard]] std::string_view name() const override { return "game over"; }
    [[nodiscard]] bool lost() const { return !winner_ || players_.is_you(other(*winner_)); }
    /// Awards that get no ceremony still get their sound.
    [[nodiscard]] bool has_quiet_awards() const {
        return !news_.awards.empty() && !ceremony_.under_way();
    }
    [[nodiscard]] bool moving() const override {
        return explaining() || celebrated_ < kCelebration || ceremony_.under_way() ||
               (friend_ && friend_->moving()) || outdated();
    }

    [[nodiscard]] bool working() const override { return logbook_.reading(); }

    void work() override {
        if (logbook_.read_on()) {
            take_news();
        }
    }

    void tick(Effects& effects) override {
        celebrated_ += kTick;
        ceremony_.tick(effects);
        if (friend_) {
            friend_->tick(effects);
        }
        if (outdated()) {
            effects.report(Finished{Finished::Show::result, record_});
        }
        // Without threads the work would make the confetti stutter.
        if (explaining() &&
            (celebrated_ >= kCelebration || os::default_scheduling() == os::Scheduling::thread)) {
            analysis_->poll();
        }
    }

    void follow(const Pointer& pointer, Effects& /*effects*/) override {
        if (pointer.kind == Pointer::Kind::pressed) {
            celebrated_ = kCelebration;
            ceremony_.skip();
        }
    }

    lay::Node view() override {
        const lay::Node why = why_summary(strings(), analysis_, players_);
        const lay::Node leave = leave_button();
        const lay::Node scores = lay::row({score(Side::home).share(), score(Side::away).share()});
        if (page().tall) {
            return lay::bare_page(
                page(),
                lay::column({headline(), why, scores, tall_boards(),
                             lay::even_row({second_button(), friend_button(), seal_button()}),
                             lay::row({news_.level_to_try ? lay::Node{icon_only(leave_button())}
                                                          : leave.width(4.4F, lay::kAny),
                                       main_buttons().widen()})})
                    .gap(0.2F));
        }
        const lay::Node boards =
            lay::row({wide_side(Side::home).share(), wide_side(Side::away).share()});
        if (page().low()) {
            // The buttons stand in a column, under the thumb.
            const lay::Node buttons =
                lay::column({leave, seal_button(), lay::space().grow(), friend_button(),
                             second_button(), main_buttons()});
            return lay::bare_page(
                page(), lay::row({lay::column({headline(), boards, scores, why}).gap(0.1F).share(),
                                  buttons.width(7.6F)})
                            .gap(0.8F));
        }
        const lay::Node buttons =
            lay::column({main_buttons(), lay::even_row({second_button(), friend_button()})})
                .gap(0.25F);
        return lay::bare_page(
            page(),
            lay::column({lay::row({lay::stack({lay::space(), seal_button().snug()}).width(5.2F),
                                   headline().share(), leave.snug().width(4.6F)}),
                         boards, why,
                         lay::row({score(Side::home).share(), buttons.width(10),
                                   score(Side::away).share()})})
                .gap(0.2F));
    }

    void draw(Frame& frame, Seconds ahead) const override {
        Scene::draw(frame, ahead);
        if (celebrated_ < kCelebration) {
            draw_confetti(frame, celebrated_);
        }
        ceremony_.draw(frame);
    }

private:
    void take_news() {
        if (from_history_) {
            return;
        }
        news_ = ResultNews::take(strings(), data_, record_);
        if (!settings().less_motion && settings().pace != Pace::instant) {
            ceremony_ = Ceremony{news_.awards};
        }
    }

    [[nodiscard]] lay::Node rating() const {
        if (!news_.rating) {
            return {};
        }
        const auto [before, after] = *news_.rating;
        const Colour colour = after < before ? Colour::red : Colour::green;
        // On a wide page it shares the verdict's line.
        const Lettering lettering = page().tall ? kBody : kSmall;
        return lay::row({lay::text(tr("Rating: {}", after), lettering),
                         lay::text(fmt::format("({:+})", after - before), lettering, Align::left,
                                   colour)})
            .gap(0.15F)
            .unbroken()
            .centred();
    }

    [[nodiscard]] lay::Node headline() const {
        const std::string words =
            note_on(strings(), record_, game_.seen_by(Side::home), players_, aftermath());
        const char* const picture = lost() ? "defeat" : "victory";
        const lay::Node title =
            lay::text(verdict_on(strings(), record_, players_),
                      {Face::script, words.empty() && !news_.rating ? 1.4F : 1.1F}, Align::centre,
                      lost() ? Colour::red : Colour::ink)
                .tight()
                .over([colour = lost() ? Colour::wash : Colour::marker](Frame& frame,
                                                                        const Box& box) {
                    frame.add(Sprite{"highlight", box.inset(0, 0.05F * box.h), colour, 0.8F});
                });
        lay::Node emblem = news_.awards.empty() ? lay::picture(picture, 4.0F / 3)
                                                : lay::picture(news_.awards.front().picture);
        if (news_.rating || !news_.awards.empty()) {
            emblem = lay::stack({emblem.grow()})
                         .acting({.id = "career",
                                  .kind = Control::Kind::option,
                                  .tip = tr("Career"),
                                  .press = reporting(Open::career)})
                         .grow(0);
        }
        const lay::Node note = lay::text(words, kSmall, Align::centre).tight();
        // A wide page has no height for a third line.
        const lay::Node lines =
            page().tall ? lay::column({title, rating(), note})
                        : lay::column({lay::row({title.unbroken().share(), rating()}), note});
        return lay::row({emblem.width(2.3F), lines.gap(0).centred().share()}).gap(0.1F);
    }

    [[nodiscard]] lay::Node board(Side owner, bool labelled) const {
        const game::BoardView& shown = view_[owner];
        return board_node(
            ambient(), {.size = game_.rules_at(owner).size,
                        .control = board_control(owner == Side::home ? "home-board" : "away-board",
                                                 fleet_name(strings(), players_, owner), ambient(),
                                                 shown, std::nullopt),
                        .labelled = labelled,
                        .contents = [this, &shown](Frame& frame, const BoardLayout& layout) {
                            draw_board(frame, layout, shown, {.mark_water = settings().mark_water});
                        }});
    }

    [[nodiscard]] lay::Node score(Side side) const {
        const lay::Node figures = score_panel(ambient(), players_.portrait(side),
                                              game_.seen_by(side), page().tall ? 2.1F : 2.6F);
        const lay::Node speech = friend_ ? friend_->speech(side) : lay::Node{};
        return lay::stack({figures.hidden(speech.spec() != nullptr), speech});
    }

    [[nodiscard]] lay::Node wide_side(Side owner) const {
        return lay::column(
                   {fleet_caption(strings(), fleet_name(strings(), players_, owner), view_[owner])
                        .tight()
                        .pad(numbers_width(page()), 0, 0, 0),
                    board(owner, true)})
            .gap(0);
    }

    /// One above the other if they are larger so. Neither is in play any more, so they are of one
    /// size.
    [[nodiscard]] lay::Node tall_boards() const {
        const bool stacked = page().box.h > 29;
        const auto side = [&](Side owner) {
            const lay::Node caption =
                lay::text(fleet_name(strings(), players_, owner), kSubheading).tight();
            const lay::Node sea = board(owner, false).at(lay::Anchor::start, lay::Anchor::start);
            const lay::Node ships = ship_list(view_[owner], stacked ? 4 : 2.4F).spare();
            return stacked ? lay::row(
                                 {sea.share(), lay::column({caption, ships}).gap(0.2F).width(3.8F)})
                                 .grow()
                           : lay::column({caption, sea, ships}).gap(0.2F).share();
        };
        const lay::Nodes sides{side(Side::home), side(Side::away)};
        return (stacked ? lay::column(sides).gap(0.2F) : lay::row(sides).gap(0.5F)).grow();
    }

    /// Out of the logbook the review leads, and another game comes second.
    lay::Node main_buttons() {
        if (from_history_) {
            return review_button();
        }
        if (sequel_ && sequel_->next) {
            return *sequel_->next;
        }
        const std::optional<ai::Level> level = news_.level_to_try;
        if (!level) {
            return friend_ ? rematch_button() : again_button(tr("Play again"));
        }
        const Control stronger{
            .id = "next-level",
            .label = name_of(strings(), *level) + '?',
            .icon = portrait_of(*level),
            .tip = tr("The next opponent"),
            .selected = true,
            .press = [this, level](Effects& effects) {
                next_game_.level = level.value();
                effects.report(game::Scenario::against(game_.rules(), level.value()));
            }};
        return lay::tiles({lay::Node{again_button(tr("Again"))}.unbroken(), stronger});
    }

    Control second_button() {
        return from_history_ ? again_button(tr("New game")) : review_button();
    }

    [[nodiscard]] Control again_button(std::string label) const {
        return {.id = "again",
                .kind = from_history_ ? Control::Kind::button : Control::Kind::primary,
                .label = std::move(label),
                .enabled = playable_,
                .press = record_.against<game::Friend>() ? reporting(Open::friends)
                                                         : reporting(rematch())};
    }

    Control review_button() {
        return {.id = "review",
                .kind = from_history_ ? Control::Kind::primary : Control::Kind::button,
                .label = tr("Review"),
                .icon = "icon-magnifier",
                .press = showing(Finished::Show::review)};
    }

    /// To talk to one, or to challenge one.
    lay::Node friend_button() {
        if (friend_) {
            return friend_->say_button();
        }
        if (sequel_ && sequel_->other) {
            return *sequel_->other;
        }
        return lay::when(offers_challenge(), Control{.id = "challenge",
                                                     .label = tr("Challenge"),
                                                     .icon = "icon-people",
                                                     .press = showing(Finished::Show::challenge)});
    }

    lay::Node seal_button() {
        return lay::when(
            record_.commitment || (record_.against<game::Friend>() && !record_.is_duel()),
            Control{.id = "seal",
                    .label = tr("Fair play"),
                    .icon = "icon-unlock",
                    .tip = tr("The seal is open: see what it proves"),
                    .press = showing(Finished::Show::seal)});
    }

    [[nodiscard]] Control leave_button() const {
        Control back = back_button(strings());
        back.press = from_history_ ? back.press : reporting(MainMenu{});
        return back;
    }

    Action showing(Finished::Show show) {
        return [this, show](Effects& effects) {
            effects.report(Finished{show, record_, analysis_});
        };
    }

    /// The friend has come back with the lines that the record lacked.
    [[nodiscard]] bool outdated() const {
        return friend_ && friend_->status().phase == online::Phase::over &&
               friend_->status().foul != record_.foul();
    }

    [[nodiscard]] bool explaining() const {
        return !analysis_->complete() && ambient().trial_games != 0;
    }

    [[nodiscard]] bool offers_challenge() const {
        return players_.is_you(Side::home) && record_.against<ai::Computer>();
    }

    [[nodiscard]] Control rematch_button() const {
        const online::FriendStatus& status = friend_->status();
        const bool gone = status.presence == online::Presence::left || status.failure;
        const bool offered = status.offered_rematch.home || status.phase != online::Phase::over;
        std::string label = offered ? tr("Rematch offered") : tr("Rematch");
        if (gone) {
            label = tr("The opponent has left");
        } else if (!offered && status.offered_rematch.away) {
            label = tr("Accept the rematch");
        }
        return {.id = "again",
                .kind = Control::Kind::primary,
                .label = std::move(label),
                .enabled = !gone && !offered && status.allows_rematch,
                .press = reporting(ToFriend::offer_rematch)};
    }

    /// The second player may have opened the game from their own logbook, and then sits first.
    [[nodiscard]] game::Scenario rematch() const {
        const bool swapped = record_.rival == data_.players().key();
        game::Scenario next =
            game::Scenario::rematch(record_.setup, swapped ? record_.player : record_.rival);
        next.rules = swapped ? next.rules.mirrored() : next.rules;
        return next;
    }

    [[nodiscard]] Aftermath aftermath() const {
        return {news_.words, last_word_, sequel_ ? std::optional{sequel_->wins} : std::nullopt,
                friend_ ? friend_->status().presence : online::Presence::here,
                friend_ && friend_->status().unheard};
    }

    store::UserData& data_;
    career::NextGame& next_game_;
    bool from_history_;
    game::Record record_;
    game::Game game_;
    game::View view_ = game_.view();
    Participants players_;
    std::optional<Side> winner_;
    std::shared_ptr<Analysis> analysis_;
    LogbookReader logbook_{data_.logbook()};
    ResultNews news_;
    Ceremony ceremony_;
    std::optional<Remark> last_word_;
    Seconds celebrated_{};
    std::shared_ptr<FriendPanel> friend_;
    std::optional<Sequel> sequel_;
    /// A stored game may have rules that this release finds too crowded.
    bool playable_ = !from_history_ || fit_of(game_.rules()) == Fit::fits;
};

}  // namespace

ScenePtr game_over_scene(Ambient& ambient, store::UserData& data, career::NextGame& next_game,
                         RemarkPicker& remarks, const game::Record& record, Effects& effects,
                         std::optional<Sequel> sequel) {
    auto scene = std::make_unique<GameOverScene>(ambient, data, next_game, remarks, record, false,
                                                 std::move(sequel));
    effects.play(scene->lost() ? Sound::defeat : Sound::victory);
    if (scene->has_quiet_awards()) {
        effects.play(Sound::medal);
    }
    return scene;
}

ScenePtr past_game_scene(Ambient& ambient, store::UserData& data, career::NextGame& next_game,
                         RemarkPicker& remarks, const game::Record& record) {
    return std::make_unique<GameOverScene>(ambient, data, next_game, remarks, record, true);
}

}  // namespace seabattle::ui
