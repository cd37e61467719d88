#include "ui/modes/pair_card.hpp"

#include <memory>
#include <utility>

#include "career/statistics.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/logbook_reader.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

class PairCard final : public Scene {
public:
    PairCard(Ambient& ambient, store::UserData& data, career::NextGame& next_game)
        : Scene(ambient), data_(data), next_game_(next_game), first_(data_.players().current()) {
        refresh();
    }

    [[nodiscard]] std::string_view name() const override { return "pair"; }
    [[nodiscard]] bool is_card() const override { return true; }

    [[nodiscard]] bool working() const override { return logbook_.reading(); }
    void work() override {
        if (logbook_.read_on()) {
            refresh();
        }
    }
    void catch_up(Effects& /*effects*/) override { refresh(); }

    lay::Node view() override {
        const auto add = [this](const career::Profile& profile, bool claim) {
            choose_rival(data_.players().add(profile, claim));
        };
        const Control new_player{.id = "new-player",
                                 .label = tr("New player"),
                                 .icon = "icon-plus",
                                 .press = reporting(AskName{tr("New player"), {}, add})};
        // A handicap goes with whoever chose it.
        const Rules rules =
            rival_ == data_.players().key() ? next_game_.rules.mirrored() : next_game_.rules;
        const Control start{.id = "start",
                            .kind = Control::Kind::primary,
                            .label = tr("Play"),
                            .press = reporting(game::Scenario{
                                .rules = rules, .rival = rival_, .player = first_.key})};
        const auto seated = [](std::string portrait, const Control& choice) {
            return lay::row(
                {lay::picture(std::move(portrait)).size(2, 2), lay::Node{choice}.widen()});
        };
        const lay::Node body =
            lay::column({seated(portrait_of(first_.profile), first_choice()),
                         seated(portrait_beside(second_.profile, first_.profile), second_choice()),
                         score(), lay::Node{new_player}.width(7.5F, lay::kAny).narrow(),
                         lay::text(tr("Rules: {}", label_of(strings(), next_game_.rules)) +
                                       (rules.own ? "\n" + tr("The first player has {}.",
                                                              sea_of(strings(), rules.ours()))
                                                  : ""),
                                   kLabel, Align::centre)
                             .tight()});
        return lay::card(page(), tr("Two players"), body.gap(0.3F),
                         {back_button(strings()), start});
    }

private:
    Control first_choice() {
        return {.id = "first",
                .kind = Control::Kind::choice,
                .name = tr("First player"),
                .value = shown_name(strings(), first_),
                .enabled = players_.size() > 1,
                .step = [this](int delta) {
                    first_.key = cycled(players_, first_.key, delta);
                    refresh();
                }};
    }

    Control second_choice() {
        return {
            .id = "second",
            .kind = Control::Kind::choice,
            .name = tr("Second player"),
            .value = rival_ ? shown_name(strings(), second_) : tr("Guest"),
            .enabled = players_.size() > 1,
            .step = [this](int delta) {
                std::vector<std::optional<std::string>> others{players_.begin(), players_.end()};
                std::erase(others, first_.key);
                others.emplace_back();
                choose_rival(cycled(others, rival_, delta));
            }};
    }

    [[nodiscard]] lay::Node score() const {
        const auto remark = [](std::string words) {
            return lay::text(std::move(words), kBody, Align::centre, Colour::pencil);
        };
        return lay::stack({remark(tr("Score {} : {}", wins_.home, wins_.away))
                               .hidden(!rival_ || logbook_.reading()),
                           remark(tr("A guest has no logbook. Add a player to keep a score."))
                               .hidden(rival_.has_value())})
            .tight();
    }

    void choose_rival(std::optional<std::string> key) {
        rival_ = std::move(key);
        rival_chosen_ = true;
        refresh();
    }

    void refresh() {
        players_.clear();
        for (const career::Player& player : data_.players().all()) {
            players_.push_back(player.key);
        }
        first_ =
            data_.players().load(std::ranges::count(players_, first_.key) > 0 ? first_.key : "");
        const std::vector<career::Summary> history = logbook_.reading()
                                                         ? std::vector<career::Summary>{}
                                                         : data_.logbook().history(first_.key);
        // The last rival is the likeliest.
        const auto last = std::ranges::find_if(
            history, [](const career::Summary& game) { return game.rival.has_value(); });
        if (!rival_chosen_ && last != history.end()) {
            rival_ = last->rival;
        }
        if (rival_ == first_.key || (rival_ && std::ranges::count(players_, *rival_) == 0)) {
            rival_.reset();
        }
        second_ = rival_ ? data_.players().load(*rival_) : career::Player{};
        wins_ = rival_ ? career::score_against(history, *rival_) : BySide<int>{};
    }

    store::UserData& data_;
    career::NextGame& next_game_;
    LogbookReader logbook_{data_.logbook()};
    std::vector<std::string> players_;
    career::Player first_;
    bool rival_chosen_ = false;
    std::optional<std::string> rival_;
    career::Player second_;
    BySide<int> wins_{};
};

}  // namespace

ScenePtr pair_card(Ambient& ambient, store::UserData& data, career::NextGame& next_game) {
    return std::make_unique<PairCard>(ambient, data, next_game);
}

}  // namespace seabattle::ui
