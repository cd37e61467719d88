#include "ai/admiral/place_features.hpp"

#include <algorithm>
#include <cstdlib>

#include "ai/layouts.hpp"

namespace seabattle::ai {
namespace {

/// In steps of a king, between the rectangles round them.
int distance_between(const Ship& one, const Ship& other) {
    return std::max({one.top_left().col - other.bottom_right().col,
                     other.top_left().col - one.bottom_right().col,
                     one.top_left().row - other.bottom_right().row,
                     other.top_left().row - one.bottom_right().row, 1});
}

/// The board with the ships placed so far.
class Anchorage {
public:
    Anchorage(const Rules& rules, std::span<const Ship> placed, std::span<const Ship> places)
        : rules_(rules), placed_(placed), next_(rules.fleet[placed.size()]), sea_(rules.sea()) {
        for (const Ship& ship : placed) {
            (ship.length() == next_ ? twins_ : longer_) |= ship.cells();
        }
        vacant_ = sea_ - rules.berth(twins_ | longer_);
        room_ = sea_ - rules.berth(longer_);
        usable_ = count_of(coverable(vacant_, rules.fleet.back(), Hull::straight));
        // So that the mean over the vacant cells is 1.
        const float share =
            count_of(vacant_) / static_cast<float>(std::ssize(places) * next_.decks());
        for (const Ship& place : places) {
            for (int deck = 0; deck < next_.decks(); ++deck) {
                cover_[place.deck(deck)] += share;
            }
        }
    }

    [[nodiscard]] Units features_of(const Ship& place) const {
        Units all{};
        auto* out = all.data();
        for (const Part& part : {by_coast(place), by_room(place), by_company(place)}) {
            out = std::ranges::copy(part, out).out;
        }
        return all;
    }

    [[nodiscard]] BoardFeatures features_of_board() const {
        const auto to_place = std::span{rules_.fleet}.subspan(placed_.size() + 1);
        const auto twins_left = static_cast<float>(std::ranges::count(to_place, next_));
        const float decks = count_of(twins_ | longer_);
        const auto ships = static_cast<float>(placed_.size());
        const float saved =
            3 * decks + 6 * ships - count_of((twins_ | longer_).with_neighbours() & sea_);
        return {
            1,
            2 * flag(next_.decks() == 1),
            2 * flag(next_.decks() == 2),
            2 * flag(next_.decks() == 3),
            static_cast<float>(next_.decks()) / 1.5F - 2,
            2 * flag(next_ == rules_.fleet.back()) - 0.6F,
            flag(next_.decks() == rules_.fleet.back().decks() + 1),
            2 * flag(placed_.empty()),
            2 * flag(to_place.empty()),
            3 * ships / static_cast<float>(rules_.fleet.size()) - 1.5F,
            squashed(twins_left) - 0.5F,
            squashed(count_of(twins_) / static_cast<float>(next_.decks())) - 0.5F,
            5 * count_of(vacant_) / count_of(sea_) - 3.5F,
            squashed(saved / (ships + 1) / 2) - 1,
            squashed(10 * count_of(rules_.land) / count_of(sea_)),
        };
    }

private:
    using Part = std::array<float, kUnits / 3>;

    [[nodiscard]] Part by_coast(const Ship& place) const {
        const BoardSize size = rules_.size;
        const Cell first = place.top_left();
        const Cell last = place.bottom_right();
        int side = std::min(first.row, size.height - 1 - last.row);
        int end = std::min(first.col, size.width - 1 - last.col);
        if (next_.decks() == 1 ? side > end : place.heading() == Heading::down) {
            std::swap(side, end);
        }
        const auto off_centre = [](int from, int to, int cells) {
            return static_cast<float>(std::abs(from + to + 1 - cells)) / static_cast<float>(cells);
        };
        float least = cover_[place.first()];
        float most = least;
        float mean = 0;
        for (int deck = 0; deck < next_.decks(); ++deck) {
            const float cover = cover_[place.deck(deck)];
            least = std::min(least, cover);
            most = std::max(most, cover);
            mean += cover / static_cast<float>(next_.decks());
        }
        const int box = (last.col - first.col + 1) * (last.row - first.row + 1);
        return {
            2 * flag(side == 0),
            2 * flag(side == 1),
            2 * flag(side == 2),
            2 * flag(end == 0),
            2 * flag(end == 1),
            2 * flag(end == 2),
            2 * flag(side + end == 0),
            2 * (off_centre(first.col, last.col, size.width) +
                 off_centre(first.row, last.row, size.height)) -
                2,
            squashed(3 * (least - 1)),
            squashed(3 * (most - 1)),
            squashed(3 * (mean - 1)),
            count_of(place.cells().with_neighbours() & rules_.land) / 2,
            2 * flag(place.is_bent()),
            2 * static_cast<float>(box - next_.decks()) / static_cast<float>(next_.decks()),
            1,
        };
    }

