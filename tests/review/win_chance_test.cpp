#include "review/win_chance.hpp"

#include <numeric>

#include "ai/simulation.hpp"
#include "review/forecast.hpp"
#include "support/catch.hpp"
#include "support/random_rules.hpp"
#include "support/review_games.hpp"

namespace seabattle::testing {
namespace {

double mean_misses(const Observation& seen, ai::Level level = ai::Level::captain) {
    const std::vector<double> chances = review::forecast_misses(seen, {level});
    double mean = 0;
    for (std::size_t misses = 0; misses < chances.size(); ++misses) {
        mean += static_cast<double>(misses) * chances[misses];
    }
    return mean;
}

}  // namespace

TEST_CASE("a forecast's chances add up to one under any rules") {
    Random random{Seed{3}};
    for (int round = 0; round < 30; ++round) {
        const Observation seen{any_rules(random, BoardSize::kMaxSide, 20)};
        const auto chances = review::forecast_misses(seen, {random.pick(ai::kLevelWords.values())});
        CHECK(std::accumulate(chances.begin(), chances.end(), 0.0) == Approx(1));
    }
}

TEST_CASE("the forecast is near Captain's real misses, under presets and house rules") {
    for (const char* const name : {"classic", "western", "quick", "size=12x7 fleet=5,2,2,1"}) {
        constexpr int kGames = 30;
        const Rules rules = parse_rules(name);
        Random random{Seed{8}};
        double misses = 0;
        for (int game = 0; game < kGames; ++game) {
            const ai::Computer captain{ai::Level::captain, Seed{random.next()}};
            misses += ai::sink(captain, rules, random_fleet(rules, random)).misses().size();
        }
        CAPTURE(name);
        CHECK(mean_misses(Observation{rules}) == Approx(misses / kGames).epsilon(0.2));
    }
}

TEST_CASE("Parrot's forecast counts proven water, and is exact") {
    // Each of the 20 cells of water comes before the later of the two decks two times in three.
    const Observation seen = position("size=5x5 fleet=3,2", "B2 hit, C2 hit, D2 sunk B2-D2");
    CHECK(review::forecast_misses(seen, {ai::Level::parrot}).size() == 21);
    CHECK(mean_misses(seen, ai::Level::parrot) == Approx(20.0 * 2 / 3));
    CHECK(mean_misses(Observation{Rules{}}, ai::Level::parrot) == Approx(80.0 * 20 / 21));
}

TEST_CASE("between equals the first move is a small advantage, whichever side has it") {
    for (const Preset& preset : presets()) {
        review::Standing standing{{Observation{preset.rules}, Observation{preset.rules}}};
        const double first = review::home_chance(standing);
        standing.to_move = Side::away;
        CAPTURE(preset.name);
        CHECK(first > 0.5);
        CHECK(first < 0.65);
        CHECK(review::home_chance(standing) == Approx(1 - first));
    }
}

TEST_CASE("a person's chance at the start falls with the opponent's rank") {
    double previous = 1;
    for (const ai::Level level : ai::kLevelWords.values()) {
        const double chance =
            review::home_chance({{Observation{Rules{}}, Observation{Rules{}}}, {{}, level}});
        CHECK(chance < previous);
        previous = chance;
    }
}

TEST_CASE("the side with one sure shot left is all but certain to win, under every kind of turn") {
    for (const std::string turn : {"again", "one", "salvo"}) {
        const std::string rules = "size=8x8 fleet=3,2 turn=" + turn;
        const review::Standing standing{
            {position(rules, "H8 hit, H7 sunk H7-H8, A1 hit, B1 hit"), position(rules, "")}};
        CHECK(review::home_chance(standing) > 0.95);
    }
}

}  // namespace seabattle::testing
