#include "support/family_rules.hpp"

#include "review/review.hpp"
#include "review/verify.hpp"
#include "store/formats.hpp"
#include "support/catch.hpp"
#include "support/records.hpp"

namespace seabattle::testing {
namespace {

TEST_CASE("a game with weapons is stored whole, and a false count in it is refused") {
    const game::Record record = played(new_game(1, "arsenal", ai::Level::cadet));
    const std::string text = store::record_text(record);
    CHECK(store::parse_record(text) == record);
    Volley radar = *std::ranges::find_if(record.log.volleys(), &Volley::is_radar);
    const std::string told = answers_text(radar);
    ++radar.decks;
    CHECK_THROWS_WITH(store::parse_record(replaced(text, told, answers_text(radar))),
                      mentions("but the fleet has"));
}

TEST_CASE("a game under every rule is stored, verified and reviewed") {
    // Under miss=near most mines lie in water that nobody need fire at.
    game::Record record;
    const auto names = [](const Volley& volley) { return !volley.named.empty(); };
    for (std::uint64_t seed = 0; seed < 20 && std::ranges::none_of(record.log.volleys(), names);
         ++seed) {
        record = played(new_game(seed, kEveryRule, ai::Level::admiral));
    }
    const std::string text = store::record_text(record);
    REQUIRE(text.find("; names ") != std::string::npos);
    CHECK(text.find("\"version\": 3") != std::string::npos);
    CHECK(store::parse_record(text) == record);
    CHECK(review::verify(record).result != review::Verification::Result::fails);
    const game::Game game{record.setup, record.log};
    CHECK(review::review_game(game).finish().shots.size() ==
          game.seen_by(Side::home).shots().size() + game.seen_by(Side::away).shots().size());

    // A mine that has not gone off is sealed too.
    game::Record moved = resigned(new_game(3, "size=9x9 fleet=1 mines=1"));
    const Fleet fleet = moved.setup.sides.away.fleet.value();
    const Rules& rules = moved.setup.rules;
    moved.setup.sides.away.fleet.emplace(
        rules, fleet.ships(),
        CellSet{(rules.sea() - rules.berth(fleet.cells()) - fleet.mines()).first()});
    CHECK(review::verify(moved).result == review::Verification::Result::fails);
}

}  // namespace
}  // namespace seabattle::testing
