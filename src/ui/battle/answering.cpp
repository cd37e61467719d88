#include "ui/battle/answering.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/board/coordinates.hpp"
#include "ui/board/strike_drawing.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

std::string label_of(const Ambient& ambient, BoardSize size, const Answer& sinking) {
    if (!sinking.ship) {
        return ambient.strings().tr_n("{} deck", "{} decks", sinking.length.value().decks());
    }
    const Coordinates coordinates{ambient, size};
    if (sinking.ship->is_bent()) {
        return coordinates.names(sinking.ship->cells(), " ");
    }
    const std::string first = coordinates.name(sinking.ship->first());
    return sinking.ship->length().decks() == 1
               ? first
               : first + " … " + coordinates.name(sinking.ship->last());
}

}  // namespace

Answering::Answering(const Ambient& ambient, seats::Table& table, TakeBack take_back)
    : ambient_(ambient),
      table_(table),
      owner_(table.game().due().side),
      take_back_(std::move(take_back)),
      call_(table.game().seen_by(other(owner_)),
            {table.game().due().cells, table.game().due().strike}, table.answered()) {}

void Answering::take_back_to(std::size_t answers) {
    complaint_.clear();
    call_.take_back_to(answers);
    table_.note_answered(call_.answered());
}

lay::Node Answering::count_buttons() {
    const Strings& strings = ambient_.strings();
    const auto take_digit = [this](const std::string& text, bool /*composed*/, Effects& effects) {
        if (const auto digit = parse_unsigned(text); digit && text.size() == 1) {
            count_ = static_cast<int>(*digit);
            complaint_.clear();
            effects.announce(ambient_.strings().tr_n("{} deck", "{} decks", count_));
        }
    };
    const lay::Node count = Control{.id = "count",
                                    .kind = Control::Kind::choice,
                                    .name = strings.tr("Unhit decks in the square"),
                                    .value = strings.tr_n("{} deck", "{} decks", count_),
                                    .step =
                                        [this](int delta) {
                                            constexpr int kCellsInTheSquare = 9;
                                            count_ =
                                                std::clamp(count_ + delta, 0, kCellsInTheSquare);
                                            complaint_.clear();
                                        },
                                    .type = take_digit};
    const lay::Node tell = Control{.id = "tell",
                                   .kind = Control::Kind::primary,
                                   .label = strings.tr_as("a verb", "Answer"),
                                   .enabled = !submitted_ && !call_.checking(),
                                   .press = [this](Effects& effects) { give_count(effects); }};
    return lay::column({count.widen().height(0, 2.4F).grow(), tell.widen().height(0, 2.4F).grow()})
        .gap(0.15F);
}

void Answering::give_count(Effects& effects) {
    effects.move_on();
    if (call_.dead_end()) {
        effects.report(way_back());
    } else if (std::ranges::count(call_.counts(), count_) == 0) {
        refuse(effects);
    } else {
        submitted_ = true;
        table_.submit(owner_, Answered{.decks = count_});
    }
}

void Answering::refuse(Effects& effects) {
    const Strings& strings = ambient_.strings();
    complaint_ =
        call_.answers_given() > 0
            ? strings.tr(
                  "No fleet could give that answer. Check your sheet, or undo an earlier one.")
            : strings.tr("No fleet could give that answer. Check your sheet.");
    effects.announce(complaint_);
    effects.play(Sound::refuse);
}

