#include "ui/battle/kept_game.hpp"

#include <utility>

namespace seabattle::ui {

void rewind(play::Record& record, const Log& log) {
    record.log = log;
    std::erase_if(record.engines, [&](const play::EngineTerm& term) {
        return term.first_volley > log.volleys.size();
    });
    play::hand_to_current_engine(record);
}

KeptGame::KeptGame(store::UserData& user_data, store::SavedGame saved)
    : user_data_(user_data),
      saved_(std::move(saved)),
      game_(saved_.record.setup, saved_.record.log) {
    keep();
}

const Volley& KeptGame::fire(std::span<const Cell> cells) {
    const Volley& volley = game_.fire(cells);
    keep();
    return volley;
}

const Volley& KeptGame::take_answers(const Volley& volley) {
    const Volley& taken = game_.record(volley);
    keep();
    return taken;
}

void KeptGame::resign(Side side) {
    game_.resign(side);
    keep();
}

void KeptGame::toggle_note(Side side, Cell cell) {
    CellSet& notes = saved_.notes[side];
    notes = notes.contains(cell) ? notes - CellSet{cell} : notes | CellSet{cell};
    keep();
}

void KeptGame::mark_assisted() {
    if (!game_.winner() && !std::exchange(saved_.record.assisted, true)) {
        keep();
    }
}

bool KeptGame::can_take_back() const {
    return !game_.winner() && !game_.seen_by(Side::away).shots().empty();
}

std::optional<Volley> KeptGame::take_back() {
    Log log = game_.log();
    for (; log.volleys.back().shooter == Side::home; log.volleys.pop_back()) {
        saved_.record.assisted = true;
    }
    const Volley last = log.volleys.back();
    log.volleys.pop_back();
    game_ = play::Game{saved_.record.setup, log};
    const bool own_choice = saved_.record.engines.back().first_volley <= log.volleys.size();
    rewind(saved_.record, log);
    keep();
    return own_choice ? std::optional{last} : std::nullopt;
}

void KeptGame::keep() {
    saved_.record.log = game_.log();
    if (game_.level(Side::home)) {
        return;
    }
    if (game_.winner()) {
        user_data_.finish(saved_.record);
    } else {
        user_data_.save_game(saved_);
    }
}

}  // namespace seabattle::ui
