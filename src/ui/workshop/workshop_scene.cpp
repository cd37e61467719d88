#include "ui/workshop/workshop_scene.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/board/heat_map.hpp"
#include "ui/kit/layout/sheets.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/glyphs.hpp"
#include "ui/text/names.hpp"
#include "ui/workshop/move_boards.hpp"
#include "ui/workshop/move_words.hpp"
#include "ui/workshop/rehearsal.hpp"
#include "ui/workshop/state_diagram.hpp"

namespace seabattle::ui {
namespace {

class WorkshopScene final : public Scene {
public:
    WorkshopScene(Ambient& ambient, game::SeedSource& seeds, const Demonstrate& what)
        : Scene(ambient), rehearsal_(ambient, seeds, what) {}

    [[nodiscard]] std::string_view name() const override { return "workshop"; }
    [[nodiscard]] bool working() const override { return rehearsal_.running(); }
    [[nodiscard]] bool moving() const override {
        return rehearsal_.has_fault() || (playing_ && !moves_.empty() && !asking_);
    }
    [[nodiscard]] bool only_animated() const override { return playing_ && shown_for_ > Seconds{}; }

    void work() override {
        if (std::optional<review::Demonstration> moves = rehearsal_.poll()) {
            moves_ = std::move(*moves);
            go_to(rehearsal_.has_fault() ? last() : 0);
        }
    }

    void tick(Effects& effects) override {
        if (const std::optional<seats::ProgramFault> fault = rehearsal_.take_fault()) {
            playing_ = false;
            effects.report(ProgramFailed{ambient().program.value().command, *fault,
                                         [this](Effects&) { rehearsal_.play_again(); },
                                         moves_.empty() ? &Effects::close : Action{}});
            return;
        }
        constexpr std::array kSecondsAMove{2.4F, 1.4F, 0.7F, 0.1F};
        shown_for_ += kTick;
        if (shown_for_.count() >= kSecondsAMove.at(static_cast<std::size_t>(settings().pace))) {
            step_on();
        }
    }

    /// In place of what only the colours show: the arrow that is lit, and the line of the
    /// algorithm.
    bool narrate(Effects& effects) override {
        if (moves_.empty() || working()) {
            told_.clear();
            return true;
        }
        const review::Move& move = moves_[place_];
        const bool fires = move.level && !asking_ && place_ < last();
        const std::string news = fmt::format(
            "{}. {} {}", last_answer(),
            fires ? algorithm_of(strings(), move.level.value(), rules()).at(line_of(move)) : "",
            sentence());
        if (std::exchange(told_, news) != news) {
            effects.announce(news);
        }
        return true;
    }

