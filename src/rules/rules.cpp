#include "rules/rules.hpp"

#include <algorithm>

namespace seabattle {

std::vector<Length> lengths(std::initializer_list<int> decks) {
    return {decks.begin(), decks.end()};
}

int Rules::decks() const {
    int total = 0;
    for (const Length length : fleet) {
        total += length.decks();
    }
    return total;
}

Rules Rules::theirs() const {
    Rules single = *this;
    single.own.reset();
    single.land &= board();
    return single;
}

Rules Rules::mirrored() const {
    Rules other = *this;
    if (other.own) {
        std::swap(other.size, other.own->size);
        std::swap(other.fleet, other.own->fleet);
    }
    return other;
}

CellSet Rules::berth(const CellSet& cells) const {
    switch (touch) {
        case Touch::none: return cells.with_neighbours() & board();
        case Touch::corners: return cells.with_sides() & board();
        case Touch::free: break;
    }
    return cells;
}

Rules without_handicap(const Rules& rules) {
    return std::max(rules.theirs(), rules.ours(), [](const Rules& one, const Rules& other) {
        return std::pair{one.size.area(), one.decks()} <
               std::pair{other.size.area(), other.decks()};
    });
}

std::vector<Preset> presets() {
    const Rules western{.fleet = lengths({5, 4, 3, 3, 2}),
                        .touch = Touch::free,
                        .sinking = Sinking::length,
                        .turn = Turn::one};
    Rules salvo = western;
    salvo.turn = Turn::salvo;
    constexpr CellSet kIslands{{8, 1}, {4, 3}, {5, 3}, {3, 4}, {4, 4}, {5, 4},
                               {6, 4}, {4, 5}, {5, 5}, {0, 8}, {0, 9}, {1, 9}};
    return {
        {"classic", Rules{}},
        {"western", western},
        {"salvo", salvo},
        {"silent", Rules{.sinking = Sinking::silent}},
        {"quick", Rules{.size = {8, 8}, .fleet = lengths({4, 3, 3, 2, 2})}},
        {"kids", Rules{.size = {6, 6}, .fleet = lengths({3, 2, 2, 1})}},
        {"near", Rules{.miss = Miss::nearby}},
        {"bent", Rules{.hull = Hull::bent}},
        {"islands", Rules{.land = kIslands}},
        {"mines", Rules{.mines = 2}},
        {"arsenal", Rules{.arms = true}},
    };
}

std::optional<std::string_view> preset_name(const Rules& rules) {
    for (const Preset& preset : presets()) {
        if (preset.rules == rules) {
            return preset.name;
        }
    }
    return std::nullopt;
}

std::vector<Length> distinct(std::vector<Length> sorted) {
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    return sorted;
}

}  // namespace seabattle
