#include "ai/memory.hpp"

#include "ai/admiral/admiral.hpp"
#include "ai/admiral/credit.hpp"
#include "ai/games.hpp"
#include "ai/simulation.hpp"
#include "rules/placement.hpp"
#include "support/catch.hpp"

namespace seabattle::testing {
namespace {

void add_games(ai::Memory& memory, int games, const ai::Encounter& game) {
    for (int added = 0; added < games; ++added) {
        memory.add(game);
    }
}

/// Games that Admiral finished in `shots` shots.
ai::Memory with_sinkings(ai::Memory memory, int games, int shots, const Rules& rules = {}) {
    add_games(memory, games, {.rules = rules, .own_needed = shots});
    return memory;
}

ai::Credit credit_of(const ai::Memory& memory) {
    return ai::shooting_credit({}, memory);
}

bool shoots_greedily(const ai::Memory& memory) {
    return ai::Admiral::against({}, memory).policy.is_greedy();
}

TEST_CASE("A pace is the shots fired once the fleet is sunk, and nothing before the first") {
    CHECK_FALSE(ai::projected_shots(position("kids", "")));
    CHECK(ai::projected_shots(position("fleet=2", "E5 miss, A1 hit, A2 sunk A1-A2")) == 3);
}

TEST_CASE("A pace counts half of the water for a last one-decker") {
    // Of the 20 open cells, 19 are water.
    CHECK(ai::projected_shots(position("size=5x5 fleet=1,1", "A1 sunk A1, E5 miss")) == 2 + 1 + 9);
}

TEST_CASE("The pace of a game cut short is near the shots that it would have taken") {
    const Rules rules = parse_rules(GENERATE("classic", "western", "quick"));
    const double ratio = mean_of(100, [&](Seed seed) {
        Random random{seed};
        const Observation seen =
            ai::sink({ai::Level::captain, seed}, rules, random_fleet(rules, random));
        const std::size_t shots = seen.shots().size();
        const std::size_t cut =
            std::min(shots, static_cast<std::size_t>(rules.size.area() * 2 / 5));
        return ai::projected_shots(seen.after(cut)).value() / static_cast<double>(shots);
    });
    CAPTURE(to_string(rules));
    CHECK(ratio == Approx(1).margin(0.1));
}

TEST_CASE("A remembered game has the opponent's shots, and each side's own pace") {
    const ai::Encounter game = ai::Encounter::from(position("fleet=1", "B2 miss, A1 sunk A1"),
                                                   position("fleet=1", "C3 sunk C3"), std::nullopt);
    CHECK(game == ai::Encounter{parse_rules("fleet=1"), std::nullopt, {at("C3")}, 2, 1});
}

TEST_CASE("Gifts earn greedy play, and losses end it") {
    CHECK_FALSE(shoots_greedily({}));
    CHECK_FALSE(shoots_greedily(with_sinkings({}, 1, 52)));
    const ai::Memory gifts = with_sinkings({}, 30, 45);
    CHECK(shoots_greedily(gifts));
    CHECK(shoots_greedily(with_sinkings(gifts, 1, 70)));
    // However much was given, old gifts pay for only a few losses.
    CHECK_FALSE(shoots_greedily(with_sinkings(gifts, 10, 70)));
}

TEST_CASE("Par follows the game's value under any rules") {
    const Rules rules = parse_rules(
        GENERATE("classic", "western", "kids", "near", "size=12x9 fleet=5,3,3,2,1 touch=corners"));
    const double usual = mean_of(60, [&](Seed seed) {
        Random random{seed};
        return shots_to_sink({ai::Level::admiral, seed}, rules, random_fleet(rules, random));
    });
    CHECK(ai::value_of(rules) == Approx(1.03 * usual).epsilon(0.08));
    const auto credit_at = [&](double share) {
        const auto shots = static_cast<int>(share * ai::value_of(rules));
        return ai::shooting_credit(rules, with_sinkings({}, 10, shots, rules));
    };
    CHECK(credit_at(0.9).covers_risk());
    CHECK(credit_at(1).credence() == 1);
    CHECK_FALSE(credit_at(1.06).covers_risk());
}

TEST_CASE("Debt lowers credence, as far as none, and gifts restore it") {
    const double dented = credit_of(with_sinkings({}, 1, 66)).credence();
    CHECK((0 < dented && dented < 1));
    CHECK(credit_of(with_sinkings({}, 2, 66)).credence() < dented);
    const ai::Memory ruin = with_sinkings({}, 30, 80);
    CHECK(credit_of(ruin).credence() == 0);
    CHECK(credit_of(with_sinkings(ruin, 5, 40)).credence() == 1);
}

TEST_CASE("Paces under other rules earn no credit, and run up no debt") {
    const Rules kids = parse_rules("kids");
    CHECK_FALSE(credit_of(with_sinkings({}, 20, 15, kids)).covers_risk());
    CHECK(credit_of(with_sinkings({}, 20, 80, parse_rules("silent"))).credence() == 1);
}

TEST_CASE("Placing earns its own credit, from the opponent's pace") {
    const auto against = [](int shots) {
        ai::Memory memory;
        add_games(memory, 10, {.opponent_needed = shots});
        return memory;
    };
    CHECK(ai::placing_credit({}, against(75)).covers_risk());
    CHECK_FALSE(ai::placing_credit({}, against(50)).covers_risk());
    CHECK_FALSE(credit_of(against(75)).covers_risk());
    CHECK_FALSE(ai::placing_credit({}, with_sinkings({}, 10, 30)).covers_risk());
}

TEST_CASE("Games remembered without paces earn credit by the fleets that they showed") {
    ai::Memory memory;
    add_games(memory, 1, {Rules{}, parse_fleet(kSomeFleet, {})});
    CHECK_FALSE(shoots_greedily(memory));
    add_games(memory, 9, {Rules{}, parse_fleet(kSomeFleet, {})});
    CHECK(shoots_greedily(memory));
}

}  // namespace
}  // namespace seabattle::testing
