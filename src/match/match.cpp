#include "match/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "rules/bad_input.hpp"
#include "rules/fleet_search.hpp"
#include "rules/notation.hpp"

namespace seabattle {

Match::Match(const Rules& rules, Side first, BySide<std::optional<Fleet>> fleets)
    : fleets_(std::move(fleets)), seen_{Observation{rules}, Observation{rules}}, to_move_(first) {}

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
    Observation seen = seen_[to_move_];
    for (const Shot& shot : volley.shots) {
        if (!target && origin == Origin::fresh) {
            record_checked(seen, shot);
            continue;
        }
        const Answer truth =
            target ? answer_shot(rules(), *target, seen.hits(), shot.cell) : shot.answer;
        if (shot.answer != truth) {
            throw BadInput(fmt::format(R"({} was answered "{}", but the fleet says "{}")",
                                       to_string(shot.cell), to_string(shot.answer),
                                       to_string(truth)));
        }
        seen.record(shot);
    }
    seen_[to_move_] = std::move(seen);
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
