#include "rules/fleet_search.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace seabattle {
namespace {

/// First explains every deck that is known, the hardest first, and every `near` and echo. Then
/// packs the other ships in reading order: each free cell either starts a ship or stays water, and
/// a count of the room left cuts dead ends. The mines come last.
class Backtracker {
public:
    Backtracker(const Observation& seen, std::span<const Ship> fixed, Random& random)
        : seen_(seen), rules_(seen.rules()), random_(random), placed_(fixed.begin(), fixed.end()) {
        start_vacant_ = seen.unmarked() | seen.hits();
        start_hits_ = seen.hits() | seen.named();
        CellSet suspected = seen.open_nears().with_neighbours();
        for (const Echo& echo : echoes_) {
            suspected |= echo.cells;
        }
        for (const Length length : rules_.fleet) {
            ++left(length);
        }
        for (const Ship& ship : fixed) {
            --left(ship.length());
            start_vacant_ -= rules_.berth(ship.cells());
            start_hits_ -= ship.cells();
        }
        for (const Length length : distinct(rules_.fleet)) {
            for_each_ship_within(start_vacant_, length, rules_.hull, [&](const Ship& ship) {
                const CellSet cells = ship.cells();
                if (cells.meets(start_hits_ | suspected) && seen.admits(ship)) {
                    explanations_.push_back({ship, cells});
                }
            });
        }
    }

    /// One attempt, in a fresh random order.
    SearchResult run(int steps) {
        steps_left_ = steps;
        random_.shuffle(explanations_);
        if (explain(start_vacant_, start_hits_)) {
            return {Fleet{rules_, placed_, mines_}};
        }
        return {std::nullopt, steps_left_ > 0};
    }

private:
    struct Explanation {
        Ship ship;
        CellSet cells;
    };

    int& left(Length length) { return left_.at(static_cast<std::size_t>(length.decks())); }

    bool available(const Explanation& option, const CellSet& vacant) {
        return left(option.ship.length()) > 0 && vacant.includes(option.cells);
    }

    bool place(const Ship& ship, const CellSet& vacant, const CellSet& hits) {
        const CellSet cells = ship.cells();
        placed_.push_back(ship);
        --left(ship.length());
        if (explain(vacant - rules_.berth(cells), hits - cells)) {
            return true;
        }
        ++left(ship.length());
        placed_.pop_back();
        return false;
    }

    bool explain(const CellSet& vacant, const CellSet& hits) {
        if (hits.empty()) {
            const CellSet nears = seen_.open_nears().empty()
                                      ? CellSet{}
                                      : seen_.open_nears() - decks().with_neighbours();
            return nears.empty() ? explain_echoes(vacant) : explain_near(vacant, nears);
        }
        if (--steps_left_ <= 0 || decks_left() < hits.size() || !has_space(vacant)) {
            return false;
        }
        return cover(hardest(vacant, hits), vacant, hits);
    }

    /// The tightest first.
    bool explain_near(const CellSet& vacant, const CellSet& nears) {
        const auto round = [&](Cell shot) { return CellSet{shot}.with_neighbours() & vacant; };
        return cover_one_of(
            round(std::ranges::min(nears, {}, [&](Cell shot) { return round(shot).size(); })),
            vacant);
    }

    bool explain_echoes(const CellSet& vacant) {
        CellSet room = vacant;
        CellSet short_of_decks;
        for (const Echo& echo : echoes_) {
            const int missing = echo.decks - (decks() & echo.cells).size();
            if (missing < 0 || missing > (vacant & echo.cells).size()) {
                return false;
            }
            room -= missing == 0 ? echo.cells : CellSet{};
            short_of_decks = missing > 0 ? echo.cells : short_of_decks;
        }
        return short_of_decks.empty() ? pack(room) : cover_one_of(short_of_decks & room, room);
    }

    /// Each of the cells has a deck, or else is water for the rest of the search.
    bool cover_one_of(const CellSet& cells, CellSet vacant) {
        for (const Cell deck : cells) {
            steps_left_ -=
                1 + static_cast<int>(explanations_.size() / kOptionsPerStep / kOptionsPerStep);
            if (steps_left_ <= 0 || decks_left() == 0) {
                return false;
            }
            if (cover(deck, vacant, {})) {
                return true;
            }
            vacant.erase(deck);
        }
        return false;
    }

    bool cover(Cell deck, const CellSet& vacant, const CellSet& hits) {
        return std::ranges::any_of(explanations_, [&](const Explanation& option) {
            return option.cells.contains(deck) && available(option, vacant) &&
                   place(option.ship, vacant, hits);
        });
    }

    [[nodiscard]] CellSet decks() const {
        CellSet cells;
        for (const Ship& ship : placed_) {
            cells |= ship.cells();
        }
        return cells;
    }

    bool lay_mines(CellSet room, int count) {
        while (count > 0 && room.size() >= count && --steps_left_ > 0) {
            const Cell mine = random_.pick(room);
            if (lay_mines(room - rules_.berth({mine}), count - 1)) {
                mines_.insert(mine);
                return true;
            }
            room.erase(mine);
        }
        return count == 0;
    }

    Cell hardest(const CellSet& vacant, const CellSet& hits) {
        Grid<int> options;
        for (const Explanation& option : explanations_) {
            if (available(option, vacant)) {
                for (const Cell cell : option.cells& hits) {
                    ++options[cell];
                }
            }
        }
        steps_left_ -= static_cast<int>(explanations_.size() / kOptionsPerStep);
        return std::ranges::min(hits, {}, [&](Cell cell) { return options[cell]; });
    }

