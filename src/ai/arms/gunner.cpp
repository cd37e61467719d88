#include "ai/arms/gunner.hpp"

#include <algorithm>

#include "ai/deductions.hpp"
#include "ai/portable_math.hpp"

namespace seabattle::ai {
namespace {

/// What a weapon is worth if it is kept, as a multiple of a strike now. The other side is taken to
/// sink ships as fast as this one, and to find each in proportion to its decks.
double gain_of_keeping(Weapon weapon, const Observation& seen, const Arms& arms) {
    /// Later patterns find fewer open cells.
    constexpr double kTwoLaterStrikes = 1.5;
    /// That the other side misses once while it sinks a ship, which leaves time to fire.
    constexpr double kWarning = 0.5;
    const int wait = seen.ships_until_ripe();
    if (wait == 0 || !rewards_waiting(weapon)) {
        return 0;
    }
    double decks = 0;
    for (const Weapon each : kWeaponWords.values()) {
        decks += carrier_decks(each) * arms.carriers[each];
    }
    const int longer = static_cast<int>(decks) - arms.carriers[Weapon::radar];
    const int carriers = arms.carriers[weapon];
    // Which ship is wounded is not public, but it is no one-decker.
    const double wounded = arms.wounded && weapon != Weapon::radar
                               ? 1.0 * carriers * carrier_decks(weapon) / longer
                               : 0;
    const double found = 1 - portable_exp(-wait * carrier_decks(weapon) / decks);
    double others_lost = 1;
    for (int ship = 1; ship < carriers; ++ship) {
        others_lost *= found;
    }
    const double lost_now = carriers == 1 ? wounded : 0;
    const double lost = others_lost * (wounded + (1 - wounded) * found);
    return (1 - lost) * kTwoLaterStrikes +
           (lost - lost_now) * (weapon == Weapon::radar ? 0 : kWarning);
}

}  // namespace

std::optional<Prospect> prospect_of(Weapon weapon, const Observation& seen, const Arms& arms,
                                    const StrikeWorth& worth, Random* dice) {
    constexpr double kAboutEqual = 0.15;
    if (arms.charges[weapon] <= 0 || seen.all_sunk()) {
        return std::nullopt;
    }
    std::optional<Prospect> best;
    double highest = 0;
    for (const Strike& strike : strikes_with(weapon, seen.rules())) {
        const double saved = worth.of(strike);
        const double score = saved + (dice != nullptr ? kAboutEqual * dice->fraction() : 0);
        if ((!best || score > highest) && !seen.targets_of(strike).empty()) {
            highest = score;
            best = {strike, saved, std::max(saved, 0.0) * gain_of_keeping(weapon, seen, arms)};
        }
    }
    return best;
}

bool Gunner::considers(Weapon weapon, const Observation& seen, const Arms& arms) const {
    if (arms.charges[weapon] <= 0) {
        return false;
    }
    if (patience * gain_of_keeping(weapon, seen, arms) >= 1) {
        return false;
    }
    // A ship that is found is sunk first, since its wreck may clear what the weapon would.
    const Deductions known = deduce(seen);
    const bool last_chance = patience > 0 && is_last_chance(weapon, arms);
    return last_chance || (known.wounded | known.named).empty();
}

std::optional<Prospect> Gunner::choose(const Observation& seen, const Arms& arms,
                                       const StrikeWorth& worth, Random* dice) const {
    // Less than this may be the census's noise.
    constexpr double kLeastGain = 0.05;
    std::optional<Prospect> best;
    for (const Weapon weapon : kWeaponWords.values()) {
        std::optional<Prospect> prospect = considers(weapon, seen, arms)
                                               ? prospect_of(weapon, seen, arms, worth, dice)
                                               : std::nullopt;
        if (prospect) {
            prospect->if_kept *= patience;
            const bool pays = patience == 0 || prospect->gain() > kLeastGain;
            best = pays && (!best || prospect->gain() > best->gain()) ? prospect : best;
        }
    }
    return best;
}

std::optional<Strike> Gunner::operator()(const Observation& seen, const Arms& arms,
                                         Random& random) const {
    if (std::ranges::none_of(kWeaponWords.values(),
                             [&](Weapon weapon) { return considers(weapon, seen, arms); })) {
        return std::nullopt;
    }
    const StrikeWorth worth{seen, take_census(seen, Effort{300}, random)};
    const std::optional<Prospect> best = choose(seen, arms, worth, &random);
    return best ? std::optional{best->strike} : std::nullopt;
}

}  // namespace seabattle::ai
