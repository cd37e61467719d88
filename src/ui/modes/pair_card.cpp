#include "ui/modes/pair_card.hpp"

#include <memory>

#include "career/statistics.hpp"
#include "ui/kit/draw/decor.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/card_layout.hpp"
#include "ui/scene/logbook_reader.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

class PairCard final : public Scene {
public:
    explicit PairCard(Session& session) : Scene(session), first_(session.user_data.current()) {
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

    Controls controls() override {
        const auto add = [this](const career::Profile& profile, bool claim) {
            choose_rival(session().user_data.add_player(profile, claim));
        };
        return {{.id = "first",
                 .box = row(0).right_part(row(0).w - row_height() - 0.3F),
                 .kind = Control::Kind::choice,
                 .name = tr("First player"),
                 .value = shown_name(strings(), first_),
                 .enabled = players_.size() > 1,
                 .step =
                     [this](int delta) {
                         first_.key = cycled(players_, first_.key, delta);
                         refresh();
                     }},
                {.id = "second",
                 .box = row(1).right_part(row(1).w - row_height() - 0.3F),
                 .kind = Control::Kind::choice,
                 .name = tr("Second player"),
                 .value = rival_ ? shown_name(strings(), second_) : tr("Guest"),
                 .enabled = players_.size() > 1,
                 .step =
                     [this](int delta) {
                         std::vector<std::optional<std::string>> others{players_.begin(),
                                                                        players_.end()};
                         std::erase(others, first_.key);
                         others.emplace_back();
                         choose_rival(cycled(others, rival_, delta));
                     }},
                {.id = "new-player",
                 .box = Box::around(row(3).centre(), 7.5F, page().button()),
                 .label = tr("New player"),
                 .icon = "icon-plus",
                 .press = reporting(AskName{tr("New player"), {}, add})},
                in_box(layout().button(0, 2), cancel_button(strings())),
                {.id = "start",
                 .box = layout().button(1, 2),
                 .kind = Control::Kind::primary,
                 .label = tr("Play"),
                 .press = reporting(game::Scenario{
                     .rules = next_game().rules, .rival = rival_, .player = first_.key})}};
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_card(frame, layout().card, tr("Two players"));
        frame.add(Sprite{portrait_of(first_.profile), row(0).left_part(row(0).h)});
        frame.add(
            Sprite{portrait_beside(second_.profile, first_.profile), row(1).left_part(row(1).h)});
        if (!rival_ || !logbook_.reading()) {
            frame.add(Text{rival_ ? tr("Score {} : {}", wins_.home, wins_.away)
                                  : tr("A guest has no logbook. Add a player to keep a score."),
                           row(2), kBody, Align::centre, Colour::pencil});
        }
        frame.add(Text{tr("Rules: {}", label_of(strings(), next_game().rules)),
                       layout().body.bottom_part(kRulesLine), kLabel, Align::centre});
    }

private:
    static constexpr float kRulesLine = 1.3F;

    void choose_rival(std::optional<std::string> key) {
        rival_ = std::move(key);
        rival_chosen_ = true;
        refresh();
    }

    void refresh() {
        store::UserData& data = session().user_data;
        players_.clear();
        for (const career::Player& player : data.players()) {
            players_.push_back(player.key);
        }
        first_ = data.load(std::ranges::count(players_, first_.key) > 0 ? first_.key : "");
        const std::vector<career::Summary> history =
            logbook_.reading() ? std::vector<career::Summary>{} : data.history(first_.key);
        // The last rival is the likeliest.
        const auto last = std::ranges::find_if(
            history, [](const career::Summary& game) { return game.rival.has_value(); });
        if (!rival_chosen_ && last != history.end()) {
            rival_ = last->rival;
        }
        if (rival_ == first_.key || (rival_ && std::ranges::count(players_, *rival_) == 0)) {
            rival_.reset();
        }
        second_ = rival_ ? data.load(*rival_) : career::Player{};
        wins_ = rival_ ? career::score_against(history, *rival_) : BySide<int>{};
    }

    [[nodiscard]] float row_height() const { return std::max(page().button(), 2.0F); }
    [[nodiscard]] CardLayout layout() const {
        return CardLayout::centred(page(), 15, 4 * row_height() + 0.7F + kRulesLine);
    }
    [[nodiscard]] Box row(int index) const {
        return layout().body.top_part(row_height()).row(index, 0.2F);
    }

    LogbookReader logbook_{session().user_data};
    std::vector<std::string> players_;
    career::Player first_;
    bool rival_chosen_ = false;
    std::optional<std::string> rival_;
    career::Player second_;
    BySide<int> wins_{};
};

}  // namespace

ScenePtr pair_card(Session& session) {
    return std::make_unique<PairCard>(session);
}

}  // namespace seabattle::ui
