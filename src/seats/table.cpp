#include "seats/table.hpp"

#include <algorithm>
#include <utility>

#include "seats/seats.hpp"

namespace seabattle::seats {

Table::Table(game::SavedGame saved, BySide<SeatPtr> seats, Keeper keep)
    : saved_(std::move(saved)),
      game_(saved_.record.setup, saved_.record.log),
      seats_(std::move(seats)),
      keep_(std::move(keep)) {
    this->keep();
}

Table Table::autosaved(store::UserData& user_data, game::SavedGame saved,
                       std::optional<game::SavedGame> replaces) {
    const auto& [home, away] = saved.record.setup.seats;
    BySide<SeatPtr> seats{seat_for(home), seat_for(away)};
    const bool watched = home.computer && away.computer;
    auto keep = [&user_data, watched,
                 seen = std::move(replaces)](const game::SavedGame& game) mutable {
        if (!watched && !user_data.save_game(game, seen)) {
            return false;
        }
        seen = game;
        return true;
    };
    return {std::move(saved), std::move(seats), std::move(keep)};
}

bool Table::has_gone_on_elsewhere() {
    if (!over()) {
        keep();
    }
    return stale_;
}

void Table::pump() {
    for (bool moved = true; moved && !over() && !stale_;) {
        moved = false;
        for (const Side side : kBothSides) {
            const Due due = game_.due();
            const bool asked = due.side == side && due.kind != Due::Kind::nothing;
            const std::optional<Event> event =
                seats_[side]->poll(asked ? std::optional{due} : std::nullopt, game_.seen_by(side));
            if (event && !over() && !stale_) {
                game_.apply(side, *event);
                if (std::holds_alternative<Answered>(*event) || game_.winner()) {
                    saved_.answered.clear();
                }
                seats_[other(side)]->hear(*event);
                keep();
                // Two computers with no threads would play the whole game in one frame.
                moved = moved || !seats_[side]->participant().level;
            }
        }
    }
}

bool Table::working() const {
    const Seat& due = *seats_[game_.due().side];
    return !over() && !stale_ &&
           ((!due.participant().local && !due.idle()) || seats_.home->thinking() ||
            seats_.away->thinking());
}

void Table::submit(Side side, const Event& event) {
    seats_[side]->offer(event);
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
    if (!game_.winner() && !std::exchange(saved_.record.assisted, true)) {
        keep();
    }
}

std::optional<Side> Table::answerer() const {
    for (const Side side : kBothSides) {
        if (seats_[side]->participant().local && !game_.secret_setup().seats[side].fleet) {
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
    Log log = game_.log();
    std::vector<Shot>& standing = saved_.answered;
    standing.clear();
    for (std::size_t given = game_.seen_by(other(owner)).shots().size(); given > answers;
         log.volleys.pop_back()) {
        const Volley& last = log.volleys.back();
        if (last.shooter == owner) {
            saved_.record.assisted = true;
        } else {
            given -= last.shots.size();
            standing = last.shots;
            standing.resize(std::max(answers, given) - given);
        }
    }
    game_ = game::Game{saved_.record.setup, log};
    game::rewind(saved_.record, log);
    keep();
    pump();
}

void Table::keep() {
    saved_.record.setup = game_.secret_setup();
    saved_.record.log = game_.log();
    // Between the last shot and the showing of the fleets, it is neither a save nor a record.
    if (!stale_ && (over() || !game_.winner())) {
        stale_ = !keep_(saved_);
    }
}

}  // namespace seabattle::seats
