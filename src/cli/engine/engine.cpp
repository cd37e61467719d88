#include "cli/engine/engine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "ai/odds.hpp"
#include "rules/notation.hpp"
#include "rules/possibility.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle::cli {
namespace {

bool could_sink_a_ship(const Rules& rules, const Shot& shot) {
    bool found = false;
    for (const Length length : distinct(rules.fleet)) {
        for_each_ship_within(rules.sea(), length, rules.hull, [&](const Ship& ship) {
            found |= ship.covers(shot.cell) && Answer::sinking(rules, ship) == shot.answer;
        });
    }
    return found;
}

/// Adds an answer, after the hits that it implies but the referee left out.
Observation with_facts_of(const Shot& shot, Observation board) {
    const auto add = [&](Cell cell, const Answer& fact) {
        const auto earlier = std::ranges::find(board.shots(), cell, &Shot::cell);
        if (earlier == board.shots().end()) {
            record_checked(board, {cell, fact, shot.by_weapon});
        } else if (earlier->answer != fact) {
            throw BadInput(fmt::format("\"{}\" at {} contradicts what is known of {}",
                                       to_string(shot.answer), to_string(shot.cell),
                                       to_string(cell)));
        }
    };
    if (shot.answer.ship) {
        for (const Cell cell : shot.answer.ship->cells() - CellSet{shot.cell}) {
            add(cell, Answer::hit());
        }
    }
    const bool only_a_length = shot.answer.length && !shot.answer.ship;
    add(shot.cell, only_a_length ? Answer::hit() : shot.answer);
    return board;
}

}  // namespace

void Engine::start(std::optional<std::string> opponent, Seed seed) {
    ai::Computer computer{level_, seed};
    for (const Opponent& known : opponents_) {
        if (known.name == opponent) {
            computer.memory = known.memory;
        }
    }
    // A length does not tell which hits a referee left out, so it is taken as a plain hit.
    Rules own_rules = next_rules_.ours();
    own_rules.sinking = own_rules.sinking == Sinking::cells ? Sinking::cells : Sinking::silent;
    running_ = RunningGame{next_rules_,
                           computer,
                           computer.shooter(next_rules_),
                           Observation{next_rules_},
                           Observation{own_rules},
                           next_rules_.ours().fleet,
                           std::move(opponent)};
}

void Engine::record_result(const Shot& shot) {
    require_game();
    record_checked(running_->seen, shot);
}

void Engine::record_result(const Findings& findings) {
    require_game();
    record_checked_findings(running_->seen, findings);
}

// The other side's charges are not counted, as a referee may have left its strikes out.
void Engine::record_incoming(const Findings& findings) {
    if (!running().rules.arms) {
        throw BadInput("a weapon is used only under arms=yes");
    }
    Engine next = *this;
    for (const Shot& shot : findings.shots) {
        next.record_incoming(shot);
    }
    running_ = std::move(next.running_);
}

// A referee may leave some of these out, or place the fleet itself, so they are judged only
// against each other.
void Engine::record_incoming(const Shot& shot) {
    require_game();
    if (shot.answer.outcome == Outcome::sunk && !could_sink_a_ship(rules().ours(), shot)) {
        throw BadInput(fmt::format("no ship could answer {} with \"{}\" under fleet={} sunk={}",
                                   to_string(shot.cell), to_string(shot.answer),
                                   to_string(rules().ours().fleet),
                                   kSinkingWords.name(rules().sinking)));
    }
    running_->own_board = with_facts_of(shot, running_->own_board);
    if (std::ranges::find(running_->incoming, shot.cell) == running_->incoming.end()) {
        running_->incoming.push_back(shot.cell);
        if (shot.answer.length) {
            remove_one(running_->afloat, *shot.answer.length);
        }
    }
}

void Engine::record_named(Cell deck) {
    require_mines();
    record_checked_naming(running_->seen, deck);
}

void Engine::record_given(Cell deck) {
    require_mines();
    record_checked_naming(running_->own_board, deck);
}

std::vector<Cell> Engine::name_decks(int count) const {
    require_mines();
    std::vector<Cell> decks = computer().name_decks(place(), running().own_board, count);
    if (decks.empty()) {
        throw BadInput("every deck is already hit or named");
    }
    return decks;
}

void Engine::require_mines() const {
    if (running().rules.mines == 0) {
        throw BadInput("a deck is named only under rules with mines");
    }
}

void Engine::finish(const std::optional<Fleet>& shown) {
    if (running_ && running_->opponent && !running_->rules.own &&
        (shown || !running_->incoming.empty() || !seen().shots().empty())) {
        ai::Memory memory = std::move(running_->computer.memory);
        ai::Encounter game = ai::Encounter::from(seen(), running_->own_board, shown);
        // The board may also hold hits that a sinking only implied.
        game.shots = running_->incoming;
        memory.add(std::move(game));
        remember(*running_->opponent, std::move(memory));
    }
    running_.reset();
}

const Rules& Engine::rules() const {
    return running_ ? running_->rules : next_rules_;
}

Called Engine::aim(int count, const ByWeapon<bool>& offered) const {
    Arms arms = arms_of(seen(), running().afloat, own_board().unknown_decks());
    for (const Weapon weapon : kWeaponWords.values()) {
        if (offered[weapon] && arms.charges[weapon] == 0) {
            throw BadInput(fmt::format("this side has no {} to use", kWeaponWords.name(weapon)));
        }
        arms.charges[weapon] = offered[weapon] ? arms.charges[weapon] : 0;
    }
    const ai::Decision decision = running().shooter(seen(), count, arms);
    if (decision.cells.empty() && !decision.strike) {
        throw BadInput(seen().all_sunk() ? "the whole fleet is already sunk"
                                         : "no cell is left that could hold a deck");
    }
    return {decision.cells, decision.strike};
}

Grid<double> Engine::odds() const {
    // A referee may check these, so they get more effort than odds that are only looked at.
    constexpr ai::Effort kEffort{100'000};
    Random random{derive(computer().seed, "odds", seen().shots().size())};
    return ai::odds(seen(), kEffort, random);
}

void Engine::require_game() const {
    if (!running_) {
        throw BadInput("no game is running; send newgame");
    }
}

const Engine::RunningGame& Engine::running() const {
    require_game();
    return *running_;
}

void Engine::remember(const std::string& name, ai::Memory memory) {
    std::erase_if(opponents_, [&](const Opponent& known) { return known.name == name; });
    if (opponents_.size() == kMaxOpponents) {
        opponents_.erase(opponents_.begin());
    }
    opponents_.push_back({name, std::move(memory)});
}

}  // namespace seabattle::cli
