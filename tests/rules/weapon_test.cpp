#include "rules/arms.hpp"
#include "rules/possibility.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {
namespace {

/// Strikes at one fleet, in the notation of files.
class Range {
public:
    explicit Range(std::string_view rules = "arsenal", std::string_view ships = kSomeFleet)
        : seen(parse_rules(rules)), fleet_(parse_fleet(ships, seen.rules())) {}

    std::string strike(std::string_view text) {
        const Findings findings = strike_at(fleet_, seen, parse_strike(text, seen.rules().size));
        seen.record_findings(findings);
        CHECK(parse_findings(to_string(findings), seen.rules().size) == findings);
        return to_string(findings).substr(text.size() + std::string_view{" finds "}.size());
    }
    void fire(std::string_view names) {
        for (const Cell cell : cells(names)) {
            seen.record({cell, answer_shot(seen.rules(), fleet_, seen.hits(), cell)});
        }
    }

    Observation seen;

private:
    Fleet fleet_;
};

TEST_CASE("each weapon strikes its pattern, less the cells that were fired at") {
    Range range;
    range.fire("C3 H6");
    CHECK(range.strike("radar C4") == "1");
    CHECK(range.strike("torpedo J6 left") ==
          "J6 miss, I6 miss, G6 miss, F6 miss, E6 miss, D6 miss, C6 sunk C6");
    CHECK(range.strike("bomber J1 down") == "J1 hit, J2 sunk J1-J2");
    CHECK(range.strike("broadside F4") == "F3 hit, E4 miss, F4 sunk F3-F4, G4 miss, F5 miss");
    CHECK(range.seen.plain_shots() == 2 + 1 + 1 + 2 + 2);
}

TEST_CASE("land stops a torpedo, a mine sets it off, and no weapon hears near") {
    constexpr std::string_view kRules = "size=6x6 fleet=3,2 land=C1 mines=1 miss=near arms=yes";
    constexpr std::string_view kFleet = "E1-E3 A5-B5 *B3";
    CHECK(Range{kRules, kFleet}.strike("torpedo A1 right") == "A1 miss, B1 miss");
    CHECK(Range{kRules, kFleet}.strike("torpedo A3 right") == "A3 miss, B3 mine");
    Range range{kRules, kFleet};
    CHECK(range.strike("bomber D2 down") == "D1 miss, D2 miss, D3 miss");
    CHECK(range.seen.unmarked().contains(at("E2")));
}

TEST_CASE("proven water follows from a radar's count") {
    Range empty;
    CHECK(empty.strike("radar H8") == "0");
    CHECK(empty.seen.proven_water() == cells("G7 H7 I7 G8 H8 I8 G9 H9 I9"));
    Range range{"size=6x6 fleet=2,1 touch=free arms=yes", "A1-B1 F6"};
    CHECK(range.strike("radar C2") == "1");
    range.fire("B1");
    CHECK(range.seen.proven_water() == cells("C1 D1 B2 C2 D2 B3 C3 D3"));
}

TEST_CASE("a weapon that is held until a third of the fleet is sunk has two charges") {
    Range range;
    range.strike("bomber H9 right");
    range.fire("H4 C6");
    CHECK(range.seen.charges_of(Weapon::radar) == 1);
    range.fire("E7");
    CHECK(range.seen.charges_of(Weapon::radar) == 2);
    CHECK(range.seen.charges_of(Weapon::torpedo) == 1);
    CHECK_THROWS_WITH(range.strike("bomber B9 right"), mentions("no charge left"));
}

TEST_CASE("a weapon is lost with the last ship of its class") {
    const Observation seen{parse_rules("size=7x7 fleet=5,4,2 arms=yes")};
    Range own{"size=7x7 fleet=5,4,2 arms=yes", "A1-E1 A3-D3 A5-B5"};
    CHECK(arms_of(seen, own.seen).charges == ByWeapon<int>{{0, 1, 0, 1}});
    own.fire("A3 B3 C3 D3 A5 B5");
    CHECK(arms_of(seen, own.seen).charges == ByWeapon<int>{{0, 0, 0, 1}});
    CHECK_THROWS_WITH(check_strike(seen, arms_of(seen, own.seen), {Weapon::torpedo, at("A1")}),
                      mentions("no ship afloat carries"));
}

TEST_CASE("rules, strikes and findings that cannot be are refused with the cause") {
    CHECK_THROWS_WITH(parse_rules("arms=yes turn=salvo"), mentions("every ship already fires"));
    CHECK_THROWS_WITH(parse_rules("arms=yes sunk=silent"), mentions("give a sinking away"));
    const auto [text, cause] = GENERATE(table<std::string, std::string>(
        {{"radar E5 finds 9", "no legal fleet"},
         {"radar A1 finds 5", "cannot find 5"},
         {"radar E5 finds many", "0 to 9"},
         {"radar E5", "does not say"},
         {"torpedo C3 right finds C3 hit", "from an edge"},
         {"torpedo A3 finds A3 hit", "a strike is like"},
         {"torpedo A3 right finds A3 miss", "in that order"},
         {"torpedo A3 right finds A3 hit, B3 miss", "in that order"},
         {"bomber B2 down finds B1 miss, B2 miss", "in that order"}}));
    Observation seen{parse_rules("arsenal")};
    const auto record = [&, words = text] {
        record_checked_findings(seen, parse_findings(words, seen.rules().size));
    };
    CHECK_THROWS_WITH(record(), mentions(cause));
    CHECK(seen == Observation{seen.rules()});
}

}  // namespace
}  // namespace seabattle::testing
