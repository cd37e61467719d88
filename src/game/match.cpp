#include "game/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/bad_input.hpp"
#include "rules/fleet_search.hpp"
#include "rules/notation.hpp"

namespace seabattle {
namespace {

void check_answer(const Observation& before, const Fleet& fleet, const Shot& shot) {
    const Answer truth = answer_shot(before.rules(), fleet, before.hits(), shot.cell);
    if (shot.answer != truth) {
        throw BadInput(fmt::format(R"({} was answered "{}", but the fleet says "{}")",
                                   to_string(shot.cell), to_string(shot.answer), to_string(truth)));
    }
}

}  // namespace

Match::Match(const Rules& rules, Side first, BySide<std::optional<Fleet>> fleets)
    : fleets_(std::move(fleets)), seen_{Observation{rules}, Observation{rules}}, to_move_(first) {}

Due Match::due() const {
    if (!winner()) {
        return called_.empty() ? Due{Due::Kind::call, to_move_, shots_due()}
                               : Due{Due::Kind::answer, other(to_move_), 0, called_};
    }
    for (const Side side : kBothSides) {
        if (!fleets_[side] && !revealed_[side]) {
            return {Due::Kind::reveal, side};
        }
    }
    return {};
}

void Match::apply(Side side, const Event& event) {
    const auto expect = [&](Due::Kind kind) {
        if (!due().is(kind, side)) {
            throw BadInput("that is not what the game is waiting for");
        }
    };
    if (const auto* const call = std::get_if<Called>(&event)) {
        expect(Due::Kind::call);
        accept(*call);
    } else if (const auto* const reply = std::get_if<Answered>(&event)) {
        expect(Due::Kind::answer);
        accept(*reply);
    } else if (const auto* const shown = std::get_if<Revealed>(&event)) {
        expect(Due::Kind::reveal);
        accept(*shown);
    } else {
        resign(side);
    }
}

void Match::accept(const Called& call) {
    if (fleets_[other(to_move_)]) {
        fire(call.cells);
        return;
    }
    // Whatever the answers will be, the cells must be fit to be missed.
    Volley misses{to_move_};
    for (const Cell cell : call.cells) {
        misses.shots.push_back({cell, Answer::miss()});
    }
    Match{*this}.replay(misses);
    called_ = call.cells;
}

void Match::accept(const Answered& reply) {
    if (reply.answers.size() != called_.size()) {
        throw BadInput(
            fmt::format("{} answers were given to {} shots", reply.answers.size(), called_.size()));
    }
    Volley volley{to_move_};
    for (const Answer& answer : reply.answers) {
        volley.shots.push_back({called_[volley.shots.size()], answer});
    }
    replay(volley);
    called_.clear();
}

void Match::accept(const Revealed& shown) {
    const Side owner = due().side;
    if (shown.fleet) {
        Observation seen{rules()};
        for (const Shot& shot : seen_[other(owner)].shots()) {
            check_answer(seen, *shown.fleet, shot);
            seen.record(shot);
        }
    }
    fleets_[owner] = shown.fleet;
    revealed_[owner] = true;
}

const Volley& Match::fire(std::span<const Cell> cells) {
    const std::optional<Fleet>& target = fleets_[other(to_move_)];
    if (!target) {
        throw BadInput("the fleet is not known, so its owner must answer");
    }
    Volley volley{to_move_};
    CellSet hits = seen_[to_move_].hits();
    for (const Cell cell : cells) {
        volley.shots.push_back({cell, answer_shot(rules(), *target, hits, cell)});
        hits |= target->cells() & CellSet{cell};
    }
    return record(volley);
}

const Volley& Match::record(const Volley& volley) {
    return take(volley, Origin::fresh);
}

const Volley& Match::replay(const Volley& volley) {
    return take(volley, Origin::stored);
}

const Volley& Match::take(const Volley& volley, Origin origin) {
    check_turn(volley);
    const std::optional<Fleet>& target = fleets_[other(to_move_)];
    // A shot that is refused changes nothing, so only a salvo needs a copy to go back to.
    std::optional<Observation> copy =
        volley.shots.size() > 1 ? std::optional{seen_[to_move_]} : std::nullopt;
    Observation& seen = copy ? *copy : seen_[to_move_];
    for (const Shot& shot : volley.shots) {
        if (!target && origin == Origin::fresh) {
            record_checked(seen, shot);
            continue;
        }
        if (target) {
            check_answer(seen, *target, shot);
        }
        seen.record(shot);
    }
    if (copy) {
        seen_[to_move_] = std::move(*copy);
    }
    if (rules().turn != Turn::again || !volley.shots.back().answer.struck()) {
        to_move_ = other(to_move_);
    }
    return log_.volleys.emplace_back(volley);
}

void Match::check_turn(const Volley& volley) const {
    if (winner()) {
        throw BadInput("the game is over");
    }
    if (volley.shooter != to_move_) {
        throw BadInput("it is the other side's turn");
    }
    if (volley.shots.empty() || std::ssize(volley.shots) > shots_due()) {
        throw BadInput(fmt::format("{} shots were fired in a turn that allows {}",
                                   volley.shots.size(), shots_due()));
    }
}

void Match::resign(Side side) {
    if (winner()) {
        throw BadInput("the game is over");
    }
    log_.resigned = side;
}

void Match::replay(const Log& log) {
    Match replayed = *this;
    for (const Volley& volley : log.volleys) {
        replayed.replay(volley);
    }
    if (log.resigned) {
        replayed.resign(*log.resigned);
    }
    *this = std::move(replayed);
}

std::optional<Side> Match::winner() const {
    if (log_.resigned) {
        return other(*log_.resigned);
    }
    for (const Side side : kBothSides) {
        if (seen_[side].all_sunk()) {
            return side;
        }
    }
    return std::nullopt;
}

int Match::shots_due() const {
    if (rules().turn != Turn::salvo) {
        return 1;
    }
    const Observation& damage = seen_[other(to_move_)];
    const std::optional<Fleet>& own = fleets_[to_move_];
    const int ships = own ? own->afloat(damage.hits()) : static_cast<int>(damage.afloat().size());
    return std::min(ships, seen_[to_move_].unshot().size());
}

}  // namespace seabattle
