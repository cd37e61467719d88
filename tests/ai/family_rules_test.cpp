#include "support/family_rules.hpp"

#include <cmath>
#include <set>

#include "ai/odds.hpp"
#include "ai/simulation.hpp"
#include "rules/notation.hpp"
#include "rules/placement.hpp"
#include "rules/possibility.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {
namespace {

/// Every group of joined cells, found without the table of shapes.
std::vector<CellSet> groups_of(int decks, const Rules& rules) {
    std::vector<CellSet> groups;
    for (const CellSet& smaller :
         decks == 1 ? std::vector<CellSet>(1) : groups_of(decks - 1, rules)) {
        for (const Cell cell :
             (decks == 1 ? rules.sea() : smaller.with_sides() & rules.sea()) - smaller) {
            if (const CellSet group = smaller | CellSet{cell};
                std::ranges::count(groups, group) == 0) {
                groups.push_back(group);
            }
        }
    }
    return groups;
}

/// Every legal fleet once, with its mines.
class FleetList {
public:
    explicit FleetList(const Rules& rules) : rules_(rules) {
        for (const Length length : rules.fleet) {
            options_.push_back(groups_of(length.decks(), rules));
        }
        options_.resize(options_.size() + static_cast<std::size_t>(rules.mines),
                        groups_of(1, rules));
        add(0);
    }

    std::vector<Fleet> fleets;

private:
    void add(std::size_t from) {
        const std::size_t next = placed_.size();
        if (next == options_.size()) {
            CellSet mines;
            for (const Ship& mine : std::span{placed_}.subspan(rules_.fleet.size())) {
                mines |= mine.cells();
            }
            fleets.emplace_back(rules_, std::vector(placed_.begin(), placed_.end() - rules_.mines),
                                mines);
            return;
        }
        const bool twin_follows = next + 1 < options_.size() && next + 1 != rules_.fleet.size() &&
                                  options_[next + 1] == options_[next];
        for (std::size_t index = from; index < options_[next].size(); ++index) {
            if (const Ship ship = Ship::on(options_[next][index]);
                !find_clash(rules_, ship, placed_)) {
                placed_.push_back(ship);
                add(twin_follows ? index + 1 : 0);
                placed_.pop_back();
            }
        }
    }