    lay::Node view() override {
        // A program may take long, and then the last game must not pass for its new one.
        if (const std::optional<float> progress = rehearsal_.progress();
            moves_.empty() || progress) {
            return lay::titled_page(
                page(), lay::title(page(), tr("Workshop")),
                lay::text(tr("Thinking…") + (progress ? " " + percent(*progress) : ""), kSubheading,
                          Align::centre),
                lay::footer(page(), back_button(ambient())));
        }
        const review::Move& move = moves_[place_];
        const std::optional<ai::State> before =
            move.previous ? moves_[*move.previous].state : std::nullopt;
        const lay::Node boards =
            move_boards(ambient(), {known_, move, !asking_, as_text_, shooter()});
        const lay::Node diagram = state_diagram(
            strings(),
            {move.level, rules(), asking_ ? before : state(), asking_ ? std::nullopt : before});
        // Each has room for its longest words, so that nothing moves from shot to shot.
        const lay::Node why =
            lay::text(sentence(), kBody, Align::centre).tight().height(page().tall ? 2.1F : 1.6F);
        const lay::Node automaton =
            lay::column(
                {lay::text(last_answer(), kBody, Align::centre, Colour::red).height(0.8F), diagram})
                .gap(0);
        if (page().tall) {
            const float square =
                (page().inner().w * kShareOfKnownBoard / (kShareOfKnownBoard + 1) - 1) /
                static_cast<float>(rules().size.width);
            const float high = square * static_cast<float>(rules().size.height) + 1.9F;
            const lay::Node air = lay::space().grow(0.01F);
            return lay::bare_page(
                page(), lay::column({heading(), air, boards.height(0, high), air, why, air,
                                     automaton, air, algorithm(), air, transport_bar()})
                            .gap(0.05F));
        }
        if (page().low()) {
            const lay::Node thought = lay::column({automaton, algorithm()}).centred();
            return lay::bare_page(
                page(),
                lay::column({heading(), lay::row({boards.share(), thought.width(12.5F)}).grow(),
                             why, transport_bar()})
                    .gap(0.15F));
        }
        return lay::bare_page(
            page(),
            lay::column({lay::row({heading().share(), tools()}), boards, why,
                         lay::row({automaton.width(13), algorithm().share()}).gap(0.6F).grow(0),
                         transport_bar()})
                .gap(0.1F));
    }

private:
    [[nodiscard]] std::size_t last() const { return moves_.size() - 1; }
    /// Of the board that is shown.
    [[nodiscard]] const Rules& rules() const { return known_.answers.rules(); }
    [[nodiscard]] Coordinates coordinates() const { return {ambient(), rules().size}; }
    [[nodiscard]] std::string shooter() const {
        const review::Move& move = moves_[place_];
        const std::string name =
            move.level ? name_of(strings(), *move.level) : brief_name(program());
        const bool twins =
            rehearsal_.setup().sides.home.level() == rehearsal_.setup().sides.away.level() &&
            move.level;
        return twins ? fmt::format("{} {}", name, move.volley.shooter == Side::home ? 1 : 2) : name;
    }
    [[nodiscard]] std::optional<ai::State> state() const { return moves_[place_].state; }
    [[nodiscard]] std::string program() const {
        return program_name(strings(), ambient().program.value_or(ChosenProgram{}).name);
    }

    void go_to(std::size_t place) {
        place_ = std::min(place, last());
        known_ = {moves_[place_].board.answers};
        playing_ = playing_ && place_ < last();
        asking_ = false;
        verdict_.clear();
        shown_for_ = {};
    }

    void step_on() { ask_at(place_ + 1); }

    void ask_at(std::size_t place) {
        go_to(place);
        // A miss in the hunt leaves nothing to guess.
        const std::optional<std::size_t> previous = moves_[place_].previous;
        asking_ = guessing_ && previous && state() && place_ < last() &&
                  (moves_[*previous].state != ai::State::hunt || state() != ai::State::hunt ||
                   moves_[*previous].board.answers.hits() != known_.answers.hits());
    }

    void to_next_state() {
        const auto changes = [this](const review::Move& move) {
            return move.previous && moves_[*move.previous].state != move.state;
        };
        const auto next = std::find_if(moves_.begin() + static_cast<std::ptrdiff_t>(place_) + 1,
                                       moves_.end(), changes);
        ask_at(static_cast<std::size_t>(next - moves_.begin()));
    }

    [[nodiscard]] lay::Node heading() const {
        const std::optional<ai::Level> level = moves_[place_].level;
        const std::size_t shot = known_.answers.shots().size() + (place_ < last() ? 1 : 0);
        return lay::row({lay::picture(portrait_of(level)).width(1.3F),
                         lay::text(tr("{}, shot {}", shooter(), shot), kLabel)
                             .tight()
                             .unbroken()
                             .share()})
            .gap(0.3F)
            .height(1.4F, lay::kAny)
            .grow(0);
    }

    /// What the diagram shows, in words.
    [[nodiscard]] std::string last_answer() const {
        const std::optional<std::size_t> previous = moves_[place_].previous;
        if (!state()) {
            return previous ? answers_to(strings(), coordinates(), moves_[*previous]) : "";
        }
        const std::string now = asking_ ? "?" : name_of(strings(), state().value());
        return previous ? tr("{}, so now: {}",
                             answers_to(strings(), coordinates(), moves_[*previous]), now)
                        : tr("It begins in: {}", now);
    }

