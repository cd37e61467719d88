#include "ai/automaton.hpp"

namespace seabattle::ai {

Automaton::Automaton(const Observation& seen) : seen_(seen.rules()), chart_(chart_of(seen_)) {
    for (const Shot& shot : seen.shots()) {
        observe(shot);
    }
}

void Automaton::observe(const Shot& shot) {
    seen_.record(shot);
    if (state_ == State::hunt && !shot.answer.struck()) {
        chart_.open.erase(shot.cell);
        return;
    }
    chart_ = chart_of(seen_);
    switch (state_) {
        case State::hunt: state_ = take_up_wounded_ship(); break;
        case State::direction: state_ = from_direction(); break;
        case State::destroy: state_ = from_destroy(); break;
    }
}

State Automaton::from_direction() {
    if (leads(quarry_).empty()) {
        return take_up_wounded_ship();
    }
    const bool second_hit = !chart_.line_ends(quarry_).empty();
    return second_hit ? State::destroy : State::direction;
}

State Automaton::from_destroy() {
    if (leads(quarry_).empty()) {
        return take_up_wounded_ship();
    }
    const bool was_several_ships = chart_.line_ends(quarry_).empty();
    return was_several_ships ? State::direction : State::destroy;
}

State Automaton::take_up_wounded_ship() {
    for (const Shot& shot : seen_.shots()) {
        if (!leads(shot.cell).empty()) {
            quarry_ = shot.cell;
            return chart_.line_ends(quarry_).empty() ? State::direction : State::destroy;
        }
    }
    return State::hunt;
}

CellSet Automaton::targets() const {
    switch (state_) {
        case State::direction: return chart_.open_sides(quarry_);
        case State::destroy: return chart_.line_ends(quarry_);
        case State::hunt: break;
    }
    return hunting_ground();
}

CellSet Automaton::leads(Cell hit) const {
    if (!chart_.wounded.contains(hit)) {
        return {};
    }
    const CellSet ends = chart_.line_ends(hit);
    return ends.empty() ? chart_.open_sides(hit) : ends;
}

CellSet Automaton::all_leads() const {
    CellSet cells;
    for (const Cell hit : chart_.wounded) {
        cells |= leads(hit);
    }
    return cells;
}

CellSet Automaton::hunting_ground() const {
    // Under some rules a ship may have sunk unnoticed, so the longest may have no place left.
    for (const Length length : chart_.afloat) {
        if (const CellSet ground = coverable(chart_.open, length); !ground.empty()) {
            return ground;
        }
    }
    return chart_.open;
}

}  // namespace seabattle::ai
