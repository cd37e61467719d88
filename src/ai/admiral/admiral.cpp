#include "ai/admiral/admiral.hpp"

#include <algorithm>

#include "ai/admiral/salvo.hpp"
#include "ai/simple_levels.hpp"

namespace seabattle::ai {
namespace {

// Written by `seabattle-tune train`.
constexpr Network kApartNetwork{{
#include "ai/admiral/weights/apart.inc"
}};
constexpr Network kSilentNetwork{{
#include "ai/admiral/weights/silent.inc"
}};
constexpr Network kTouchingNetwork{{
#include "ai/admiral/weights/touching.inc"
}};

constexpr std::size_t kOpeningShots = 10;
/// A deck this likely is fired at without more thought.
constexpr double kNearCertain = 0.8;
/// Puts plain chances on about the scale of the network's output.
constexpr double kWeightOfChance = 30;

/// Likes a cell by its chance alone, which is the first feature, a quarter to the unit.
constexpr Network kPlainNetwork = [] {
    Network network;
    network.weights[Network::kBypass] = static_cast<float>(kWeightOfChance / 4);
    return network;
}();

/// The sampler's dice are fixed while a ship is wounded, so that the state depends on nothing but
/// the answers.
Outlook outlook_of(const Admiral& admiral, const Observation& seen, Random& random) {
    Random fixed{Seed{seen.shots().size()}};
    Random* const dice = chart_of(seen).wounded.empty() ? &random : &fixed;
    // The opening is drawn too freely to need exact odds.
    const int samples =
        static_cast<int>(admiral.effort) / (seen.shots().size() < kOpeningShots ? 3 : 1);
    return {seen, admiral.prejudice,
            take_census(seen, Effort{samples}, *dice, admiral.instructions)};
}

/// How freely a shot is drawn.
struct Whim {
    double temperature = 0.05;
    /// It is heated until it is as hard to guess as one of this many cells.
    double variety = 1;
};

/// Early shots differ little in worth, and a fixed opening could be learned.
Whim whim_for(const Observation& seen, const Stance& stance, const Dilemma& dilemma) {
    constexpr double kWarm = 0.5;
    if (seen.shots().size() >= kOpeningShots || dilemma.best_chance >= kNearCertain) {
        return {};
    }
    if (stance.state != State::hunt) {
        return {kWarm};
    }
    // A small board has few good cells to choose among.
    const double scale = std::min(seen.rules().size.area() / 100.0, 1.0);
    if (seen.shots().empty()) {
        return {kWarm, 20 * scale * scale};
    }
    // A chase leaves little choice, so the shot after one has to make up for it.
    const bool after_chase = std::ssize(seen.wrecks()) < seen.hits().size();
    return {kWarm, (after_chase ? 15 : 3) * scale * scale};
}

std::size_t choose(std::span<const float> scores, Whim whim, Random& random) {
    constexpr double kHottest = 20;
    for (double temperature = whim.temperature;; temperature *= 1.15) {
        const std::vector<double> chances = softmax(scores, temperature);
        double coincidence = 0;
        for (const double chance : chances) {
            coincidence += chance * chance;
        }
        if (coincidence * whim.variety <= 1.001 || temperature > kHottest) {
            return draw_index(chances, random);
        }
    }
}

}  // namespace

const Network& network_for(const Rules& rules) {
    // On boards and fleets that they have not met, the networks do worse than plain chance.
    const Rules classic;
    const bool western_fleet = rules.fleet == lengths({5, 4, 3, 3, 2});
    if (rules.size == classic.size && western_fleet && rules.touch == Touch::free) {
        return kTouchingNetwork;
    }
    if (rules.size != classic.size || rules.fleet != classic.fleet || rules.touch == Touch::free) {
        return kPlainNetwork;
    }
    return rules.sinking == Sinking::silent ? kSilentNetwork : kApartNetwork;
}

Admiral admiral_for(const Rules& rules, const Memory& memory) {
    return {Prejudice{rules, memory}, &network_for(rules)};
}

std::vector<float> Admiral::scores(const Observation& seen, const Dilemma& dilemma) const {
    const bool last_deck = seen.hits().size() + 1 == seen.rules().decks();
    if (!last_deck && dilemma.best_chance < kNearCertain) {
        return dilemma.scores(*network, instructions);
    }
    std::vector<float> by_chance(dilemma.chances.size());
    std::ranges::transform(dilemma.chances, by_chance.begin(), [&](double chance) {
        return static_cast<float>(kWeightOfChance * chance / dilemma.best_chance);
    });
    return by_chance;
}

std::vector<Cell> Admiral::aim(const Observation& seen, int count, Random& random) const {
    Outlook outlook = outlook_of(*this, seen, random);
    if (outlook.live.empty()) {
        return aim_as_captain(seen, count, random);
    }
    std::vector<Cell> cells;
    while (std::ssize(cells) < count && !outlook.live.empty()) {
        const Dilemma dilemma{Survey{seen, outlook}, outlook.stance};
        const Whim whim = cells.empty() ? whim_for(seen, outlook.stance, dilemma) : Whim{};
        cells.push_back(dilemma.cells[choose(scores(seen, dilemma), whim, random)]);
        if (std::ssize(cells) < count) {
            allow_for_shot(outlook, seen, cells.back());
        }
    }
    return cells;
}

State admiral_state(const Observation& seen) {
    if (chart_of(seen).wounded.empty()) {
        return State::hunt;
    }
    Random unused{Seed{}};
    const Outlook outlook = outlook_of(admiral_for(seen.rules(), {}), seen, unused);
    return outlook.live.empty() ? Automaton{seen}.state() : outlook.stance.state;
}

}  // namespace seabattle::ai
