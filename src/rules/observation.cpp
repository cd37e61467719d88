#include "rules/observation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/bad_input.hpp"
#include "rules/notation.hpp"

namespace seabattle {

Observation::Observation(Rules rules)
    : rules_(rules.own ? rules.theirs() : std::move(rules)), afloat_(rules_.fleet) {}

void Observation::record(const Shot& shot) {
    check_form(shot);
    if (!shot.answer.struck()) {
        record_water(shot);
        return;
    }
    check_deck(shot.cell);
    if (shot.answer.length && std::ranges::find(afloat_, *shot.answer.length) == afloat_.end()) {
        throw BadInput(fmt::format("no ship of length {} is afloat", shot.answer.length->decks()));
    }
    const std::optional<Ship> wreck = plain_wreck(shot);

    shots_.push_back(shot);
    hits_.insert(shot.cell);
    named_.erase(shot.cell);
    if (shot.answer.length) {
        sinking_shots_.insert(shot.cell);
        remove_one(afloat_, *shot.answer.length);
    }
    if (wreck) {
        wrecks_.push_back(*wreck);
        wreck_cells_ |= wreck->cells();
        proven_water_ |= rules_.berth(wreck->cells());
    }
    note_deck(shot.cell);
}

void Observation::record_water(const Shot& shot) {
    const Outcome outcome = shot.answer.outcome;
    const CellSet around = CellSet{shot.cell}.with_neighbours() - CellSet{shot.cell};
    CellSet no_decks{shot.cell};
    if (outcome == Outcome::mine) {
        if (!mine_room().contains(shot.cell)) {
            throw BadInput(fmt::format("no mine can lie at {}", to_string(shot.cell)));
        }
        no_decks = rules_.berth(no_decks);
    } else if (outcome == Outcome::nearby && !around.meets(hits_ | unmarked())) {
        throw BadInput(fmt::format("no deck can lie round {}", to_string(shot.cell)));
    } else if (outcome == Outcome::miss && rules_.miss == Miss::nearby && !shot.by_weapon) {
        no_decks |= around;
    }
    if (const CellSet decks = no_decks & (hits_ | named_); !decks.empty()) {
        throw BadInput(fmt::format("\"{}\" at {} contradicts the deck at {}",
                                   to_string(shot.answer), to_string(shot.cell),
                                   to_string(decks.first())));
    }
    check_echoes(no_decks);
    shots_.push_back(shot);
    misses_.insert(shot.cell);
    if (outcome != Outcome::miss) {
        (outcome == Outcome::mine ? mines_ : nears_).insert(shot.cell);
    }
    proven_water_ = (proven_water_ | no_decks) & unshot();
}

void Observation::record_naming(Cell deck) {
    if (!unshot().contains(deck) || named_.contains(deck)) {
        throw BadInput(
            fmt::format("{} cannot be named: it must be a deck that is neither hit nor named",
                        to_string(deck)));
    }
    check_deck(deck);
    named_.insert(deck);
    namings_.emplace_back(answers(), deck);
    note_deck(deck);
}

void Observation::note_deck(Cell cell) {
    if (rules_.touch == Touch::none && rules_.hull == Hull::straight) {
        proven_water_ |= CellSet{cell}.diagonals();
    }
    for (const Use& use : uses_) {
        if (((hits_ | named_) & use.echo.cells).size() >= use.echo.decks) {
            proven_water_ |= use.echo.cells - named_;
        }
    }
    proven_water_ &= unshot();
}

CellSet Observation::mine_room() const {
    return mines_.size() < rules_.mines ? unshot() - rules_.berth(hits_ | named_ | mines_)
                                        : CellSet{};
}

void Observation::check_target(Cell cell, const CellSet& called) const {
    if (!rules_.size.contains(cell)) {
        throw BadInput(
            fmt::format("{} is off the {} board", to_string(cell), to_string(rules_.size)));
    }
    if (rules_.land.contains(cell)) {
        throw BadInput(fmt::format("{} is land", to_string(cell)));
    }
    if (hits_.contains(cell) || misses_.contains(cell) || called.contains(cell)) {
        throw BadInput(fmt::format("{} has already been answered", to_string(cell)));
    }
}

void Observation::check_form(const Shot& shot) const {
    const Answer& answer = shot.answer;
    check_target(shot.cell);
    if (answer.outcome == Outcome::nearby && rules_.miss != Miss::nearby) {
        throw BadInput("\"near\" is an answer only under miss=near");
    }
    if (answer.outcome == Outcome::nearby && shot.by_weapon) {
        throw BadInput("only a plain shot is answered \"near\"");
    }
    if (answer.outcome == Outcome::mine && rules_.mines == 0) {
        throw BadInput("\"mine\" is an answer only under rules with mines");
    }
    if (answer.outcome != Outcome::sunk) {
        return;
    }
    if (rules_.sinking == Sinking::silent) {
        throw BadInput("under sunk=silent a sinking is answered with \"hit\"");
    }
    if (rules_.sinking == Sinking::cells && !answer.ship) {
        throw BadInput("under sunk=cells a sinking names the ship, as in \"sunk C3-C5\"");
    }
    if (rules_.sinking == Sinking::length && (answer.ship || !answer.length)) {
        throw BadInput("under sunk=length a sinking gives the length, as in \"sunk 3\"");
    }
}

void Observation::check_deck(Cell cell) const {
    if (proven_water_.contains(cell)) {
        const CellSet berth = rules_.berth({cell});
        for (const Ship& wreck : wrecks_) {
            if (wreck.cells().meets(berth)) {
                throw BadInput(fmt::format("{} touches the ship sunk at {}", to_string(cell),
                                           to_string(wreck)));
            }
        }
        if (const CellSet corners = CellSet{cell}.diagonals() & berth & hits_;
            !corners.empty() && rules_.hull == Hull::straight) {
            throw BadInput(fmt::format("{} touches the hit at {} by a corner", to_string(cell),
                                       to_string(corners.first())));
        }
        throw BadInput(
            fmt::format("the earlier answers leave no place for a deck at {}", to_string(cell)));
    }
    if (all_sunk()) {
        throw BadInput("the whole fleet is already sunk");
    }
    if (!named_.empty() && !named_.contains(cell) && unknown_decks() == 0) {
        throw BadInput("every deck is already hit or named");
    }
}

std::optional<Ship> Observation::plain_wreck(const Shot& shot) const {
    if (!shot.answer.length) {
        return std::nullopt;
    }
    const CellSet wounded = (hits_ - wreck_cells_) | CellSet{shot.cell};
    const Length length = *shot.answer.length;
    std::optional<Ship> wreck = shot.answer.ship;
    if (!wreck && length.decks() == 1) {
        wreck = Ship{shot.cell, length, Heading::across};
    } else if (!wreck && rules_.touch != Touch::free) {
        wreck = Ship::made_of(joined_to(shot.cell, wounded));
    } else if (!wreck) {
        return std::nullopt;
    }
    const CellSet cells = wreck ? wreck->cells() : CellSet{};
    if (!wreck || find_clash(rules_, *wreck, {}) || !cells.contains(shot.cell) ||
        !wounded.includes(cells) || wreck->length() != length) {
        throw BadInput(fmt::format("\"{}\" does not match the hits at {}", to_string(shot.answer),
                                   to_string(shot.cell)));
    }
    if (const CellSet beside = (rules_.berth(cells) - cells) & (hits_ | named_); !beside.empty()) {
        throw BadInput(fmt::format("{} touches the {} at {}", to_string(*wreck),
                                   hits_.contains(beside.first()) ? "hit" : "deck",
                                   to_string(beside.first())));
    }
    return wreck;
}

bool Observation::admits(const Ship& ship) const {
    const CellSet cells = ship.cells();
    if (!ship.lies_on(rules_.size) || cells.meets(misses_ | proven_water_ | rules_.land) ||
        (rules_.berth(cells) - cells).meets(hits_ | named_)) {
        return false;
    }
    if (rules_.sinking == Sinking::silent) {
        return true;
    }
    const int sinkings = (cells & sinking_shots_).size();
    if (!hits_.includes(cells)) {
        return sinkings == 0 && !cells.meets(wreck_cells_);
    }
    const auto last_hit = std::find_if(shots_.rbegin(), shots_.rend(),
                                       [&](const Shot& shot) { return cells.contains(shot.cell); });
    return sinkings == 1 && last_hit->answer == Answer::sinking(rules_, ship);
}

Observation Observation::after(std::size_t count) const {
    Observation earlier{rules_};
    auto shot = shots_.begin();
    for (std::size_t index = 0;; ++index) {
        for (const auto& [before, deck] : namings_) {
            if (before == index) {
                earlier.record_naming(deck);
            }
        }
        if (index == std::min(count, answers())) {
            return earlier;
        }
        if (const auto use = std::ranges::find(uses_, index, &Use::answers); use != uses_.end()) {
            earlier.record_use(use->strike, use->echo.decks);
        }
        if (earlier.answers() == index) {
            earlier.record(*shot++);
        }
    }
}

}  // namespace seabattle
