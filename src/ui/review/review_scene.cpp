#include "ui/review/review_scene.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "ui/analysis/why_panel.hpp"
#include "ui/board/board_control.hpp"
#include "ui/board/board_node.hpp"
#include "ui/board/heat_map.hpp"
#include "ui/kit/widgets/tab_button.hpp"
#include "ui/review/progress_bar.hpp"
#include "ui/review/review_page.hpp"
#include "ui/review/win_graph.hpp"
#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

/// A tall page shows one of these at a time, and a wide one both.
enum class ReviewTab : std::uint8_t { shots, summary };

class ReviewScene final : public Scene {
public:
    ReviewScene(Ambient& ambient, store::Players& household, std::shared_ptr<Analysis> analysis)
        : Scene(ambient),
          analysis_(std::move(analysis)),
          game_(analysis_->record().setup, analysis_->record().log),
          players_(analysis_->record()) {
        players_.introduce(analysis_->record(), household);
    }

    [[nodiscard]] std::string_view name() const override { return "review"; }
    [[nodiscard]] bool moving() const override { return !cursor_ || !analysis_->complete(); }

    lay::Node view() override {
        if (!cursor_) {
            return lay::titled_page(page(), title(),
                                    progress_bar(tr("Weighing every shot…"), analysis_->done()),
                                    lay::footer(page(), back_button(strings())));
        }
        return lay::bare_page(page(), page().tall ? tall_view() : wide_view());
    }

    void tick(Effects& /*effects*/) override {
        analysis_->poll();
        if (const std::optional<review::Review>& review = analysis_->review(); review && !cursor_) {
            cursor_.emplace(*review, players_.is_you(Side::away) ? Side::away : Side::home);
            const std::vector<std::size_t>& costliest =
                review->summaries[cursor_->side()].costliest;
            if (!costliest.empty()) {
                cursor_->go_to(review->shots[costliest.front()].number - 1);
            } else if (const std::optional<std::size_t> turn = review->turning_point()) {
                cursor_->go_near(cursor_->volley_up_to(*turn).value_or(0));
            }
        }
    }

    void follow(const Pointer& pointer, Effects& /*effects*/) override {
        const Box graph = place("graph");
        const Box board = place("board");
        if (pointer.kind != Pointer::Kind::moved && pointer.kind != Pointer::Kind::held) {
            scrubbing_ = pointer.kind == Pointer::Kind::pressed && graph.contains(pointer.at);
        }
        overlays_.pointed = board.contains(pointer.at)
                                ? BoardLayout::within(board, shown_rules().size).cell_at(pointer.at)
                                : std::nullopt;
        if (cursor_ && scrubbing_ && graph.w > 0) {
            cursor_->go_near(volley_at(graph, cursor_->review(), pointer.at));
        }
    }

private:
    /// Nobody fired back, as at the daily fleet.
    [[nodiscard]] bool solo() const { return analysis_->record().against<game::Nobody>(); }
    [[nodiscard]] ReviewPage parts() const { return {ambient(), game_, players_, cursor_.value()}; }
    [[nodiscard]] lay::Node title() const { return lay::title(page(), tr("Game review")); }
    [[nodiscard]] lay::Node why(bool with_figure = true) const {
        return why_summary(strings(), analysis_, players_, with_figure);
    }

    lay::Node wide_view() {
        // On a low page the reason has the title's place.
        const lay::Node left = lay::column({with_toggles(page().low() ? why() : title().widen()),
                                            lay::when(!page().low(), why()), board(), stepper()});
        const lay::Node right = lay::column({sides(true), parts().note(), graph(), costliest()});
        const lay::Node back = lay::Node{back_button(strings())}.width(4.4F, lay::kAny);
        return lay::grid(2, {left.gap(0.1F).share(), right.gap(0.15F).share(),
                             lay::row({back, retry_button().widen()}).share(),
                             placement_button().share()})
            .gap(0.7F, 0.3F);
    }

    lay::Node tall_view() {
        const lay::Node footer = lay::footer(
            page(), back_button(strings()),
            lay::even_row({tab_button("shots", tr("Shots"), tab_, ReviewTab::shots),
                           tab_button("summary", tr("Summary"), tab_, ReviewTab::summary)}));
        // On a short page the board needs the room more than gaps and a button do.
        const bool roomy = page().inner().h > 27;
        const float gap = roomy ? 0.25F : 0.1F;
        if (tab_ == ReviewTab::shots) {
            const lay::Node buttons =
                lay::column({stepper(), lay::when(roomy, retry_button()), footer});
            return lay::column({with_toggles(why(false)), sides(false), board(), parts().note(),
                                buttons.gap(0.25F)})
                .gap(gap);
        }
        return lay::column({why(), sides(true),
                            lay::text(grades_key(), kSmall, Align::centre, Colour::pencil).tight(),
                            graph(), costliest(),
                            lay::column({stepper(), retry_button(), placement_button(), footer})
                                .gap(0.25F)})
            .gap(gap);
    }

