#include "ai/admiral/admiral.hpp"

#include "ai/admiral/salvo.hpp"
#include "ai/admiral/trained.hpp"
#include "ai/admiral/whim.hpp"
#include "ai/simple_levels.hpp"

namespace seabattle::ai {
namespace {

/// A deck this likely is fired at without more thought.
constexpr double kNearCertain = 0.8;
/// Puts plain chances on about the scale of the network's scores.
constexpr double kWeightOfChance = 3;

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

}  // namespace

Admiral admiral_for(const Rules& rules, const Memory& memory) {
    return {Prejudice{rules, memory}, network_for(rules)};
}

Shortlist Admiral::shortlist(const Survey& survey) const {
    Shortlist list{{survey.candidates().begin(), CellSet::end()}};
    list.scores.reserve(list.cells.size());
    if (network == nullptr || survey.one_deck_left() || survey.best_chance() >= kNearCertain) {
        for (const Cell cell : list.cells) {
            const double share = survey.deck_chance(cell) / survey.best_chance();
            list.scores.push_back(static_cast<float>(kWeightOfChance * share));
        }
        return list;
    }
    const Picture picture = survey.picture();
    const Network::Thoughts thoughts = network->run(picture, instructions);
    for (std::size_t index = 0; index < picture.cells.size(); ++index) {
        if (survey.candidates().contains(picture.cells[index])) {
            list.scores.push_back(thoughts.outputs[index].front());
        }
    }
    return list;
}

std::vector<Cell> Admiral::aim(const Observation& seen, int count, Random& random) const {
    Outlook outlook = outlook_of(*this, seen, random);
    if (outlook.live.empty()) {
        return aim_as_captain(seen, count, random);
    }
    std::vector<Cell> cells;
    while (std::ssize(cells) < count && !outlook.live.empty()) {
        const Survey survey{seen, outlook};
        const Shortlist list = shortlist(survey);
        const bool free = cells.empty() && survey.best_chance() < kNearCertain;
        const Whim whim = free ? whim_for(seen, outlook.stance.state) : Whim{};
        cells.push_back(list.cells[draw_index(whim.chances(list.scores), random)]);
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