    bool pack(CellSet vacant) {
        if (placed_.size() == rules_.fleet.size()) {
            mines_ = seen_.mines();
            return lay_mines(seen_.mine_room() - rules_.berth(decks()),
                             rules_.mines - mines_.size());
        }
        vacant = usable(vacant);
        while (--steps_left_ > 0 && has_space(vacant)) {
            const Cell first = vacant.first();
            if (start_a_ship(first, vacant)) {
                return true;
            }
            vacant.erase(first);
        }
        return false;
    }

    bool start_a_ship(Cell first, const CellSet& vacant) {
        // Long ships first pack best; a random offset keeps the attempts different.
        const int skipped = random_.below(3) == 0 ? random_.below(Length::kMaxDecks) : 0;
        const Heading preferred = random_.pick(kHeadings);
        for (int tried = 0; tried < Length::kMaxDecks; ++tried) {
            const Length length{Length::kMaxDecks - (tried + skipped) % Length::kMaxDecks};
            if (left(length) == 0) {
                continue;
            }
            for (const Heading heading : {preferred, turned(preferred)}) {
                const Ship ship{first, length, heading};
                if (ship.heading() == heading && ship.lies_on(rules_.size) &&
                    vacant.includes(ship.cells()) && place(ship, vacant, {})) {
                    return true;
                }
            }
            if (rules_.hull == Hull::bent && start_a_bent_ship(first, length, vacant)) {
                return true;
            }
        }
        return false;
    }

    bool start_a_bent_ship(Cell first, Length length, const CellSet& vacant) {
        const auto forms = static_cast<int>(shapes_of(length, Hull::bent).size());
        const int offset = random_.below(forms);
        for (int tried = 0; tried < forms && steps_left_ > 0; ++tried) {
            const Ship ship = Ship::of_form(first, length, (tried + offset) % forms);
            if (ship.is_bent() && ship.lies_on(rules_.size) && vacant.includes(ship.cells()) &&
                place(ship, vacant, {})) {
                return true;
            }
        }
        return false;
    }

    /// The part of the room that the shortest ship left could reach; none if the longest is shut
    /// out.
    CellSet usable(const CellSet& vacant) {
        const auto wanted = [&](Length length) { return left(length) > 0; };
        if (coverable(vacant, *std::ranges::find_if(rules_.fleet, wanted), rules_.hull).empty()) {
            return {};
        }
        return coverable(vacant, *std::find_if(rules_.fleet.rbegin(), rules_.fleet.rend(), wanted),
                         rules_.hull);
    }

    int decks_left() {
        int total = 0;
        for (int decks = 1; decks <= Length::kMaxDecks; ++decks) {
            total += decks * left(Length{decks});
        }
        return total;
    }

    bool has_space(const CellSet& vacant) {
        const int decks = decks_left();
        if (vacant.size() < decks) {
            return false;
        }
        if (rules_.touch != Touch::none) {
            return true;
        }
        // Ships that may not touch own disjoint sets of grid points: 2 (L + 1) for L decks.
        const auto ships = static_cast<int>(rules_.fleet.size() - placed_.size());
        // A square of four decks saves one, and six decks can hold two squares.
        const int saved =
            rules_.hull == Hull::bent ? left(Length{4}) + left(Length{5}) + 2 * left(Length{6}) : 0;
        return grid_points(vacant) >= 2 * (decks + ships) - saved;
    }

    /// The corners of the cells, each counted once.
    static int grid_points(const CellSet& vacant) {
        // Corners are counted as the cells right of and below them. Those on the far edges of the
        // largest board have no such cell, and are added apart.
        const CellSet wide = vacant | vacant.moved({1, 0});
        int points = (wide | wide.moved({0, 1})).size();
        constexpr int kLast = BoardSize::kMaxSide - 1;
        const CellSet last_column = vacant - CellSet::whole({kLast, BoardSize::kMaxSide});
        const CellSet last_row = wide - CellSet::whole({BoardSize::kMaxSide, kLast});
        points += (last_column | last_column.moved({0, 1})).size() + last_row.size();
        return points + (vacant.contains({kLast, kLast}) ? 1 : 0);
    }

    static constexpr std::size_t kOptionsPerStep = 16;

    const Observation& seen_;
    const Rules& rules_;
    Random& random_;
    std::vector<Ship> placed_;
    std::vector<Echo> echoes_ = seen_.open_echoes();
    CellSet mines_;
    std::array<int, Length::kMaxDecks + 1> left_{};
    std::vector<Explanation> explanations_;
    CellSet start_vacant_;
    CellSet start_hits_;
    int steps_left_ = 0;
};

}  // namespace

SearchResult search_fleet(const Observation& seen, std::span<const Ship> fixed, Random& random,
                          SearchSteps limit) {
    // Short attempts escape a bad start; the last, long one can prove that there is no fleet.
    constexpr int kShortAttempt = 1'000;
    const int half = static_cast<int>(limit) / 2;
    Backtracker search{seen, fixed, random};
    for (int spent = 0; spent < half; spent += kShortAttempt) {
        if (SearchResult result = search.run(kShortAttempt);
            result.fleet || result.proved_impossible) {
            return result;
        }
    }
    return search.run(half);
}

}  // namespace seabattle