    [[nodiscard]] std::string grades_key() const {
        return tr("Shots: best, good, inaccurate, blunders");
    }

    [[nodiscard]] lay::Node graph() const {
        if (solo()) {
            return lay::space().grow();
        }
        const lay::Node plot = lay::canvas(
            [this](Frame& frame, const Box& box) { draw_win_graph(frame, box, cursor_.value()); });
        return lay::column({parts().chances(), plot.height(1.5F, lay::kAny).grow().named("graph")})
            .gap(0.05F);
    }

    void step(int delta) { cursor_->go_to(cursor_->place() + delta); }

    bool steer(Command command) {
        switch (command) {
            case Command::left:
            case Command::less: step(-1); break;
            case Command::right:
            case Command::more: step(1); break;
            case Command::first: cursor_->go_to(0); break;
            case Command::last: cursor_->go_to(cursor_->count()); break;
            case Command::up:
            case Command::down:
                cursor_->turn_to(solo() ? Side::home : other(cursor_->side()));
                break;
            default: return false;
        }
        return true;
    }

    lay::Node board() {
        const Side owner = other(cursor_->side());
        view_ = {review::game_before(game_, cursor_->volley()).seen_by(cursor_->side()),
                 overlays_.ships ? fleet_of(owner) : std::nullopt};
        Control control = board_control("board", players_.name(strings(), owner), ambient(), view_,
                                        overlays_.pointed);
        control.obey = [this](Command command, Effects&) { return steer(command); };
        control.cells.value().point = [this](Cell cell) { overlays_.pointed = cell; };
        if (const review::GradedShot* const graded = cursor_->shot()) {
            auto& describe = control.cells.value().describe;
            describe = [this, graded, contents = describe](Cell cell) {
                const bool open = view_.answers.unmarked().contains(cell);
                return contents(cell) + (open ? ", " + percent(graded->heat[cell]) : "");
            };
        }
        BoardOverlays overlays = overlays_;
        overlays.water = settings().mark_water;
        const lay::Node squares = board_node(
            ambient(), {.size = shown_rules().size,
                        .control = std::move(control),
                        .pointed = overlays.pointed,
                        .contents = [this, overlays](Frame& frame, const BoardLayout& layout) {
                            parts().draw_target(frame, layout, overlays);
                        }});
        return lay::column({squares.grow(), parts().legend().pad(numbers_width(page()), 0, 0, 0)})
            .gap(0.1F);
    }

    lay::Node sides(bool figures) {
        const ReviewPage words = parts();
        lay::Nodes cards;
        for (const Side side : std::span{kBothSides}.first(solo() ? 1 : 2)) {
            cards.push_back(
                words.side_card(side, figures)
                    .share()
                    .acting({.id = side == Side::home ? "home" : "away",
                             .kind = Control::Kind::option,
                             .tip = page().tall ? "" : grades_key(),
                             .name = words.side_in_words(side),
                             .selected = side == cursor_->side(),
                             .press = [this, side](Effects&) { cursor_->turn_to(side); }}));
        }
        return lay::row(cards).gap(0.2F);
    }

    /// The board's two buttons, after `first`.
    lay::Node with_toggles(const lay::Node& first) {
        const Control figures{
            .id = "figures",
            .label = "%",
            .tip = tr("The chance in every cell"),
            .name = tr("The chance in every cell"),
            .selected = overlays_.figures,
            .shortcut = Command::figures,
            .press = [this](Effects&) { overlays_.figures = !overlays_.figures; }};
        const Control ships{.id = "ships",
                            .icon = "icon-eye",
                            .tip = tr("Where the ships were"),
                            .selected = overlays_.ships,
                            .enabled = fleet_of(other(cursor_->side())).has_value(),
                            .shortcut = Command::ships,
                            .press = [this](Effects&) { overlays_.ships = !overlays_.ships; }};
        return lay::row({first, lay::row({figures, ships}).gap(0.2F).snug()}).gap(0.2F);
    }

