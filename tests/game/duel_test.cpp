#include "game/duel.hpp"

#include "base/name.hpp"
#include "base/utf8.hpp"
#include "game/game.hpp"
#include "rules/placement.hpp"
#include "rules/rules_notation.hpp"
#include "support/catch.hpp"
#include "support/longest_duel.hpp"

namespace seabattle::game {
namespace {

using testing::longest_duel;
using DecodedDuel = std::variant<Duel, CodeFault>;

TEST_CASE("The longest classic duel, with its rematch, fits in 400 characters under any name") {
    Random random{Seed{1}};
    for (const char32_t letter : {U'z', U'é', U'ї', U'ँ', U'海', U'🚢', U'\U0010fffd'}) {
        std::string name;
        for (std::size_t count = 0; count < kMaxNameCharacters; ++count) {
            name += to_utf8(letter);
        }
        const Duel duel = longest_duel(Rules{}, name, random);
        CHECK(encode(duel).size() <= 391);
        CHECK(decode_duel(encode(duel)) == DecodedDuel{duel});
        CHECK((letter > U'ї' || duel.opener.name == name));
    }
}

TEST_CASE("A duel comes back from its code at every stage, and both sides have one game") {
    Random random{Seed{2}};
    for (const char* const text :
         {"kids", "western", "silent", "size=15x15 fleet=6,5,4,3,2,1,1 turn=one"}) {
        const Duel duel = longest_duel(parse_rules(text), "Оля", random);
        for (const auto stage :
             {Duel::Stage::invitation, Duel::Stage::answer, Duel::Stage::result}) {
            CHECK(duel.at(stage).stage() == stage);
            CHECK(decode_duel(encode(duel.at(stage))) == DecodedDuel{duel.at(stage)});
        }
        const Record opener = record_of(duel, Side::home);
        const Record answerer = record_of(duel, Side::away);
        CHECK(opener.id == answerer.id);
        CHECK(opener.setup.first == other(answerer.setup.first));
        CHECK(opener.log.volleys().size() == answerer.log.volleys().size());
        CHECK(winner_of(opener).value() == other(winner_of(answerer).value()));
        CHECK(wins_after(duel)[winner_of(opener).value()] ==
              duel.wins[winner_of(opener).value()] + 1);
    }
}

TEST_CASE("A duel's code that is cut anywhere is refused, and is no challenge") {
    Random random{Seed{3}};
    const std::string code = encode(longest_duel(parse_rules("kids"), "Ann", random));
    for (std::size_t length = 1; length < code.size(); ++length) {
        CHECK(decode_duel(code.substr(0, length)) == DecodedDuel{CodeFault::mistyped});
    }
    CHECK(std::get<CodeFault>(decode(code)) == CodeFault::impossible);
    CHECK(decode_duel(encode(longest_duel(parse_rules("salvo"), "", random))) ==
          DecodedDuel{CodeFault::impossible});
}

TEST_CASE("Shots that run out are a resignation, and a rematch changes who fires first") {
    Random random{Seed{4}};
    Duel duel = longest_duel(parse_rules("kids"), "Ann", random);
    const Side quitter = GENERATE(Side::home, Side::away);
    (quitter == Side::home ? duel.opener : duel.answerer.value()).shots.resize(2);
    CHECK(record_of(duel, Side::home).log.resigned() == quitter);
    CHECK(rematch_of(duel, Side::home, duel.opener.fleet).first == other(duel.first));
    // Its opener is `home` in it, so the same word means the other player.
    const Duel turned = rematch_of(duel, Side::away, duel.opener.fleet);
    CHECK(turned.first == duel.first);
    CHECK(turned.wins.home == wins_after(duel).away);
}

}  // namespace
}  // namespace seabattle::game