    [[nodiscard]] std::string sentence() const {
        if (asking_) {
            return tr("Which state comes next?");
        }
        if (place_ == last() && !known_.answers.all_sunk()) {
            return tr("The program got no further.");
        }
        if (place_ == last()) {
            const bool alone = rehearsal_.setup().sides.away.is<game::Nobody>();
            return (alone ? "" : tr("{} wins", shooter()) + ". ") +
                   strings().tr_n("The fleet is sunk in {} shot.", "The fleet is sunk in {} shots.",
                                  static_cast<int>(known_.answers.shots().size()));
        }
        return verdict_ + why_chosen(strings(), coordinates(), moves_[place_]);
    }

    [[nodiscard]] lay::Node algorithm() const {
        const review::Move& move = moves_[place_];
        const bool tells = std::ranges::any_of(
            moves_, [](const review::Move& each) { return !each.level && each.state; });
        const std::string own =
            tells ? tr("The states are the program’s own word. Its algorithm is yours.")
                  : tr("A program that answers the request “state” gets its states shown here.");
        lay::Nodes lines;
        for (const std::string& line :
             move.level ? algorithm_of(strings(), *move.level, rules()) : std::vector{own}) {
            const bool present =
                move.level && !asking_ && place_ < last() && lines.size() == line_of(move);
            lines.push_back(lay::text(line, page().tall ? kSmall : kBody, Align::left,
                                      present ? Colour::ink : Colour::pencil)
                                .tight()
                                .pad(0.2F, 0)
                                .over([present](Frame& frame, const Box& box) {
                                    if (present) {
                                        frame.add(Fill{box, Colour::marker, 0.8F});
                                    }
                                }));
        }
        // The two levels may have more lines and fewer.
        return lay::column(std::move(lines)).gap(0.05F).centred().height(page().tall ? 3 : 4.2F);
    }

    /// A list shows no button as selected, so there the label tells.
    std::vector<Control> tool_buttons(bool labels_stay) {
        const review::Move& move = moves_[place_];
        return {{.id = "again",
                 .label = tr("Again"),
                 .icon = "icon-dice",
                 .press = [this](Effects&) { rehearsal_.play_again(); }},
                {.id = "hundred",
                 .label = tr("A hundred games"),
                 .icon = "icon-chart",
                 .press = reporting(HundredGames{rules(), move.board.fleet.value(), move.level})},
                {.id = "guess",
                 .label = guessing_ && !labels_stay ? tr("Stop guessing") : tr("Guess"),
                 .icon = "icon-bulb",
                 .selected = guessing_,
                 .press =
                     [this](Effects&) {
                         guessing_ = !guessing_;
                         asking_ = false;
                         verdict_ = guessing_ ? tr("Step on, and you will be asked.") + " " : "";
                     }},
                {.id = "text",
                 .label = as_text_ ? tr("As pictures") : tr("As * and ~"),
                 .icon = "icon-book",
                 .selected = as_text_,
                 .press = [this](Effects&) { as_text_ = !as_text_; }},
                {.id = "copy",
                 .label = tr("Copy the table"),
                 .icon = "icon-copy",
                 .press = [this](Effects& effects) {
                     effects.copy(table_of(ambient(), moves_, program()));
                     verdict_ = tr("Copied") + ". ";
                 }}};
    }

    /// The first three are worth their words.
    lay::Node tools() {
        lay::Nodes nodes;
        for (const Control& tool : tool_buttons(true)) {
            nodes.emplace_back(icon_only(tool, nodes.size() > 2));
        }
        return lay::row(std::move(nodes)).gap(0.2F);
    }

    Control more_button() {
        Choice choice{tr("Workshop")};
        for (const Control& tool : tool_buttons(false)) {
            choice.entries.push_back({tool.label, tool.press});
        }
        return {.id = "more",
                .icon = "icon-plus",
                .tip = tr("More"),
                .press = reporting(std::move(choice))};
    }

