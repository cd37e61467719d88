#include "ui/analysis/why_card.hpp"

#include <algorithm>
#include <utility>

#include "career/career.hpp"
#include "review/account.hpp"
#include "review/drills.hpp"
#include "ui/analysis/shot_drawing.hpp"
#include "ui/analysis/why_panel.hpp"
#include "ui/analysis/wording.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/board/board_node.hpp"
#include "ui/kit/layout/icon.hpp"
#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

StartLesson lesson_on(review::Habit::Kind habit) {
    using Kind = review::Habit::Kind;
    switch (habit) {
        case Kind::water: return {career::lesson_index("water")};
        case Kind::left_wounded:
        case Kind::left_named: return {career::lesson_index("automaton")};
        case Kind::wrong_way: return {career::lesson_index("direction")};
        case Kind::cramped: return {career::lesson_index("longest")};
        case Kind::early_strikes:
        case Kind::poor_strikes:
        case Kind::idle_weapons: return {career::lesson_index("arsenal")};
        case Kind::bunched:
        case Kind::inland:
        case Kind::unlikely: break;
    }
    return {career::lesson_index("room")};
}

class WhyCard final : public Scene {
public:
    WhyCard(Ambient& ambient, store::Players& household, std::shared_ptr<Analysis> analysis)
        : Scene(ambient), analysis_(std::move(analysis)), players_(analysis_->record()) {
        players_.introduce(analysis_->record(), household);
        if (review::is_personal(analysis_->record()) && !analysis_->record().foul()) {
            habit_ = review::habit_of(review(), Side::home);
        }
    }

    [[nodiscard]] std::string_view name() const override { return "why"; }
    [[nodiscard]] bool is_card() const override { return true; }
    [[nodiscard]] bool moving() const override { return !analysis_->complete(); }
    void tick(Effects& /*effects*/) override { analysis_->poll(); }

    void draw(Frame& frame, Seconds ahead) const override {
        // The page below must keep its own ruling.
        const Paper paper = frame.paper;
        Scene::draw(frame, ahead);
        frame.paper = paper;
    }

    lay::Node view() override {
        const std::string title = tr("What to learn from it");
        const lay::Node account =
            lay::text(account_in_words(strings(), *analysis_), kBody, Align::centre);
        const std::string waste = waste_in_words(strings(), *analysis_, players_);
        const lay::Node figure = lay::when(
            !waste.empty(),
            lay::text(
                waste + '\n' + tr("These are shots that the best play would save, on average."),
                kSmall, Align::centre, Colour::pencil));
        if (!habit_ && !memory_cost_more()) {
            return lay::card(page(), title, lay::column({account, figure}),
                             {main_back_button(strings())}, 17);
        }
        const auto [board, caption] = memory_cost_more() ? earlier_game() : costliest_shot();
        const lay::Node remedy = lay::row(
            {lay::icon("icon-bulb", 1.1F),
             lay::text(memory_cost_more()
                           ? tr("Place a fleet that is quite unlike your last ones.")
                           : sentence_of(strings(), review::remedy_for(habit_.value().kind)))
                 .share()});
        const lay::Node body =
            page().tall ? lay::column({account, board.height(8.5F, lay::kAny).grow(), caption,
                                       remedy, figure.spare(), ways_to_learn()})
                              .gap(0.15F)
                        : lay::row({board.share(4),
                                    lay::column({account, caption, remedy, figure, ways_to_learn()})
                                        .centred()
                                        .share(5)})
                              .gap(0.6F)
                              .height(11.5F);
        return lay::card(page(), title, body, {main_back_button(strings())},
                         page().low() ? 30 : 25);
    }

private:
    struct Exhibit {
        lay::Node board;
        lay::Node caption;
    };

    [[nodiscard]] const review::Review& review() const { return analysis_->review().value(); }

    /// Than the player's own shots did.
    [[nodiscard]] bool memory_cost_more() const {
        const std::optional<review::Why>& why = analysis_->why();
        return why && why->remembered() &&
               (!habit_ || -why->memory > review().summaries.home.waste);
    }

