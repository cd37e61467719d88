#include "ui/academy/lesson_scene.hpp"

#include <memory>

#include "review/verdict.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"
#include "ui/academy/lessons.hpp"
#include "ui/arms/weapon_words.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/board/heat_map.hpp"
#include "ui/placement/placement_scene.hpp"
#include "ui/solo/solo_scene.hpp"
#include "ui/text/career_words.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

void note_done(Ambient& ambient, store::Players& household, std::size_t index, Effects& effects) {
    effects.play(Sound::medal);
    household.change([id = std::string{lessons(ambient.strings()).at(index).id}](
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
    LessonScene(Ambient& ambient, store::Players& household, std::size_t index)
        : SoloScene(ambient),
          household_(household),
          index_(index),
          lesson_(lessons(strings()).at(index)) {
        begin(0);
    }

    [[nodiscard]] std::string_view name() const override { return "lesson"; }

private:
    using Task = career::Exercise::Task;

    [[nodiscard]] const career::Exercise& exercise() const { return lesson_.exercises.at(step_); }
    [[nodiscard]] bool last_step() const { return step_ + 1 == lesson_.exercises.size(); }
    [[nodiscard]] bool solved() const { return table().over(); }
    [[nodiscard]] const CellSet& marked() const { return table().notes(Side::home); }
    [[nodiscard]] bool marks_water() const override { return exercise().task != Task::mark_water; }
    [[nodiscard]] ai::State state() const { return career::automaton_after(seen()).state; }

    [[nodiscard]] std::optional<Weapon> weapon() const override {
        return exercise().task == Task::strike ? std::optional{exercise().weapon} : std::nullopt;
    }

    void begin(std::size_t step) {
        step_ = step;
        play(career::scenario_of(exercise()));
        heat_.reset();
        remark_.clear();
    }

    [[nodiscard]] Words words() const override {
        const bool finished = solved() && last_step();
        Words words{lesson_.title, solved() ? "rank-captain-glad" : "rank-captain",
                    finished ? lesson_.moral : exercise().text, weapon() && moving() ? "" : remark_,
                    Colour::green};
        if (exercise().task == Task::automaton && !solved()) {
            words.remark = tr("Your state: {}", name_of(strings(), state()));
            words.remark_colour = Colour::ink;
        }
        return words;
    }

    [[nodiscard]] std::string objection_to(Cell cell) override {
        if (weapon()) {
            return tr("First take the weapon, under the board.");
        }
        if (exercise().task == Task::mark_water) {
            return tr("A ship could be there. Look at the yellow cells.");
        }
        if (!seen().unmarked().contains(cell)) {
            return SoloScene::objection_to(cell);
        }
        if (exercise().task == Task::automaton) {
            return state() == ai::State::direction
                       ? tr("Direction: fire at one of the cells beside the hit.")
                       : tr("Destroy: fire at either end of the line of hits.");
        }
        if (exercise().task == Task::longest) {
            return tr("The four-decker does not fit there. It does in the yellow cells.");
        }
        heat_ = review::assess(seen()).heat;
        return tr("The chance there is {}. Look for a likelier cell.", percent((*heat_)[cell]));
    }

    void picked(Cell cell, Effects& effects) override {
        if (exercise().task == Task::mark_water) {
            effects.play(Sound::pen);
            remark_ = solved() ? tr("That is all of them.")
                               : tr("Right. Cells left: {}", (table().allowed() - marked()).size());
        } else if (weapon()) {
            const Findings findings = table().game().log().volleys().back().findings();
            remark_ =
                name_of(strings(), findings.strike.weapon) + ": " + outcome_of(strings(), findings);
        } else if (exercise().task == Task::best_cell) {
            effects.play(Sound::pen);
            heat_ = review::assess(seen()).heat;
            remark_ = tr("Yes! The chance there is {}.", percent((*heat_)[cell]));
        } else {
            remark_ = solved()
                          ? strings().tr_n("Done in {} shot.", "Done in {} shots.", shots_fired())
                          : remark_on(seen().shots().back().answer);
        }
        if (solved() && last_step()) {
            const bool graduate_before = graduate();
            note_done(ambient(), household_, index_, effects);
            if (graduate() && !graduate_before) {
                remark_ +=
                    '\n' + tr("New medal: {}", words_of(strings(), career::Medal::graduate).name);
            }
        }
    }

    [[nodiscard]] bool graduate() const {
        return career::career_of({}, household_.current().progress)
            .honours.medals.contains(career::Medal::graduate);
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
        if (!solved()) {
            return std::nullopt;
        }
        std::string label = index_ + 1 < career::kLessonCount ? tr("Next lesson") : tr("Finish");
        return Control{.id = "next",
                       .kind = Control::Kind::primary,
                       .label = last_step() ? std::move(label) : tr("Go on"),
                       .press = [this](Effects& effects) {
                           last_step() ? go_past(index_, effects) : begin(step_ + 1);
                       }};
    }

    /// The cells that a slip points the learner to.
    [[nodiscard]] CellSet helped_to() const {
        const Task task = exercise().task;
        const bool narrowed = task == Task::mark_water || task == Task::longest ||
                              (task == Task::automaton && state() != ai::State::hunt);
        return refused() && narrowed ? table().allowed() - marked() : CellSet{};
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
        if (pencilled || marked().contains(cell)) {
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
        for (const Cell cell : marked()) {
            heat_ ? frame.outline(board.box(cell), Colour::green, 0.1F)
                  : frame.add(Sprite{"note-water", board.box(cell), Colour::green});
        }
    }

    store::Players& household_;
    std::size_t index_;
    Lesson lesson_;
    std::size_t step_ = 0;
    /// Shown once a cell has been picked.
    std::optional<review::HeatMap> heat_;
    std::string remark_;
};

ScenePtr hiding_lesson(Ambient& ambient, store::Players& household, game::SeedSource& seeds,
                       std::size_t index) {
    const Lesson lesson = lessons(ambient.strings()).at(index);
    const Rules rules = parse_rules(lesson.exercises.front().rules);
    const auto coach = [&ambient, lesson, rules](const CellSet& decks) {
        // The test of a fleet asks for the same.
        const int ample = review::kAmpleRoomInClassic;
        const CellSet vacant = rules.board() - rules.berth(decks);
        const bool placed = decks.size() == rules.decks();
        const bool enough = placed && vacant.size() >= ample;
        const std::string count = ambient.strings().tr(
            "Room for boats: {} cells. Leave at least {}: drag the long ships to the edges.",
            vacant.size(), ample);
        if (decks.empty()) {
            return PlacementScene::Coaching{lesson.exercises.front().text, {}, false};
        }
        return PlacementScene::Coaching{enough ? lesson.moral : count, vacant, enough};
    };
    const auto solved = [&ambient, &household, index](Effects& effects) {
        note_done(ambient, household, index, effects);
    };
    const auto done = [index](Effects& effects) { go_past(index, effects); };
    return std::make_unique<PlacementScene>(
        ambient, household, seeds, rules,
        PlacementScene::Brief{
            .title = lesson.title, .coach = coach, .solved = solved, .done = done});
}

}  // namespace

ScenePtr lesson_scene(Ambient& ambient, store::Players& household, game::SeedSource& seeds,
                      std::size_t index) {
    if (lessons(ambient.strings()).at(index).exercises.front().task ==
        career::Exercise::Task::hide) {
        return hiding_lesson(ambient, household, seeds, index);
    }
    return std::make_unique<LessonScene>(ambient, household, index);
}

}  // namespace seabattle::ui