    lay::Nodes guesses() {
        constexpr std::array kKeys{Command::first_choice, Command::second_choice,
                                   Command::third_choice};
        lay::Nodes buttons;
        for (const ai::State guess : ai::kStateWords.values()) {
            buttons.emplace_back(
                Control{.id = std::string{ai::kStateWords.name(guess)},
                        .label = name_of(strings(), guess),
                        .shortcut = kKeys.at(buttons.size()),
                        .press = [this, guess](Effects& effects) {
                            const bool right = guess == state();
                            effects.play(right ? Sound::pen : Sound::refuse);
                            verdict_ = (right ? tr("Right!") : tr("Not this time.")) + ' ';
                            asking_ = false;
                        }});
        }
        return lay::sharing(std::move(buttons));
    }

    lay::Node transport_bar() {
        const auto by_hand = [this](auto move) {
            return [this, move](Effects&) {
                playing_ = false;
                move();
            };
        };
        const Control slider{
            .id = "place",
            .kind = Control::Kind::slider,
            .name = tr("Shot"),
            .value = tr("{} of {}", place_ + 1, moves_.size()),
            .share = static_cast<float>(place_) / static_cast<float>(last()),
            .step =
                [this](int delta) {
                    go_to(delta < 0 ? std::max<std::size_t>(place_, 1) - 1 : place_ + 1);
                },
            .slide =
                [this](float share) {
                    go_to(
                        static_cast<std::size_t>(std::lround(share * static_cast<float>(last()))));
                }};
        const bool ahead = place_ < last();
        const lay::Node transport =
            lay::row(lay::sharing({Control{.id = "previous",
                                           .icon = "icon-left",
                                           .tip = tr("Previous shot"),
                                           .enabled = place_ > 0,
                                           .shortcut = Command::undo,
                                           .press = by_hand([this] { go_to(place_ - 1); })},
                                   Control{.id = "play",
                                           .icon = playing_ ? "icon-pause" : "icon-play",
                                           .tip = playing_ ? tr("Stop") : tr("Go on by itself"),
                                           .selected = playing_,
                                           .shortcut = Command::select,
                                           .press =
                                               [this](Effects&) {
                                                   go_to(place_ < last() ? place_ : 0);
                                                   playing_ = !playing_;
                                               }},
                                   Control{.id = "next",
                                           .icon = "icon-right",
                                           .tip = tr("Next shot"),
                                           .enabled = ahead,
                                           .shortcut = Command::step,
                                           .press = by_hand([this] { step_on(); })},
                                   Control{.id = "change",
                                           .icon = "icon-last",
                                           .tip = tr("To the next change of state"),
                                           .enabled = ahead,
                                           .shortcut = Command::chances,
                                           .press = by_hand([this] { to_next_state(); })}}))
                .gap(0.2F);
        Control back = back_button(ambient());
        back.icon = "icon-door";
        const lay::Node leave = lay::Node{icon_only(back)}.width(page().target());
        const lay::Node more =
            lay::when(page().tall || page().low(), lay::Node{more_button()}.width(page().target()));
        const lay::Node main = asking_ ? lay::row(guesses()).gap(0.2F) : transport;
        if (page().tall) {
            return lay::column({lay::row({leave, lay::Node{slider}.share(), more}), main})
                .gap(0.2F);
        }
        return lay::row({leave, main.width(11), lay::Node{slider}.share(), more});
    }

    Rehearsal rehearsal_;
    review::Demonstration moves_;
    std::size_t place_ = 0;
    game::BoardView known_{Observation{rehearsal_.setup().rules}};
    bool playing_ = false;
    Seconds shown_for_{};
    bool as_text_ = false;
    bool guessing_ = false;
    /// The state of this move is hidden until it has been guessed.
    bool asking_ = false;
    /// Goes before the sentence, until the next move.
    std::string verdict_;
    std::string told_;
};

}  // namespace

ScenePtr workshop_scene(Ambient& ambient, game::SeedSource& seeds, const Demonstrate& what) {
    return std::make_unique<WorkshopScene>(ambient, seeds, what);
}

}  // namespace seabattle::ui
