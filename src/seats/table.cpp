#include "seats/table.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "seats/seats.hpp"

namespace seabattle::seats {

Table::Table(game::SavedGame saved, BySide<SeatPtr> seats, Keeper keeper)
    : saved_(std::move(saved)),
      game_(saved_.record.setup, saved_.record.log),
      seats_(std::move(seats)),
      keeper_(std::move(keeper)) {
    keep();
}

Table::Table(const game::SavedGame& saved, Keeper keeper)
    : Table(saved,
            {seat_for(saved.record.setup.sides.home), seat_for(saved.record.setup.sides.away)},
            std::move(keeper)) {}

Table::Table(const game::Scenario& scenario)
    : Table({{.purpose = scenario.purpose,
              .setup = scenario.opening.value().setup,
              .log = scenario.opening.value().log}},
            Keeper{}) {
    goal_ = scenario.goal;
}

bool Table::has_gone_on_elsewhere() {
    if (!over()) {
        keep();
    }
    return stale_;
}

void Table::pump() {
    const std::size_t events = game_.log().events().size();
    for (bool moved = true; moved && !stale_;) {
        moved = false;
        for (const Side side : kBothSides) {
            if (std::optional<Deed> deed = next_from(side)) {
                // Two computers with no threads would play the whole game in one frame.
                const bool pauses =
                    std::holds_alternative<Answered>(*deed) && game_.level(other(side));
                apply({side, std::move(*deed)});
                moved = !pauses || game_.ended();
                break;
            }
        }
    }
    if (!keeper_ && events != game_.log().events().size()) {
        keep();
    }
}

std::optional<Deed> Table::next_from(Side side) {
    const Standpoint point{side,
                           game_.due_from(side),
                           game_.seen_by(side),
                           game_.seen_by(other(side)),
                           game_.log(),
                           game_.shown_fleet(other(side)),
                           game_.secret_setup().sides[side].fleet};
    std::optional<Deed> deed = seats_[side]->poll(point);
    if (!deed && point.due.kind == Due::Kind::answer) {
        deed = game_.known_answer();
    }
    return deed;
}

void Table::apply(const Event& event) {
    try {
        game_.apply(event);
    } catch (const game::IllegalEvent& illegal) {
        if (const Participant who = seats_[event.side]->participant(); who.local || who.level) {
            throw;
        }
        game_.apply({event.side, Ended::by(illegal.kind(), printable(illegal.what()))});
    }
    // The answers that stand are to a call at the fleet on paper, which may be yet to come again.
    if (game_.ended() || (std::holds_alternative<Answered>(event.deed) &&
                          !game_.secret_setup().sides[event.side].fleet)) {
        saved_.answered.clear();
    }
    // A call is not kept until it has its answer.
    if (keeper_ && !std::holds_alternative<Called>(event.deed)) {
        keep();
    }
}

bool Table::pick(Cell cell) {
    if (game_.ended() || !allowed().contains(cell)) {
        return false;
    }
    if (goal_.move == game::Goal::Move::fire) {
        submit(Side::home, Called{{cell}});
    } else {
        saved_.notes.home.insert(cell);
    }
    check_goal();
    return true;
}

bool Table::strike(const Strike& strike) {
    if (game_.ended() || !goal_.allows_strike ||
        !goal_.allows_strike(game_.seen_by(Side::home), strike)) {
        return false;
    }
    submit(Side::home, Called{.strike = strike});
    check_goal();
    return true;
}

void Table::check_goal() {
    if (!game_.ended() && goal_.met && goal_.met(game_.seen_by(Side::home), saved_.notes.home)) {
        game_.apply({Side::away, Ended{Ending::goal_met}});
        keep();
    }
}

bool Table::working() const {
    const Seat& due = *seats_[game_.due().side];
    return !over() && !stale_ &&
           ((!due.participant().local && !due.idle()) || seats_.home->thinking() ||
            seats_.away->thinking());
}

void Table::submit(Side side, const Deed& deed) {
    seats_[side]->offer(deed);
    pump();
}

BySide<Participant> Table::participants() const {
    return {seats_.home->participant(), seats_.away->participant()};
}

game::View Table::view() const {
    return game_.view({seats_.home->participant().local, seats_.away->participant().local});
}

void Table::toggle_note(Side side, Cell cell) {
    CellSet& notes = saved_.notes[side];
    notes = notes.contains(cell) ? notes - CellSet{cell} : notes | CellSet{cell};
    keep();
}

void Table::mark_assisted() {
    if (!game_.ended() && !std::exchange(saved_.record.assisted, true)) {
        keep();
    }
}

std::optional<Side> Table::answerer() const {
    for (const Side side : kBothSides) {
        if (seats_[side]->participant().local && !game_.secret_setup().sides[side].fleet) {
            return side;
        }
    }
    return std::nullopt;
}

void Table::note_answered(std::span<const Shot> shots) {
    saved_.answered.assign(shots.begin(), shots.end());
    keep();
}

void Table::take_back_to(std::size_t answers) {
    const Side owner = answerer().value();
    const std::vector<Volley>& volleys = game_.log().volleys();
    std::size_t kept = volleys.size();
    std::vector<Shot>& standing = saved_.answered;
    standing.clear();
    for (std::size_t given = game_.seen_by(other(owner)).answers(); given > answers;) {
        const Volley& last = volleys.at(--kept);
        saved_.record.assisted = saved_.record.assisted || !last.named.empty();
        if (last.shooter == owner) {
            saved_.record.assisted = true;
        } else {
            given -= last.answers_given();
            standing = last.shots;
            standing.resize(std::max(answers, given) - given);
        }
    }
    go_back_to(game_.log().first(kept));
}

bool Table::has_just_named() const {
    const std::vector<Volley>& volleys = game_.log().volleys();
    return !volleys.empty() && volleys.back().shooter == answerer() &&
           !volleys.back().named.empty() && saved_.answered.empty();
}

void Table::take_back_naming() {
    std::vector<Volley> volleys = game_.log().volleys();
    volleys.back().named.clear();
    go_back_to(Log{volleys});
}

void Table::go_back_to(const Log& log) {
    game_ = game::Game{saved_.record.setup, log};
    game::rewind(saved_.record, log);
    keep();
    pump();
}

void Table::keep() {
    saved_.record.setup = game_.secret_setup();
    saved_.record.log = game_.log();
    // Between the last shot and the showing of the fleets, it is neither a save nor a record.
    if (keeper_ && !stale_ && (over() || !game_.ended())) {
        stale_ = !keeper_(saved_);
    }
}

}  // namespace seabattle::seats