    [[nodiscard]] Part by_room(const Ship& place) const {
        const CellSet cells = place.cells();
        const CellSet sides = cells.with_sides() - cells;
        const CellSet near = cells.with_neighbours();
        const CellSet middle = near.with_neighbours();
        const CellSet ring = near - cells;
        const CellSet far = middle.with_neighbours() - middle;
        const auto decks = static_cast<float>(next_.decks());
        const float whole = 2 * decks + 6;
        const float spoilt = usable_ - count_of(coverable(vacant_ - rules_.berth(cells),
                                                          rules_.fleet.back(), Hull::straight));
        return {
            4 * count_of(ring & vacant_) / whole - 2.5F,
            4 * count_of(ring & room_) / whole - 2.5F,
            4 * count_of(ring & sea_) / whole - 3,
            4 * count_of(sides & vacant_) / (whole - 4) - 3,
            4 * count_of(sides & room_) / (whole - 4) - 3,
            4 * count_of((middle - near) & room_) / (whole + 8) - 2,
            4 * count_of(far & room_) / (whole + 16) - 1.5F,
            count_of((ring & sea_) - room_) / 2,
            squashed(spoilt / 3 - decks),
            squashed(spoilt - count_of(rules_.berth(cells) & vacant_)),
            2 * flag(!sides.meets(room_)),
            count_of(sides & (twins_ | longer_)),
            2 * flag(ring.meets(twins_ | longer_)),
            count_of(middle & longer_) / 2,
            flag(middle.meets(twins_)),
            flag(far.meets(twins_)),
        };
    }

    [[nodiscard]] Part by_company(const Ship& place) const {
        const auto span = static_cast<float>(rules_.size.width + rules_.size.height) / 2;
        struct Company {
            float nearest = 0;
            float mean = 0;
            float parallel = 0;
            float same_colour = 0;
            float in_line = 0;
        };
        const auto company_of = [&](bool twins) {
            Company sum{span};
            float count = 0;
            for (const Ship& ship : placed_) {
                if ((ship.length() == next_) == twins) {
                    const auto distance = static_cast<float>(distance_between(place, ship));
                    const Step apart{ship.first().col - place.first().col,
                                     ship.first().row - place.first().row};
                    sum.nearest = std::min(sum.nearest, distance);
                    sum.mean += distance;
                    sum.parallel += ship.heading() == place.heading() ? 1.0F : -1.0F;
                    sum.same_colour += (apart.cols + apart.rows) % 2 == 0 ? 1.0F : -1.0F;
                    sum.in_line += flag(apart.cols == 0 || apart.rows == 0);
                    ++count;
                }
            }
            return count == 0
                       ? Company{}
                       : Company{6 * sum.nearest / span - 2, 6 * sum.mean / count / span - 2.5F,
                                 sum.parallel / count, sum.same_colour / count, sum.in_line};
        };
        const Company twins = company_of(true);
        const Company longer = company_of(false);
        // Only a one-decker has a colour, and only a longer ship a heading.
        const float boat = flag(next_.decks() == 1);
        return {twins.nearest,
                twins.mean,
                (1 - boat) * twins.parallel,
                boat * twins.same_colour,
                boat * twins.in_line,
                longer.nearest,
                longer.mean,
                (1 - boat) * longer.parallel};
    }

    const Rules& rules_;
    std::span<const Ship> placed_;
    Length next_;
    CellSet sea_;
    /// The decks of the ships as long as the next, and of the rest.
    CellSet twins_;
    CellSet longer_;
    /// Where a deck may still lie, and where it could before the twins were placed.
    CellSet vacant_;
    CellSet room_;
    /// The vacant cells that the fleet's shortest ship could cover.
    float usable_ = 0;
    /// How many of the next ship's places cover each cell.
    Grid<float> cover_;
};

}  // namespace

NetworkInput place_features(const Rules& rules, Wariness wariness, std::span<const Ship> placed,
                            std::span<const Ship> places) {
    const Anchorage anchorage{rules, placed, places};
    NetworkInput input{.board = with_rules(anchorage.features_of_board(), rules, wariness)};
    input.features.reserve(places.size());
    for (const Ship& place : places) {
        input.features.push_back(anchorage.features_of(place));
    }
    return input;
}

}  // namespace seabattle::ai
