#include "ui/academy/lesson_scene.hpp"

#include <memory>

#include "ai/automaton.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"
#include "ui/academy/lessons.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/board/heat_map.hpp"
#include "ui/placement/placement_scene.hpp"
#include "ui/solo/solo_scene.hpp"
#include "ui/text/career_words.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

void note_done(Session& session, std::size_t index, Effects& effects) {
    effects.play(Sound::medal);
    session.user_data.change([id = std::string{lessons(session.strings()).at(index).id}](
                                 career::Player& player) { player.progress.lessons.insert(id); });
}

void go_past(std::size_t index, Effects& effects) {
    effects.close();
    if (index + 1 < career::kLessonCount) {
        effects.report(StartLesson{index + 1});
    }
}

class LessonScene final : public SoloScene {
public:
    LessonScene(Session& session, std::size_t index)
        : SoloScene(session, Rules{}), index_(index), lesson_(lessons(strings()).at(index)) {
        begin(0);
    }

    [[nodiscard]] std::string_view name() const override { return "lesson"; }

private:
    using Task = Exercise::Task;

    [[nodiscard]] const Exercise& exercise() const { return lesson_.exercises.at(step_); }
    [[nodiscard]] bool last_step() const { return step_ + 1 == lesson_.exercises.size(); }
    [[nodiscard]] bool open() const override { return !solved_; }
    [[nodiscard]] bool marks_water() const override { return exercise().task != Task::mark_water; }
    [[nodiscard]] Fleet fleet() const { return parse_fleet(exercise().fleet, seen().rules()); }

    [[nodiscard]] ai::Automaton automaton() const {
        const ai::Deductions known = ai::deduce(seen());
        return ai::Automaton::after(seen(), known, known.open);
    }
    [[nodiscard]] CellSet room_for_longest() const {
        return coverable(seen().unmarked(), seen().afloat().front());
    }

    void begin(std::size_t step) {
        step_ = step;
        Observation position{parse_rules(exercise().rules)};
        const Fleet hidden = parse_fleet(exercise().fleet, position.rules());
        for (const std::string_view name : split(exercise().fired)) {
            const Cell cell = parse_cell(name, position.rules().size);
            position.record({cell, answer_shot(position.rules(), hidden, position.hits(), cell)});
        }
        show(position);
        marked_ = {};
        heat_.reset();
        remark_.clear();
        solved_ = false;
    }

    [[nodiscard]] Words words() const override {
        const bool finished = solved_ && last_step();
        Words words{lesson_.title, solved_ ? "rank-captain-glad" : "rank-captain",
                    finished ? lesson_.moral : exercise().text, remark_, Colour::green};
        if (exercise().task == Task::automaton && !solved_) {
            words.remark = tr("Your state: {}", name_of(strings(), automaton().state));
            words.remark_colour = Colour::ink;
        }
        return words;
    }

    [[nodiscard]] std::string objection_to(Cell cell) override {
        if (exercise().task == Task::mark_water) {
            return seen().proven_water().contains(cell)
                       ? ""
                       : tr("A ship could be there. Look at the yellow cells.");
        }
        if (std::string reason = SoloScene::objection_to(cell); !reason.empty()) {
            return reason;
        }
        if (exercise().task == Task::automaton && !automaton().targets.contains(cell)) {
            return automaton().state == ai::State::direction
                       ? tr("Direction: fire at one of the cells beside the hit.")
                       : tr("Destroy: fire at either end of the line of hits.");
        }
        if (exercise().task == Task::longest && !room_for_longest().contains(cell)) {
            return tr("The four-decker does not fit there. It does in the yellow cells.");
        }
        if (exercise().task != Task::best_cell) {
            return {};
        }
        const review::Assessment assessment = review::assess(seen());
        const Cell best = review::peak_of(assessment.heat, seen().unmarked());
        heat_ = assessment.heat;
        return assessment.heat[cell] >= 0.9 * assessment.heat[best]
                   ? ""
                   : tr("The chance there is {}. Look for a likelier cell.",
                        percent(assessment.heat[cell]));
    }

    void pick(Cell cell, Effects& effects) override {
        if (exercise().task == Task::mark_water) {
            marked_.insert(cell);
            effects.play(Sound::pen);
            solved_ = marked_ == seen().proven_water();
            remark_ = solved_
                          ? tr("That is all of them.")
                          : tr("Right. Cells left: {}", (seen().proven_water() - marked_).size());
        } else if (exercise().task == Task::best_cell) {
            effects.play(Sound::pen);
            marked_.insert(cell);
            solved_ = true;
            remark_ = tr("Yes! The chance there is {}.", percent(heat_.value()[cell]));
        } else {
            const Answer answer = fire(fleet(), cell, effects);
            const bool found_longest = fleet().ships().front().covers(cell);
            solved_ = exercise().task == Task::longest ? found_longest : seen().all_sunk();
            remark_ = solved_
                          ? strings().tr_n("Done in {} shot.", "Done in {} shots.", shots_fired())
                          : remark_on(answer);
        }
        if (solved_ && last_step()) {
            const bool graduate_before = graduate();
            note_done(session(), index_, effects);
            if (graduate() && !graduate_before) {
                remark_ +=
                    '\n' + tr("New medal: {}", words_of(strings(), career::Medal::graduate).name);
            }
        }
    }

