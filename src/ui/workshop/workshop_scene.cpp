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
#include "ui/workshop/playhead.hpp"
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
        return rehearsal_.has_fault() ||
               (head_.playing() && !head_.moves().empty() && !head_.asking());
    }
    [[nodiscard]] bool only_animated() const override { return head_.dwelling(); }

    void work() override {
        if (std::optional<review::Demonstration> moves = rehearsal_.poll()) {
            head_.load(std::move(*moves));
            if (rehearsal_.has_fault()) {
                head_.go_to(head_.last());
            }
        }
    }

    void tick(Effects& effects) override {
        if (const std::optional<seats::ProgramFault> fault = rehearsal_.take_fault()) {
            head_.stop();
            effects.report(ProgramFailed{ambient().program.value().command, *fault,
                                         [this](Effects&) { rehearsal_.play_again(); },
                                         head_.moves().empty() ? &Effects::close : Action{}});
            return;
        }
        constexpr std::array kSecondsAMove{2.4F, 1.4F, 0.7F, 0.1F};
        head_.tick(Seconds{kSecondsAMove.at(static_cast<std::size_t>(settings().pace))});
    }

    /// In place of what only the colours show: the arrow that is lit, and the line of the
    /// algorithm.
    bool narrate(Effects& effects) override {
        if (head_.moves().empty() || working()) {
            told_.clear();
            return true;
        }
        const review::Move& move = head_.move();
        const bool fires = move.level && !head_.asking() && !head_.at_end();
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
            head_.moves().empty() || progress) {
            return lay::titled_page(
                page(), lay::title(page(), tr("Workshop")),
                lay::text(tr("Thinking…") + (progress ? " " + percent(*progress) : ""), kSubheading,
                          Align::centre),
                lay::footer(page(), back_button(strings())));
        }
        const review::Move& move = head_.move();
        const std::optional<ai::State> before =
            head_.previous() != nullptr ? head_.previous()->state : std::nullopt;
        const lay::Node boards =
            move_boards(ambient(), {head_.known(), move, !head_.asking(), as_text_, shooter()});
        const lay::Node diagram =
            state_diagram(strings(), {move.level, rules(), head_.asking() ? before : state(),
                                      head_.asking() ? std::nullopt : before});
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
    /// Of the board that is shown.
    [[nodiscard]] const Rules& rules() const { return head_.known().answers.rules(); }
    [[nodiscard]] Coordinates coordinates() const { return {ambient(), rules().size}; }
    [[nodiscard]] std::string shooter() const {
        const review::Move& move = head_.move();
        const std::string name =
            move.level ? name_of(strings(), *move.level) : brief_name(program());
        const bool twins =
            rehearsal_.setup().sides.home.level() == rehearsal_.setup().sides.away.level() &&
            move.level;
        return twins ? fmt::format("{} {}", name, move.volley.shooter == Side::home ? 1 : 2) : name;
    }
    [[nodiscard]] std::optional<ai::State> state() const { return head_.move().state; }
    [[nodiscard]] std::string program() const {
        return program_name(strings(), ambient().program.value_or(ChosenProgram{}).name);
    }

    [[nodiscard]] lay::Node heading() const {
        const std::optional<ai::Level> level = head_.move().level;
        const std::size_t shot = static_cast<std::size_t>(head_.known().answers.plain_shots()) +
                                 (head_.at_end() ? 0 : 1);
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
        const review::Move* const previous = head_.previous();
        if (!state()) {
            return previous != nullptr ? answers_to(strings(), coordinates(), *previous) : "";
        }
        const std::string now = head_.asking() ? "?" : name_of(strings(), state().value());
        return previous != nullptr
                   ? tr("{}, so now: {}", answers_to(strings(), coordinates(), *previous), now)
                   : tr("It begins in: {}", now);
    }

    [[nodiscard]] std::string sentence() const {
        if (head_.asking()) {
            return tr("Which state comes next?");
        }
        if (head_.at_end() && !head_.known().answers.all_sunk()) {
            return tr("The program got no further.");
        }
        if (head_.at_end()) {
            const bool alone = rehearsal_.setup().sides.away.is<game::Nobody>();
            return (alone ? "" : tr("{} wins", shooter()) + ". ") +
                   strings().tr_n("The fleet is sunk in {} shot.", "The fleet is sunk in {} shots.",
                                  head_.known().answers.plain_shots());
        }
        return head_.remark() + why_chosen(strings(), coordinates(), head_.move());
    }

    [[nodiscard]] lay::Node algorithm() const {
        const review::Move& move = head_.move();
        const bool tells = std::ranges::any_of(
            head_.moves(), [](const review::Move& each) { return !each.level && each.state; });
        const std::string own =
            tells ? tr("The states are the program’s own word. Its algorithm is yours.")
                  : tr("A program that answers the request “state” gets its states shown here.");
        lay::Nodes lines;
        for (const std::string& line :
             move.level ? algorithm_of(strings(), *move.level, rules()) : std::vector{own}) {
            const bool present =
                move.level && !head_.asking() && !head_.at_end() && lines.size() == line_of(move);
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
        const review::Move& move = head_.move();
        return {{.id = "again",
                 .label = tr("Again"),
                 .icon = "icon-dice",
                 .press = [this](Effects&) { rehearsal_.play_again(); }},
                {.id = "hundred",
                 .label = tr("A hundred games"),
                 .icon = "icon-chart",
                 .press = reporting(HundredGames{rules(), move.board.fleet.value(), move.level})},
                {.id = "guess",
                 .label = head_.guessing() && !labels_stay ? tr("Stop guessing") : tr("Guess"),
                 .icon = "icon-bulb",
                 .selected = head_.guessing(),
                 .press =
                     [this](Effects&) {
                         head_.toggle_guessing();
                         head_.set_remark(
                             head_.guessing() ? tr("Step on, and you will be asked.") + " " : "");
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
                     effects.copy(table_of(ambient(), head_.moves(), program()));
                     head_.set_remark(tr("Copied") + ". ");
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
                            const bool right = head_.guess(guess);
                            effects.play(right ? Sound::pen : Sound::refuse);
                            head_.set_remark((right ? tr("Right!") : tr("Not this time.")) + ' ');
                        }});
        }
        return lay::sharing(std::move(buttons));
    }

    lay::Node transport_bar() {
        const auto by_hand = [this](auto move) {
            return [this, move](Effects&) {
                head_.stop();
                move();
            };
        };
        const Control slider{
            .id = "place",
            .kind = Control::Kind::slider,
            .name = tr("Shot"),
            .value = tr("{} of {}", head_.place() + 1, head_.moves().size()),
            .share = static_cast<float>(head_.place()) / static_cast<float>(head_.last()),
            .step =
                [this](int delta) {
                    head_.go_to(delta < 0 ? std::max<std::size_t>(head_.place(), 1) - 1
                                          : head_.place() + 1);
                },
            .slide =
                [this](float share) {
                    head_.go_to(static_cast<std::size_t>(
                        std::lround(share * static_cast<float>(head_.last()))));
                }};
        const bool ahead = !head_.at_end();
        const lay::Node transport =
            lay::row(
                lay::sharing({Control{.id = "previous",
                                      .icon = "icon-left",
                                      .tip = tr("Previous shot"),
                                      .enabled = head_.place() > 0,
                                      .shortcut = Command::undo,
                                      .press = by_hand([this] { head_.go_to(head_.place() - 1); })},
                              Control{.id = "play",
                                      .icon = head_.playing() ? "icon-pause" : "icon-play",
                                      .tip = head_.playing() ? tr("Stop") : tr("Go on by itself"),
                                      .selected = head_.playing(),
                                      .shortcut = Command::select,
                                      .press = [this](Effects&) { head_.play_or_stop(); }},
                              Control{.id = "next",
                                      .icon = "icon-right",
                                      .tip = tr("Next shot"),
                                      .enabled = ahead,
                                      .shortcut = Command::step,
                                      .press = by_hand([this] { head_.step_on(); })},
                              Control{.id = "change",
                                      .icon = "icon-last",
                                      .tip = tr("To the next change of state"),
                                      .enabled = ahead,
                                      .shortcut = Command::chances,
                                      .press = by_hand([this] { head_.to_next_state(); })}}))
                .gap(0.2F);
        Control back = back_button(strings());
        // Its arrow would be taken for the previous shot's.
        back.icon = "icon-door";
        const lay::Node leave = lay::Node{icon_only(back)}.width(page().target());
        const lay::Node more =
            lay::when(page().tall || page().low(), lay::Node{more_button()}.width(page().target()));
        const lay::Node main = head_.asking() ? lay::row(guesses()).gap(0.2F) : transport;
        if (page().tall) {
            return lay::column({lay::row({leave, lay::Node{slider}.share(), more}), main})
                .gap(0.2F);
        }
        return lay::row({leave, main.width(11), lay::Node{slider}.share(), more});
    }

    Rehearsal rehearsal_;
    Playhead head_;
    bool as_text_ = false;
    std::string told_;
};

}  // namespace

ScenePtr workshop_scene(Ambient& ambient, game::SeedSource& seeds, const Demonstrate& what) {
    return std::make_unique<WorkshopScene>(ambient, seeds, what);
}

}  // namespace seabattle::ui
