#include "ui/battle/paper_desk.hpp"

#include "ui/battle/table_drawing.hpp"
#include "ui/menus/list_card.hpp"

namespace seabattle::ui {
namespace {

std::string label_of(const Session& session, BoardSize size, const Answer& sinking) {
    if (!sinking.ship) {
        return session.strings().tr_n("{} deck", "{} decks", sinking.length.value().decks());
    }
    const Coordinates coordinates{session, size};
    const std::string first = coordinates.name(sinking.ship->first());
    return sinking.ship->length().decks() == 1
               ? first
               : first + " … " + coordinates.name(sinking.ship->last());
}

void answer_sunk(Session& session, const PaperCall& call, const Answering& answer,
                 Effects& effects) {
    const std::vector<Answer> sinkings = call.sinkings();
    if (sinkings.size() <= 1) {
        answer(sinkings.empty() ? std::nullopt : std::optional{sinkings.front()}, effects);
        return;
    }
    std::vector<ListEntry> entries;
    entries.reserve(sinkings.size());
    for (const Answer& sinking : sinkings) {
        entries.push_back({label_of(session, call.rules().size, sinking),
                           [answer, sinking](Effects& then) { answer(sinking, then); }});
    }
    effects.open(list_card(session, session.strings().tr("Which ship sank?"), entries));
}

}  // namespace

void add_answer_controls(Controls& controls, Session& session, const PaperCall& call,
                         const Answering& answer) {
    constexpr float kSpace = 0.25F;
    const Strings& strings = session.strings();
    const bool announced = call.rules().sinking != Sinking::silent;
    const Box upper = kLogPanel.top_part((kLogPanel.h - kSpace) / 2);
    const Box lower = upper.row(1, kSpace);
    controls.push_back({.id = "miss",
                        .box = upper,
                        .label = strings.tr("Miss") + " (1)",
                        .icon = "miss-0",
                        .shortcut = letter_key('1'),
                        .press = [answer](Effects& effects) { answer(Answer::miss(), effects); }});
    controls.push_back({.id = "hit",
                        .box = announced ? lower.left_part(4.6F) : lower,
                        .label = strings.tr("Hit") + " (2)",
                        .shortcut = letter_key('2'),
                        .press = [answer](Effects& effects) { answer(Answer::hit(), effects); }});
    if (announced) {
        controls.push_back({.id = "sunk",
                            .box = lower.right_part(lower.w - 4.6F - kSpace),
                            .label = strings.tr("Sunk") + " (3)",
                            .shortcut = letter_key('3'),
                            .press = [&session, &call, answer](Effects& effects) {
                                answer_sunk(session, call, answer, effects);
                            }});
    }
}

void draw_call(Frame& frame, const BoardLayout& layout, const PaperCall& call) {
    const std::vector<Shot> answered = call.answered();
    for (const Shot& shot : answered) {
        frame.add(Sprite{shot.answer.struck() ? "hit-0" : "miss-0", layout.box(shot.cell),
                         Colour::pencil});
    }
    for (std::size_t index = answered.size() + 1; index < call.cells().size(); ++index) {
        frame.add(Sprite{"aim", layout.box(call.cells()[index]), Colour::pencil});
    }
    frame.add(Fill{layout.box(call.asked()), Colour::marker, 0.8F});
    frame.add(Sprite{"aim", layout.box(call.asked()).scaled(1.3F), Colour::red});
}

}  // namespace seabattle::ui