    [[nodiscard]] bool graduate() const {
        return career::career_of({}, session().user_data.current().progress)
            .medals.contains(career::Medal::graduate);
    }

    [[nodiscard]] int shots_fired() const {
        return static_cast<int>(seen().shots().size() - split(exercise().fired).size());
    }

    [[nodiscard]] std::string remark_on(const Answer& answer) const {
        if (answer.length) {
            return tr("Sunk! The dots around it are water: ships never touch.");
        }
        return answer.struck()
                   ? tr("A hit! The ship is wounded, and goes on in a cell beside this one.")
                   : tr("A miss. Try another cell.");
    }

    std::optional<Control> forward_button() override {
        if (!solved_) {
            return std::nullopt;
        }
        std::string label = index_ + 1 < career::kLessonCount ? tr("Next lesson") : tr("Done");
        return Control{.id = "next",
                       .kind = Control::Kind::primary,
                       .label = last_step() ? std::move(label) : tr("Go on"),
                       .press = [this](Effects& effects) {
                           last_step() ? go_past(index_, effects) : begin(step_ + 1);
                       }};
    }

    /// The cells that a slip points the learner to.
    [[nodiscard]] CellSet helped_to() const {
        if (refused() && exercise().task == Task::mark_water) {
            return seen().proven_water() - marked_;
        }
        if (refused() && exercise().task == Task::longest) {
            return room_for_longest();
        }
        return refused() && exercise().task == Task::automaton &&
                       automaton().state != ai::State::hunt
                   ? automaton().targets
                   : CellSet{};
    }

    [[nodiscard]] std::vector<Ship> earlier_ships() const {
        return exercise().earlier_fleet.empty()
                   ? std::vector<Ship>{}
                   : parse_fleet(exercise().earlier_fleet, seen().rules()).ships();
    }

    [[nodiscard]] std::string marks_on(Cell cell) const override {
        if (heat_ && seen().unmarked().contains(cell)) {
            return percent((*heat_)[cell]);
        }
        const bool pencilled = std::ranges::any_of(
            earlier_ships(), [&](const Ship& ship) { return ship.covers(cell); });
        if (pencilled || marked_.contains(cell)) {
            return tr("pencilled");
        }
        return helped_to().contains(cell) ? tr("selected") : "";
    }

    void draw_under(Frame& frame, const BoardLayout& board) const override {
        for (const Cell cell : helped_to()) {
            frame.add(Fill{board.box(cell), Colour::marker, 0.7F});
        }
        for (const Ship& ship : earlier_ships()) {
            Sprite sketch =
                ship_sprite(ship.length(), ship.heading(), board.box(ship), Colour::pencil);
            sketch.opacity = 0.4F;
            frame.add(sketch);
        }
        if (heat_) {
            draw_heat_map(frame, board, *heat_, seen().rules().board() - seen().unmarked());
        }
    }

    void draw_over(Frame& frame, const BoardLayout& board) const override {
        if (heat_) {
            draw_heat_figures(frame, board, *heat_, seen().unmarked());
        }
        for (const Cell cell : marked_) {
            heat_ ? frame.outline(board.box(cell), Colour::green, 0.1F)
                  : frame.add(Sprite{"note-water", board.box(cell), Colour::green});
        }
    }

    std::size_t index_;
    Lesson lesson_;
    std::size_t step_ = 0;
    CellSet marked_;
    /// Shown once a cell has been picked.
    std::optional<review::HeatMap> heat_;
    std::string remark_;
    bool solved_ = false;
};

ScenePtr hiding_lesson(Session& session, std::size_t index) {
    const Lesson lesson = lessons(session.strings()).at(index);
    const Rules rules = parse_rules(lesson.exercises.front().rules);
    const auto coach = [&session, lesson, rules](const CellSet& decks) {
        const CellSet room = rules.board() - rules.berth(decks);
        const bool placed = decks.size() == rules.decks();
        const bool enough = placed && room.size() >= kRoomToLeave;
        const std::string count =
            session.strings().tr("Room for boats: {} cells. Leave at least {}: keep to the edges.",
                                 room.size(), kRoomToLeave);
        if (decks.empty()) {
            return PlacementScene::Coaching{lesson.exercises.front().text, {}, false};
        }
        return PlacementScene::Coaching{enough ? lesson.moral : count, room, enough};
    };
    const auto solved = [&session, index](Effects& effects) { note_done(session, index, effects); };
    const auto done = [index](Effects& effects) { go_past(index, effects); };
    return std::make_unique<PlacementScene>(
        session, rules,
        PlacementScene::Brief{
            .title = lesson.title, .coach = coach, .solved = solved, .done = done});
}

}  // namespace

ScenePtr lesson_scene(Session& session, std::size_t index) {
    if (lessons(session.strings()).at(index).exercises.front().task == Exercise::Task::hide) {
        return hiding_lesson(session, index);
    }
    return std::make_unique<LessonScene>(session, index);
}

}  // namespace seabattle::ui
