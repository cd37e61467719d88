#include "ui/house_rules/handicap_card.hpp"

#include <cmath>

#include "os/task.hpp"
#include "review/handicap.hpp"
#include "ui/kit/layout/sheets.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/names.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

class HandicapCard final : public Scene {
public:
    HandicapCard(Ambient& ambient, game::SeedSource& seeds, career::NextGame& next_game)
        : Scene(ambient),
          seeds_(seeds),
          next_game_(next_game),
          levels_{ai::Level::sailor, next_game.level},
          odds_(next_game.rules) {
        begin();
    }

    [[nodiscard]] std::string_view name() const override { return "handicap"; }
    [[nodiscard]] bool is_card() const override { return true; }
    [[nodiscard]] bool working() const override { return games_.has_value(); }

    void work() override {
        if (const std::optional<int> wins = games_ ? games_->poll() : std::nullopt) {
            odds_.add(*wins);
            play_on();
        }
    }

    /// The chance is told when it is first known and when it is sharp, and not at every change.
    bool narrate(Effects& effects) override {
        const std::tuple stage{levels_.home, levels_.away, odds_.help(), working()};
        if (!odds_.searching() && odds_.chance().count() > 0 &&
            std::exchange(told_, stage) != stage) {
            effects.announce(boards() + ' ' + chance());
        }
        return true;
    }

    lay::Node view() override {
        const int help = odds_.help();
        std::string size = help > 0 ? tr("for you: {}", help) : tr("for the opponent: {}", -help);
        if (odds_.searching() || help == 0) {
            size = odds_.searching() ? "…" : strings().tr_as("handicap", "none");
        }
        const Control steps{.id = "steps",
                            .kind = Control::Kind::choice,
                            .label = tr("Handicap"),
                            .value = std::move(size),
                            .step = [this](int delta) {
                                odds_.step(delta);
                                play_on();
                            }};
        const lay::Node choices =
            lay::column({strength("own-strength", tr("You play like"), Side::home),
                         strength("their-strength", tr("The opponent, like"), Side::away), steps})
                .gap(0);
        const lay::Node words =
            lay::column(
                {lay::text(odds_.searching() ? "" : boards(), kBody, Align::centre).height(1.6F),
                 lay::text(chance(), kLabel, Align::centre, Colour::red).height(1),
                 lay::text(tr("Games with a handicap are not rated."), kSmall, Align::centre,
                           Colour::pencil)})
                .gap(0.1F)
                .height(3.6F, lay::kAny)
                .centred();
        const auto taking = [this](Rules rules) {
            return [this, rules = std::move(rules)](Effects& effects) {
                next_game_.rules = rules;
                next_game_.level = levels_.away;
                effects.close();
            };
        };
        const Control none{.id = "none",
                           .label = tr("No handicap"),
                           .press = taking(without_handicap(next_game_.rules))};
        const Control done{.id = "done",
                           .kind = Control::Kind::primary,
                           .label = tr("Save"),
                           .enabled = !odds_.searching(),
                           .press = taking(odds_.rules())};
        return lay::card(page(), tr("Even the odds"),
                         page().low() ? lay::row({choices.share(), words.share()})
                                      : lay::column({choices, words}),
                         next_game_.rules.own ? lay::Nodes{none, back_button(strings()), done}
                                              : lay::Nodes{back_button(strings()), done},
                         page().low() ? 32 : 18);
    }

private:
    Control strength(const char* id, std::string label, Side side) {
        return {.id = id,
                .kind = Control::Kind::choice,
                .label = std::move(label),
                .value = name_of(strings(), levels_[side]),
                .step = [this, side](int delta) {
                    levels_[side] = cycled(ai::kLevelWords.values(), levels_[side], delta);
                    odds_ = review::EvenOdds{without_handicap(next_game_.rules)};
                    begin();
                }};
    }

    [[nodiscard]] std::string boards() const {
        return tr("You: {}.", sea_of(strings(), odds_.rules().ours())) + '\n' +
               tr("The opponent: {}.", sea_of(strings(), odds_.rules().theirs()));
    }

    [[nodiscard]] std::string chance() const {
        const Estimate& wins = odds_.chance();
        if (odds_.searching() || wins.count() == 0) {
            return tr("Playing trial games…");
        }
        // Two standard errors, at their widest.
        return tr("Your chance: {}% ± {}", std::lround(100 * wins.mean()),
                  std::lround(100 / std::sqrt(wins.count())));
    }

    /// Between equals there is nothing to search for.
    void begin() {
        if (levels_.home == levels_.away) {
            odds_.step(0);
        }
        play_on();
    }

    void play_on() {
        games_.reset();
        const int enough = ambient().trial_games ? 1 : review::EvenOdds::kEnoughGames;
        if (odds_.searching() || odds_.chance().count() < enough) {
            games_.emplace(review::count_wins(odds_.rules(), levels_, seeds_.draw("handicap"),
                                              review::EvenOdds::kGamesAtATime));
        }
    }

    game::SeedSource& seeds_;
    career::NextGame& next_game_;
    BySide<ai::Level> levels_;
    review::EvenOdds odds_;
    std::optional<os::Task<int>> games_;
    std::optional<std::tuple<ai::Level, ai::Level, int, bool>> told_;
};

}  // namespace

ScenePtr handicap_card(Ambient& ambient, game::SeedSource& seeds, career::NextGame& next_game) {
    return std::make_unique<HandicapCard>(ambient, seeds, next_game);
}

}  // namespace seabattle::ui
