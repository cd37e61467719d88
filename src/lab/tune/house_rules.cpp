#include "lab/tune/house_rules.hpp"

#include <algorithm>
#include <functional>

#include "rules/placement.hpp"

namespace seabattle::tune {
namespace {

int between(int least, int most, Random& random) {
    return least + random.below(most - least + 1);
}

std::vector<Length> some_fleet(int ships, Hull hull, Random& random) {
    const int shortest = random.pick(std::array{1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3});
    const int longest = hull == Hull::bent ? random.pick(std::array{4, 4, 4, 5})
                                           : random.pick(std::array{3, 4, 4, 4, 5, 5, 5, 6});
    std::vector<Length> fleet{Length{shortest}, Length{longest}};
    const bool mostly_small = random.below(2) == 0;
    while (std::ssize(fleet) < ships) {
        const int decks = between(shortest, std::max(longest - 1, shortest), random);
        fleet.emplace_back(mostly_small ? std::min(decks, between(shortest, longest, random))
                                        : decks);
    }
    fleet.erase(fleet.begin() + ships, fleet.end());
    std::ranges::sort(fleet, std::greater{});
    return fleet;
}

CellSet some_islands(BoardSize size, Random& random) {
    const CellSet board = CellSet::whole(size);
    CellSet land;
    for (int islands = between(1, 4, random); islands > 0; --islands) {
        CellSet island{random.pick(board)};
        for (int cells = random.below(size.area() / 14); cells > 0; --cells) {
            island.insert(random.pick((island.with_sides() & board) - island));
        }
        land |= island;
    }
    return land;
}

/// Neither a nearly empty sea, nor one much fuller than the classic fleet makes a 9×9 board.
bool is_playable(const Rules& rules) {
    const double sea = rules.sea().size();
    const double filled = 2.0 *
                          (rules.decks() + 2 * rules.mines + static_cast<int>(rules.fleet.size())) /
                          (sea + rules.size.width + rules.size.height + 1);
    return rules.fleet.size() + static_cast<std::size_t>(rules.mines) <= Rules::kMaxShips &&
           filled > 0.25 && filled < (rules.touch == Touch::none ? 0.62 : 0.7) &&
           fit_of(rules) == Fit::fits;
}

}  // namespace

Rules house_rules(const Scale& scale, Random& random) {
    const auto one_in = [&](int cases) { return random.below(cases) == 0; };
    Rules rules;
    rules.touch = random.pick(std::array{Touch::none, Touch::corners, Touch::free});
    rules.sinking = one_in(8) ? Sinking::silent : one_in(3) ? Sinking::length : Sinking::cells;
    rules.turn = one_in(10) ? Turn::salvo : one_in(2) ? Turn::one : Turn::again;
    rules.miss = one_in(8) ? Miss::nearby : Miss::plain;
    rules.hull = one_in(12) ? Hull::bent : Hull::straight;
    rules.mines = one_in(10) ? between(1, 3, random) : 0;
    const bool has_land = one_in(7);
    do {
        const int width = between(scale.least_side, scale.most_side, random);
        rules.size = {width,
                      one_in(3) ? between(scale.least_side, scale.most_side, random) : width};
        rules.fleet =
            some_fleet(between(scale.least_ships, scale.most_ships, random), rules.hull, random);
        rules.land = has_land ? some_islands(rules.size, random) : CellSet{};
    } while (!is_playable(rules));
    return rules;
}

std::vector<Rules> held_out_rules() {
    constexpr std::size_t kCount = 20;
    Random random{derive(Seed{}, "held out")};
    std::vector<Rules> all;
    while (all.size() < kCount) {
        all.push_back(house_rules({}, random));
    }
    return all;
}

}  // namespace seabattle::tune
