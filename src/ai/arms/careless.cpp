#include "ai/arms/careless.hpp"

#include "ai/deductions.hpp"

namespace seabattle::ai {
namespace {

/// It puts Captain midway between its neighbours.
constexpr int kCaptainsGlances = 2;

/// Largest ship first.
std::vector<Weapon> loaded(const Arms& arms) {
    std::vector<Weapon> weapons;
    for (const Weapon weapon : kWeaponWords.values()) {
        if (arms.charges[weapon] > 0) {
            weapons.insert(weapons.begin(), weapon);
        }
    }
    return weapons;
}

/// Of so many strikes at random that reach the `open` cells, the one that covers most.
std::optional<Strike> widest_of(int glances, Weapon weapon, const Observation& seen,
                                const CellSet& open, Random& random) {
    std::vector<Strike> strikes = strikes_with(weapon, seen.rules());
    random.shuffle(strikes);
    std::optional<Strike> widest;
    std::ptrdiff_t most = 0;
    for (const Strike& strike : strikes) {
        const auto covered = std::ranges::count_if(seen.targets_of(strike),
                                                   [&](Cell cell) { return open.contains(cell); });
        if (covered > most) {
            most = covered;
            widest = strike;
        }
        if (covered > 0 && --glances == 0) {
            break;
        }
    }
    return widest;
}

}  // namespace

std::optional<Strike> strike_as_parrot(const Observation& seen, const Arms& arms, Random& random) {
    return random.below(5) == 0
               ? widest_of(1, random.pick(loaded(arms)), seen, seen.unshot(), random)
               : std::nullopt;
}

std::optional<Strike> strike_as_cadet(const Observation& seen, const Arms& arms, Random& random) {
    return widest_of(1, random.pick(loaded(arms)), seen, seen.unmarked(), random);
}

std::optional<Strike> strike_as_sailor(const Observation& seen, const Arms& arms, Random& random) {
    const Deductions known = deduce(seen);
    return known.has_clues() || random.below(2) == 0
               ? std::nullopt
               : widest_of(1, random.pick(loaded(arms)), seen, known.open, random);
}

std::optional<Strike> strike_as_captain(const Observation& seen, const Arms& arms, Random& random) {
    const Deductions known = deduce(seen);
    return known.has_clues()
               ? std::nullopt
               : widest_of(kCaptainsGlances, loaded(arms).front(), seen, known.open, random);
}

}  // namespace seabattle::ai