    [[nodiscard]] lay::Node ways_to_learn() const {
        constexpr std::size_t kMostDrills = 5;
        StartLesson lesson{career::lesson_index("surprise")};
        std::vector<Observation> positions;
        if (!memory_cost_more()) {
            const std::span<const std::size_t> shots = habit_.value().shots;
            lesson = lesson_on(habit_.value().kind);
            positions = review::positions_of(analysis_->game(), review(),
                                             shots.first(std::min(shots.size(), kMostDrills)));
            // The card has just shown the answer to the costliest.
            std::ranges::reverse(positions);
        }
        const bool has_drill = !positions.empty();
        return lay::even_row(
            {Control{.id = "lesson",
                     .label = tr("Lesson"),
                     .icon = "icon-cap",
                     .press = reporting(lesson)},
             lay::when(has_drill, Control{.id = "drill",
                                          .label = tr("Drill"),
                                          .icon = "icon-target",
                                          .press = reporting(Practise{std::move(positions)})})});
    }

    [[nodiscard]] Exhibit costliest_shot() const {
        const review::GradedShot& graded = review().shots.at(habit_.value().shots.front());
        const game::BoardView before{review::seen_before(analysis_->game(), graded)};
        const BoardSize size = before.answers.rules().size;
        const Coordinates coordinates{ambient(), size};
        const auto draw = [this, before, &graded](Frame& frame, const BoardLayout& layout) {
            draw_board(frame, layout, before, {});
            const bool bunched = graded.judgement.reason.bunched;
            for (const Cell cell : bunched
                                       ? analysis_->game().log().volleys().at(graded.volley).cells()
                                       : std::vector<Cell>{}) {
                frame.add(Sprite{"ring", layout.box(cell), Colour::ink});
            }
            draw_graded(frame, layout, before.answers, graded);
        };
        const std::string caption =
            tr("Shot {}: {}.", graded.number, name_of(strings(), coordinates, graded)) + ' ' +
            sentence_of(strings(), coordinates, message_of(graded.judgement.reason)) + ' ' +
            tr("{} was better.", better_than(strings(), coordinates, graded));
        return {board_node(ambient(), {.size = size, .contents = draw}),
                lay::text(caption, kSmall, Align::centre)};
    }

    [[nodiscard]] Exhibit earlier_game() const {
        const std::optional<review::Recognition>& recognised = analysis_->why().value().recognised;
        const lay::Node caption = lay::text(
            recognised ? strings().tr_n("Your fleet {} game earlier. The red ships had not moved.",
                                        "Your fleet {} games earlier. The red ships had not moved.",
                                        recognised->games_ago)
                       : tr("Where your ships have stood in earlier games."),
            kSmall, Align::centre);
        const lay::Node board = lay::canvas([this](Frame& frame, const Box& box) {
                                    draw_earlier_game(frame, box);
                                }).shaped(1);
        return {board, caption};
    }

    /// The fleet that was recognised, or for a habit, where the remembered fleets lay.
    void draw_earlier_game(Frame& frame, const Box& area) const {
        const game::Record& record = analysis_->record();
        const Rules rules = record.setup.rules.ours();
        const std::optional<review::Recognition>& recognised = analysis_->why().value().recognised;
        const BoardLayout board = BoardLayout::within(area, rules.size);
        draw_squares(frame, board);
        draw_land(frame, board, rules.land);
        if (recognised) {
            for (const Ship& ship : recognised->earlier.ships()) {
                const bool same =
                    record.setup.sides.home.fleet.value().ship_at(ship.first()) == ship;
                draw_ship(frame, board, ship, same ? Colour::red : Colour::pencil);
            }
            return;
        }
        const std::vector<ai::Encounter>& games = record.computer().memory.games;
        for (const Cell cell : rules.board()) {
            const auto times = std::ranges::count_if(games, [&](const ai::Encounter& game) {
                return game.fleet && game.rules.places_like(rules) &&
                       game.fleet->cells().contains(cell);
            });
            frame.add(Fill{board.box(cell), Colour::red,
                           0.9F * static_cast<float>(times) / static_cast<float>(games.size())});
        }
    }

    std::shared_ptr<Analysis> analysis_;
    Participants players_;
    std::optional<review::Habit> habit_;
};

}  // namespace

ScenePtr why_card(Ambient& ambient, store::Players& household, std::shared_ptr<Analysis> analysis) {
    return std::make_unique<WhyCard>(ambient, household, std::move(analysis));
}

}  // namespace seabattle::ui