    const Rules& rules_;
    std::vector<std::vector<CellSet>> options_;
    std::vector<Ship> placed_;
};

double widest_gap(const Grid<double>& chances, const std::vector<Fleet>& fleets) {
    Grid<double> gaps = chances;
    for (const Fleet& fleet : fleets) {
        for (const Cell cell : fleet.cells()) {
            gaps[cell] -= 1 / static_cast<double>(fleets.size());
        }
    }
    double gap = 0;
    for (const Cell cell : CellSet::whole(kLargestBoard)) {
        gap = std::max(gap, std::abs(gaps[cell]));
    }
    return gap;
}

/// A strike at random, if that weapon has a charge and a target.
bool try_a_weapon(Observation& seen, const Fleet& truth, std::vector<Fleet>& fleets,
                  Random& random) {
    const Weapon weapon = random.below(2) == 0 ? Weapon::radar : random.pick(kWeaponWords.values());
    const Strike strike = random.pick(strikes_with(weapon, seen.rules()));
    if (seen.charges_of(weapon) == 0 || seen.targets_of(strike).empty()) {
        return false;
    }
    if (weapon == Weapon::radar) {
        std::set<int> counts;
        for (const Fleet& fleet : fleets) {
            counts.insert(strike_at(fleet, seen, strike).decks);
        }
        REQUIRE(std::ranges::equal(possible_counts(seen, strike), counts));
    }
    const Findings findings = strike_at(truth, seen, strike);
    std::erase_if(fleets,
                  [&](const Fleet& fleet) { return strike_at(fleet, seen, strike) != findings; });
    seen.record_findings(findings);
    return true;
}

/// A shot, a strike or a naming at random. It drops the fleets that would have answered otherwise.
void learn_something(Observation& seen, const Fleet& truth, std::vector<Fleet>& fleets,
                     Random& random) {
    const Rules& rules = seen.rules();
    if (rules.arms && random.below(2) == 0 && try_a_weapon(seen, truth, fleets, random)) {
        return;
    }
    if (rules.mines > 0 && seen.unknown_decks() > 0 && random.below(5) == 0) {
        const Cell deck = random.pick(truth.cells() - seen.hits() - seen.named());
        std::erase_if(fleets, [&](const Fleet& fleet) { return !fleet.cells().contains(deck); });
        seen.record_naming(deck);
        return;
    }
    const Cell cell =
        random.pick(random.below(3) > 0 ? seen.unshot() : truth.cells() - seen.hits());
    const auto answer_of = [&](const Fleet& fleet) {
        return answer_shot(rules, fleet, seen.hits(), cell);
    };
    const std::vector<Answer> possible = possible_answers(seen, cell);
    std::vector<Answer> given;
    for (const Fleet& fleet : fleets) {
        if (const Answer answer = answer_of(fleet); std::ranges::count(given, answer) == 0) {
            given.push_back(answer);
        }
    }
    REQUIRE(std::ranges::is_permutation(possible, given));
    const Answer answer = answer_of(truth);
    std::erase_if(fleets, [&](const Fleet& fleet) { return answer_of(fleet) != answer; });
    seen.record({cell, answer});
}

TEST_CASE(
    "Under every pairing of rules, the odds and the possible answers are those of brute force",
    "[long]") {
    Random random{Seed{1}};
    for (const std::string& pairing : rule_pairings()) {
        const bool mined = pairing.find("mines") != std::string::npos;
        const Rules rules =
            parse_rules((mined ? "size=5x5 fleet=3,1 " : "size=5x5 fleet=4,2,1 ") + pairing);
        const std::vector<Fleet> all = FleetList{rules}.fleets;
        for (int game = 0; game < 3; ++game) {
            std::vector<Fleet> fleets = all;
            const Fleet truth = random.pick(fleets);
            for (Observation seen{rules}; !seen.all_sunk();) {
                learn_something(seen, truth, fleets, random);
                INFO(to_string(rules) << ": " << shots_text(seen.shots()));
                const ai::Census census = ai::take_census(seen, ai::kOddsEffort, random);
                REQUIRE(census.exact);
                REQUIRE(census.fleets == static_cast<double>(fleets.size()));
                REQUIRE(widest_gap(ai::odds(seen, census), fleets) < 1e-9);
                REQUIRE(seen.after(seen.answers()) == seen);
            }
        }
    }
}

TEST_CASE("Under every pairing of rules, sampled odds and counts average to the exact ones",
          "[long]") {
    Random random{Seed{2}};
    for (const std::string& pairing : rule_pairings()) {
        const Rules rules = parse_rules("size=7x6 fleet=3,2,1,1 " + pairing);
        const Fleet truth = random_fleet(rules, random);
        Observation seen{rules};
        const Cell deck = truth.ships().front().first();
        for (const Cell cell : {random.pick(rules.sea() - truth.cells()), deck}) {
            seen.record({cell, answer_shot(rules, truth, seen.hits(), cell)});
        }
        if (rules.arms) {
            seen.record_findings(
                strike_at(truth, seen, {Weapon::radar, truth.ships().at(1).first()}));
        }
        const ai::Census exact = ai::take_census(seen, ai::Effort{5'000'000}, random);
        INFO(to_string(rules) << ": " << shots_text(seen.shots()));
        REQUIRE(exact.exact);
        constexpr int kRuns = 200;
        double fleets = 0;
        Grid<double> gaps = exact.decks();
        for (int run = 0; run < kRuns; ++run) {
            const ai::Census sampled = ai::take_census(seen, ai::Effort{40}, random);
            const Grid<double> decks = sampled.decks();
            fleets += sampled.fleets / kRuns;
            for (const Cell cell : rules.board()) {
                gaps[cell] -= decks[cell] * sampled.fleets / kRuns / exact.fleets;
            }
        }
        CHECK(fleets / exact.fleets == Approx(1).margin(0.04));
        CHECK(widest_gap(gaps, {}) < 0.04);
    }
}

TEST_CASE("Under every pairing of rules, each level places a legal fleet and sinks one", "[long]") {
    Random random{Seed{3}};
    for (const std::string& pairing : rule_pairings()) {
        const Rules rules = parse_rules("size=8x7 fleet=4,3,2,1 " + pairing);
        for (const ai::Level level : ai::kLevelWords.values()) {
            const ai::Computer computer{level, Seed{random.next()}};
            const Fleet fleet = computer.place(rules);
            INFO(to_string(rules) << ": " << to_string(fleet));
            CHECK(parse_fleet(to_string(fleet), rules) == fleet);
            CHECK(ai::sink(computer, rules, fleet).all_sunk());
        }
    }
}

TEST_CASE("From Sailor up, a near, a bent ship's hits and a named deck are followed") {
    const ai::Computer computer{
        GENERATE(ai::Level::sailor, ai::Level::captain, ai::Level::commodore, ai::Level::admiral)};
    const ai::Decision round = computer.decide(position("near", "E5 near"), 1);
    CHECK((round.state == ai::State::direction && round.reason.plan == ai::Reason::Plan::try_near));
    CHECK(round.workings.offered == CellSet{at("E5")}.with_neighbours() - CellSet{at("E5")});

    const ai::Decision bend =
        computer.decide(position("bent", "E5 hit, F5 hit, D5 miss, G5 miss"), 1);
    CHECK(bend.state == ai::State::destroy);
    CHECK(bend.workings.offered == CellSet{at("E4"), at("F4"), at("E6"), at("F6")});

    Observation seen = position("mines", "E5 hit");
    seen.record_naming(at("J10"));
    CHECK(computer.aim(seen, 1) == std::vector{at("J10")});
}

TEST_CASE("For a mine, Admiral gives away a ship that is found already, or else its longest") {
    const Rules rules = parse_rules("size=6x6 fleet=4,2,1 mines=1");
    const Fleet fleet = parse_fleet("A1-D1 A3-B3 F6 *D4", rules);
    Observation incoming{rules};
    CHECK(fleet.ships()[0].covers(
        ai::Computer{ai::Level::admiral}.name_decks(fleet, incoming, 1).at(0)));
    incoming.record(shot("A3 hit"));
    CHECK(ai::Computer{}.name_decks(fleet, incoming, 1) == std::vector{at("B3")});
    CHECK(ai::Computer{}.name_decks(fleet, incoming, 9).size() == 6);
}

}  // namespace
}  // namespace seabattle::testing
