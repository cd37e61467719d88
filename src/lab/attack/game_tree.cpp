#include "lab/attack/game_tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

#include "base/bad_input.hpp"
#include "rules/answer.hpp"

namespace seabattle::attack {
namespace {

void list_fleets(const Rules& rules, std::vector<Ship>& placed, const CellSet& vacant,
                 std::vector<Fleet>& fleets) {
    if (placed.size() == rules.fleet.size()) {
        fleets.emplace_back(rules, placed);
        if (fleets.size() > GameTree::kMostFleets) {
            throw BadInput(fmt::format("there are over {} fleets", GameTree::kMostFleets));
        }
        return;
    }
    for_each_ship_within(vacant, rules.fleet[placed.size()], rules.hull, [&](const Ship& ship) {
        // Ships of one length come in order, so that no fleet is listed twice.
        if (placed.empty() || placed.back().length() != ship.length() || placed.back() < ship) {
            placed.push_back(ship);
            list_fleets(rules, placed, vacant - rules.berth(ship.cells()), fleets);
            placed.pop_back();
        }
    });
}

}  // namespace

class GameTree::Builder {
public:
    using Fitting = std::vector<std::uint16_t>;

    Builder(const Rules& rules, GameTree& tree) : rules_(rules), tree_(tree) {}

    std::uint32_t position_of(const Fitting& fitting, const CellSet& hits) {
        const Key key{fitting, {hits.begin(), CellSet::end()}};
        if (const auto known = known_.find(key); known != known_.end()) {
            return known->second;
        }
        Position position = explore(fitting, hits);
        if (known_.size() == kMostPositions) {
            throw BadInput(fmt::format("there are over {} positions", kMostPositions));
        }
        tree_.positions_.push_back(std::move(position));
        return known_[key] = static_cast<std::uint32_t>(tree_.positions_.size() - 1);
    }

private:
    using Key = std::pair<Fitting, std::vector<Cell>>;

    Position explore(const Fitting& fitting, const CellSet& hits) {
        CellSet certain = rules_.sea() - hits;
        CellSet possible;
        for (const std::size_t fleet : fitting) {
            certain &= tree_.fleets_[fleet].cells();
            possible |= tree_.fleets_[fleet].cells() - hits;
        }
        if (certain == possible) {
            return {{}, fitting, certain.size()};
        }
        Position position;
        // A certain deck must be hit some time, and its answer is worth most now.
        for (const Cell cell : certain.empty() ? rules_.sea() - hits : certain) {
            if (Shot shot = shoot(cell, fitting, hits, certain.contains(cell)); !shot.empty()) {
                position.shots.push_back(std::move(shot));
            }
        }
        return position;
    }

    /// Empty if it would neither hit nor tell anything.
    Shot shoot(Cell cell, const Fitting& fitting, const CellSet& hits, bool certain) {
        std::vector<std::pair<Answer, Fitting>> answers;
        for (const std::uint16_t fleet : fitting) {
            const Answer answer = answer_shot(rules_, tree_.fleets_[fleet], hits, cell);
            const auto same =
                std::ranges::find(answers, answer, &std::pair<Answer, Fitting>::first);
            (same == answers.end() ? answers.emplace_back(answer, Fitting{}) : *same)
                .second.push_back(fleet);
        }
        Shot shot;
        for (const auto& [answer, left] : answers) {
            if (certain || answers.size() > 1) {
                shot.push_back(position_of(left, answer.struck() ? hits | CellSet{cell} : hits));
            }
        }
        return shot;
    }

    const Rules& rules_;
    GameTree& tree_;
    std::map<Key, std::uint32_t> known_;
};

GameTree::GameTree(const Rules& rules) {
    if (rules.mines > 0 || rules.own) {
        throw BadInput("rules with mines or a handicap cannot be solved");
    }
    std::vector<Ship> placed;
    list_fleets(rules, placed, rules.sea(), fleets_);
    Builder::Fitting all(fleets_.size());
    std::iota(all.begin(), all.end(), std::uint16_t{0});
    Builder{rules, *this}.position_of(all, {});
}

GameTree::Reply GameTree::best_reply(std::span<const double> chances) const {
    struct Worked {
        double chance = 0;
        /// From here on, times that chance.
        double shots = std::numeric_limits<double>::max();
        const Shot* best = nullptr;
    };
    std::vector<Worked> worked(positions_.size());
    for (std::size_t index = 0; index < positions_.size(); ++index) {
        Worked& here = worked[index];
        for (const std::size_t fleet : positions_[index].fleets) {
            here.chance += chances[fleet];
            here.shots = here.chance * positions_[index].decks_left;
        }
        for (const Shot& shot : positions_[index].shots) {
            Worked then{0, 0, &shot};
            for (const std::size_t next : shot) {
                then.chance += worked[next].chance;
                then.shots += worked[next].chance + worked[next].shots;
            }
            here = then.shots < here.shots ? then : here;
        }
    }
    Reply reply{worked.back().shots, std::vector<int>(fleets_.size())};
    for (std::vector<std::pair<std::size_t, int>> ahead{{positions_.size() - 1, 0}};
         !ahead.empty();) {
        const auto [index, fired] = ahead.back();
        ahead.pop_back();
        for (const std::size_t fleet : positions_[index].fleets) {
            reply.costs[fleet] = fired + positions_[index].decks_left;
        }
        for (const std::size_t next :
             worked[index].best != nullptr ? *worked[index].best : Shot{}) {
            ahead.emplace_back(next, fired + 1);
        }
    }
    return reply;
}

// Multiplicative weights: the hider leans toward the fleets that the replies so far found late.
GameTree::Value GameTree::value(int rounds) const {
    const double rate = 1 / std::sqrt(rounds);
    std::vector<double> totals(fleets_.size());
    std::vector<double> chances(fleets_.size());
    std::vector<double> mean_chances(fleets_.size());
    for (int round = 0; round < rounds; ++round) {
        const double top = std::ranges::max(totals);
        std::ranges::transform(totals, chances.begin(),
                               [&](double total) { return std::exp(rate * (total - top)); });
        const double sum = std::accumulate(chances.begin(), chances.end(), 0.0);
        const Reply reply = best_reply(chances);
        for (std::size_t fleet = 0; fleet < totals.size(); ++fleet) {
            totals[fleet] += reply.costs[fleet];
            mean_chances[fleet] += chances[fleet] / sum / rounds;
        }
    }
    return {best_reply(mean_chances).shots, std::ranges::max(totals) / rounds};
}

}  // namespace seabattle::attack
