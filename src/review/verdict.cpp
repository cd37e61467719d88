#include "review/verdict.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "ai/families.hpp"
#include "review/recognition.hpp"
#include "review/trial.hpp"
#include "rules/placement.hpp"

namespace seabattle::review {
namespace {

/// What the trials against one fleet, or against random ones, have shown.
struct Findings {
    Estimate shots;
    /// For each ship, in the fleet's order, the sum of the shots fired before it was first hit.
    std::vector<double> time_hidden;
    /// The sum of the cells that the longer ships left to the one-deckers.
    double room = 0;

    void add(const Fleet& fleet, const TrialGame& game) {
        const Observation& seen = game.seen();
        shots.add(game.shots());
        room += ai::room_for_boats(seen.rules(), fleet).size();
        time_hidden.resize(fleet.ships().size());
        for (std::size_t index = 0; index < time_hidden.size(); ++index) {
            const auto first_hit = std::ranges::find_if(seen.shots(), [&](const Shot& shot) {
                return fleet.ships()[index].covers(shot.cell);
            });
            time_hidden[index] += static_cast<double>(first_hit - seen.shots().begin());
        }
    }
};

/// The ship that is found furthest ahead of the random ships of its length, if any is ahead.
std::optional<Ship> most_exposed(const Fleet& fleet, const Findings& own, const Findings& usual) {
    const std::vector<Ship>& ships = fleet.ships();
    std::map<Length, double> usual_time;
    for (std::size_t index = 0; index < ships.size(); ++index) {
        const Length length = ships[index].length();
        usual_time[length] += usual.time_hidden[index] /
                              static_cast<double>(std::ranges::count(ships, length, &Ship::length));
    }
    std::optional<Ship> exposed;
    double longest_lead = 0;
    for (std::size_t index = 0; index < ships.size(); ++index) {
        const double lead = usual_time[ships[index].length()] - own.time_hidden[index];
        if (lead > longest_lead) {
            longest_lead = lead;
            exposed = ships[index];
        }
    }
    return exposed;
}

Advice advise(const Rules& rules, const Fleet& fleet, const Findings& own, const Findings& usual) {
    // Packing gains room only where ships keep each other at a distance.
    const bool can_pack = rules.touch != Touch::free && rules.miss == Miss::plain &&
                          rules.fleet.back() == Length{1} && rules.fleet.front() != Length{1};
    constexpr double kAmpleRoom = 1.1;
    if (can_pack && own.room < kAmpleRoom * usual.room) {
        return {Advice::Kind::make_room};
    }
    const std::optional<Ship> exposed = most_exposed(fleet, own, usual);
    return {exposed ? Advice::Kind::move : Advice::Kind::keep, exposed};
}

}  // namespace

Cover cover_of(const Estimate& own, const Estimate& usual) {
    const double noise = 2 * std::sqrt(own.error() * own.error() + usual.error() * usual.error());
    if (std::abs(own.mean() - usual.mean()) <= noise) {
        return Cover::alike;
    }
    return own.mean() > usual.mean() ? Cover::better : Cover::worse;
}

int trial_games(const Rules& rules) {
    // A game costs about a census a cell, and a census costs by the ship and its shapes.
    constexpr int kBudget = 40'000;
    constexpr int kFewest = 6;
    constexpr int kMost = 60;
    const int cost = rules.size.area() * std::max(static_cast<int>(rules.fleet.size()), 8) *
                     (rules.hull == Hull::bent ? 3 : 1);
    return std::clamp(kBudget / cost, kFewest, kMost);
}

os::Steps<Verdict> judge_placement(Rules rules, Fleet fleet, int games, ai::Memory memory) {
    games = std::max(games, 2);
    Findings own;
    Findings usual;
    Random random{derive(Seed{}, "trial fleets")};
    for (int trial = 0; trial < 2 * games; ++trial) {
        const bool at_own = trial % 2 == 0;
        const Fleet target = at_own ? fleet : complete_fleet(rules, {}, random).value_or(fleet);
        const ai::Computer admiral{
            ai::Level::admiral, derive(Seed{}, "trial", static_cast<std::uint64_t>(trial)), memory};
        TrialGame game{admiral, target, Observation{rules}};
        while (game.step()) {
            co_yield static_cast<float>(trial) / static_cast<float>(2 * games);
        }
        (at_own ? own : usual).add(target, game);
    }
    Verdict verdict{games, own.shots, usual.shots};
    verdict.cover = cover_of(verdict.this_fleet, verdict.random_fleet);
    if (verdict.cover != Cover::better && recognise(rules, memory, fleet)) {
        verdict.advice = {Advice::Kind::change};
    } else if (verdict.cover != Cover::better) {
        verdict.advice = advise(rules, fleet, own, usual);
    }
    co_return verdict;
}

}  // namespace seabattle::review