    lay::Node stepper() {
        const int place = cursor_->place();
        const auto last = static_cast<float>(std::max(1, cursor_->count() - 1));
        const auto arrow = [&](const char* id, const char* icon, std::string name, int delta) {
            return lay::Node{
                Control{.id = id,
                        .icon = icon,
                        .name = std::move(name),
                        .enabled = place + delta >= 0 && place + delta < cursor_->count(),
                        .press = [this, delta](Effects&) { step(delta); }}}
                .width(1.4F * page().target());
        };
        const lay::Node slider = Control{
            .id = "shot",
            .kind = Control::Kind::slider,
            .name = tr("Shots"),
            .value = tr("{} of {}", std::min(place + 1, cursor_->count()), cursor_->count()),
            .share = static_cast<float>(place) / last,
            .enabled = cursor_->count() > 1,
            .step = [this](int delta) { step(delta); },
            .slide =
                [this, last](float share) {
                    cursor_->go_to(static_cast<int>(std::lround(share * last)));
                }};
        return lay::row({arrow("previous", "icon-left", tr("Previous shot"), -1), slider.widen(),
                         arrow("next", "icon-right", tr("Next shot"), 1)})
            .gap(0.2F);
    }

    lay::Node costliest() {
        const ReviewPage words = parts();
        const review::Review& review = cursor_->review();
        lay::Nodes mistakes;
        for (const std::size_t index : review.summaries[cursor_->side()].costliest) {
            const review::GradedShot& graded = review.shots[index];
            const int place = graded.number - 1;
            const auto rank = static_cast<int>(mistakes.size());
            mistakes.push_back(words.mistake(page(), graded)
                                   .acting({.id = fmt::format("costliest {}", rank + 1),
                                            .kind = Control::Kind::option,
                                            .name = tr("Shot {}", graded.number),
                                            .value = words.mistake_in_words(graded),
                                            .selected = place == cursor_->place(),
                                            .shortcut = static_cast<Command>(
                                                static_cast<int>(Command::first_choice) + rank),
                                            .press = [this, place](Effects&) {
                                                cursor_->go_to(place);
                                                tab_ = ReviewTab::shots;
                                            }}));
        }
        return words.costliest(page(), std::move(mistakes));
    }

    [[nodiscard]] const Rules& shown_rules() const {
        return game_.rules_at(cursor_ ? other(cursor_->side()) : Side::away);
    }

    lay::Node retry_button() {
        if (solo()) {
            return {};
        }
        return Control{
            .id = "retry",
            .label = tr("Try again from here"),
            .icon = "icon-undo",
            .enabled = (players_.level(Side::away) || players_.local(Side::away)) &&
                       fleet_of(Side::home) && fleet_of(Side::away),
            .press = [this](Effects& effects) {
                effects.report(game::Scenario::practice(
                    review::game_before(game_, cursor_->volley()), analysis_->record().engines));
            }};
    }

    lay::Node placement_button() {
        if (solo()) {
            return {};
        }
        const Side shown = cursor_->side();
        const Side owner = players_.is_you(other(shown)) ? other(shown) : shown;
        return Control{
            .id = "placement",
            .label = players_.is_you(owner) ? tr("Test my fleet")
                                            : tr("Placement: {}", players_.name(strings(), owner)),
            .icon = "icon-magnifier",
            .enabled = fleet_of(owner).has_value(),
            .press = [this, owner](Effects& effects) {
                const game::Contender& hunter = game_.secret_setup().sides[other(owner)];
                effects.report(JudgeFleet{
                    game_.rules_at(owner), fleet_of(owner).value(),
                    hunter.is<ai::Computer>() ? hunter.computer().memory : ai::Memory{}});
            }};
    }

    [[nodiscard]] std::optional<Fleet> fleet_of(Side owner) const {
        return game_.view()[owner].fleet;
    }

    std::shared_ptr<Analysis> analysis_;
    game::Game game_;
    Participants players_;
    std::optional<ReviewCursor> cursor_;
    BoardOverlays overlays_;
    ReviewTab tab_ = ReviewTab::shots;
    game::BoardView view_{Observation{game_.rules()}};
    /// The left button went down on the graph, and is still held.
    bool scrubbing_ = false;
};

}  // namespace

ScenePtr review_scene(Ambient& ambient, store::Players& household,
                      std::shared_ptr<Analysis> analysis) {
    return std::make_unique<ReviewScene>(ambient, household, std::move(analysis));
}

}  // namespace seabattle::ui
