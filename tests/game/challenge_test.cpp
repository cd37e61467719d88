#include "game/challenge.hpp"

#include "game/base32.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/random_rules.hpp"

namespace seabattle::testing {
namespace {

using game::CodeFault;
using Decoded = std::variant<game::Challenge, CodeFault>;

constexpr std::string_view kFirstCode = "1HSN5-D7174-GZWCN-BK8DV-6M6H9-EFGF";

game::Challenge first_challenge() {
    return {Rules{}, ai::Level::admiral, parse_fleet(kSomeFleet, Rules{}), 54};
}

}  // namespace

TEST_CASE("A code of version 1 means the same game for ever") {
    CHECK(game::decode(kFirstCode) == Decoded{first_challenge()});
    CHECK(game::encode(first_challenge()) == kFirstCode);
}

TEST_CASE("The levels that came later keep their codes too") {
    for (const auto& [level, code] :
         {std::pair{ai::Level::parrot, "79C6M-S6DDP-GM9WB-6Q5TV-2V9A0-JWSH"},
          {ai::Level::commodore, "ANWGR-A3M8X-VKEST-5EVGM-NRT50-YNQZ"}}) {
        game::Challenge challenge = first_challenge();
        challenge.level = level;
        CHECK(game::encode(challenge) == code);
        CHECK(game::decode(code) == Decoded{challenge});
    }
}

TEST_CASE("A code carries any rules, level and fleet") {
    Random random{Seed{1}};
    const auto levels = ai::kLevelWords.values();
    for (int round = 0; round < 40; ++round) {
        const Rules rules = any_rules(random, BoardSize::kMaxSide, 6);
        const game::Challenge challenge{
            rules, random.pick(levels), random_fleet(rules, random),
            round % 2 == 0 ? std::optional{rules.size.area()} : std::nullopt};
        CHECK(game::decode(game::encode(challenge)) == Decoded{challenge});
    }
}

TEST_CASE("The longest code has 52 characters") {
    const Rules rules{.size = kLargestBoard,
                      .fleet = std::vector<Length>(Rules::kMaxShips, Length{2}),
                      .touch = Touch::free};
    Random random{Seed{1}};
    std::string code =
        game::encode(game::Challenge{rules, ai::Level::cadet, random_fleet(rules, random), 225});
    std::erase(code, '-');
    CHECK(code.size() == 52);
}

TEST_CASE("A code survives the ways that people copy it") {
    for (const char* const typed :
         {"1hsn5d7174gzwcnbk8dv6m6h9efgf", " 1HSN5 D7174\r\nGZWCN\tBK8DV 6M6H9 EFGF.\n",
          "«lHSN5–D7I74—GZWCN\u00a0BK8DU-6M6H9-EFGF»", "ІНSN5-D7і74-GZWСN-Вк8DV-6М6н9-ЕFGF"}) {
        CHECK(game::decode(typed) == Decoded{first_challenge()});
    }
}

TEST_CASE("Every wrong, missing, doubled or swapped character is caught") {
    std::string code{kFirstCode};
    std::erase(code, '-');
    for (std::size_t place = 0; place < code.size(); ++place) {
        std::vector<std::string> typos{std::string{code}.erase(place, 1),
                                       std::string{code}.insert(place, 1, code[place]), code};
        std::swap(typos.back()[place], typos.back()[(place + 1) % code.size()]);
        for (const char wrong : std::string_view{"0123456789ABCDEFGHJKMNPQRSTVWXYZ"}) {
            typos.push_back(std::string{code}.replace(place, 1, 1, wrong));
        }
        std::erase(typos, code);
        CHECK(std::ranges::all_of(typos, [](const std::string& typo) {
            return game::decode(typo) == Decoded{CodeFault::mistyped};
        }));
    }
}

TEST_CASE("Each fault of a code is told apart") {
    CHECK(game::decode(" - ") == Decoded{CodeFault::empty});
    CHECK(game::decode("1HSN5?") == Decoded{CodeFault::bad_character});
    CHECK(game::decode("1HSN5\xff") == Decoded{CodeFault::bad_character});
    CHECK(game::decode(std::string(100'000, 'A')) == Decoded{CodeFault::mistyped});
    CHECK(game::decode(game::to_base32({false, true, false, true})) ==
          Decoded{CodeFault::newer_version});

    game::Challenge touching = first_challenge();
    touching.fleet = parse_fleet("A1-D1 A2-C2 A3-C3 A4-B4 A5-B5 A6-B6 A7 A8 A9 A10",
                                 Rules{.touch = Touch::free});
    CHECK(game::decode(game::encode(touching)) == Decoded{CodeFault::impossible});
}

TEST_CASE("Codes for fleets that differ by one boat look nothing alike") {
    game::Challenge other = first_challenge();
    other.fleet = parse_fleet("A1-D1 F1-H1 A3-A5 J1-J2 C3-D3 F3-F4 H4 C6 E7 J9", Rules{});
    const std::string code = game::encode(other);
    int alike = 0;
    for (std::size_t place = 0; place < code.size(); ++place) {
        alike += code[place] == kFirstCode[place] && code[place] != '-' ? 1 : 0;
    }
    CHECK(alike < 6);
}

}  // namespace seabattle::testing