lay::Node Answering::buttons() {
    if (call_.is_radar()) {
        return count_buttons();
    }
    const Strings& strings = ambient_.strings();
    const Page& page = ambient_.page;
    const Rules& rules = call_.rules();
    // Five keys' names would not fit, and a gamepad has only three.
    const Miss misses = call_.strike() ? Miss::plain : rules.miss;
    const bool crowded = rules.miss == Miss::nearby || rules.mines > 0;
    const auto button = [&](const char* id, std::string label, Outcome outcome, Command shortcut) {
        if (!crowded && (!page.tall || ambient_.device == Device::gamepad)) {
            label = with_shortcut(strings, label, shortcut, ambient_.device);
        }
        return lay::Node{Control{.id = id,
                                 .label = std::move(label),
                                 .enabled = !submitted_,
                                 .shortcut = shortcut,
                                 .press =
                                     [this, outcome](Effects& effects) {
                                         effects.move_on();
                                         give(outcome, effects);
                                     }}}
            .widen()
            .grow();
    };
    const lay::Node miss = button("miss", name_of(strings, Answer::miss(), misses), Outcome::miss,
                                  Command::first_choice);
    const lay::Node hit = button("hit", strings.tr("Hit"), Outcome::hit, Command::second_choice);
    const lay::Node sunk =
        lay::when(rules.sinking != Sinking::silent,
                  button("sunk", strings.tr("Sunk"), Outcome::sunk, Command::third_choice));
    const lay::Node nearby =
        lay::when(misses == Miss::nearby,
                  button("near", strings.tr("Near"), Outcome::nearby, Command::fourth_choice));
    const lay::Node mine = lay::when(
        rules.mines > 0, button("mine", strings.tr("Mine"), Outcome::mine, Command::fifth_choice));
    constexpr float kSpace = 0.15F;
    const auto row = [](lay::Nodes buttons) { return lay::row(std::move(buttons)).gap(kSpace); };
    if (page.tall || page.low()) {
        return lay::column({row({miss, nearby}), row({hit, mine}), sunk}).gap(kSpace);
    }
    return lay::column({row({miss, nearby, mine}), row({hit, sunk})}).gap(kSpace);
}

void Answering::tick(Effects& effects) {
    call_.poll();
    if (call_.checking()) {
        return;
    }
    const std::optional<Outcome> early = std::exchange(early_answer_, std::nullopt);
    if (call_.dead_end()) {
        effects.report(way_back());
    } else if (early) {
        give(*early, effects);
    }
}

Question Answering::way_back() const {
    const Strings& strings = ambient_.strings();
    const std::size_t possible = call_.dead_end().value();
    return {strings.tr("The answers do not add up"),
            strings.tr("No fleet could give all of them. Go back to answer {}, the first that may "
                       "be wrong?",
                       possible + 1),
            strings.tr("Go back"),
            [take_back = take_back_, possible](Effects&) { take_back(possible); }};
}

void Answering::give(Outcome outcome, Effects& effects) {
    const Strings& strings = ambient_.strings();
    const std::vector<Answer> answers = call_.possible(outcome);
    if (call_.checking()) {
        early_answer_ = outcome;
    } else if (call_.dead_end()) {
        effects.report(way_back());
    } else if (answers.empty()) {
        refuse(effects);
    } else if (answers.size() == 1) {
        give(answers.front(), effects);
    } else {
        Choice choice{strings.tr("Which ship sank?")};
        for (const Answer& sinking : answers) {
            choice.entries.push_back({label_of(ambient_, call_.rules().size, sinking),
                                      [this, sinking](Effects& then) { give(sinking, then); }});
        }
        effects.report(std::move(choice));
    }
}

void Answering::give(const Answer& answer, Effects& effects) {
    const Strings& strings = ambient_.strings();
    complaint_.clear();
    const Action take = [this, answer](Effects&) {
        if (const std::optional<std::vector<Answer>> all = call_.answer(answer)) {
            submitted_ = true;
            table_.submit(owner_, Answered{*all});
        } else {
            table_.note_answered(call_.answered());
        }
    };
    if (call_.ends_the_game(answer)) {
        effects.report(Question{strings.tr("Was that your last ship?"),
                                strings.tr("This answer ends the game, and cannot be undone."),
                                strings.tr("It was"), take});
    } else {
        take(effects);
    }
}

void Answering::draw(Frame& frame, const BoardLayout& layout) const {
    if (const std::optional<Strike>& strike = call_.strike()) {
        draw_pattern(frame, layout, table_.game().seen_by(other(owner_)), *strike, Colour::red);
    }
    if (call_.is_radar()) {
        return;
    }
    for (const Shot& shot : call_.answered()) {
        frame.add(Sprite{mark_of(shot.answer), layout.box(shot.cell), Colour::pencil});
    }
    for (const Cell cell : std::span{call_.cells()}.subspan(call_.answered().size() + 1)) {
        frame.add(Sprite{"aim", layout.box(cell), Colour::pencil});
    }
    frame.add(Fill{layout.box(call_.asked()), Colour::marker, 0.8F});
    frame.add(Sprite{"aim", layout.box(call_.asked()).scaled(1.3F), Colour::red});
}

}  // namespace seabattle::ui
