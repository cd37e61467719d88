#pragma once

#include "game/game.hpp"
#include "game/record.hpp"
#include "rules/rules_notation.hpp"
#include "support/play_out.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {

inline constexpr std::string_view kTinyRules = "size=6x6 fleet=3,2,1";
inline constexpr std::string_view kTinyFleet = "A1-C1 E3-E4 A6";

/// Each word of `volleys` is a cell, or the cells of a salvo joined by "+".
inline void fire_all(game::Game& game, std::string_view volleys) {
    for (const std::string_view volley : split(volleys)) {
        std::vector<Cell> targets;
        for (const std::string_view name : split(volley, "+")) {
            targets.push_back(at(name));
        }
        game::fire(game, targets);
    }
}

/// Two people who have not fired yet; `home` starts.
inline game::Game tiny_game(std::string_view away_fleet = kTinyFleet,
                            std::string_view rules_text = kTinyRules) {
    const Rules rules = parse_rules(rules_text);
    return game::Game{
        {rules,
         Side::home,
         {{.fleet = parse_fleet(kTinyFleet, rules)}, {.fleet = parse_fleet(away_fleet, rules)}}}};
}

inline game::Record record_of(const game::Game& game) {
    game::Record record = game::begin_record("", game.secret_setup());
    record.log = game.log();
    return record;
}

/// A finished game between a person at `home`, who shoots like Cadet, and a computer.
inline game::Game game_against(ai::Level level, const Rules& rules, Seed seed = Seed{1}) {
    const ai::Computer person{ai::Level::cadet, derive(seed, "person")};
    game::Game game{
        {rules,
         Side::home,
         {{.fleet = person.place(rules.ours())}, game::contender_of({level, seed}, rules)}}};
    while (!game.winner()) {
        game::fire(game, person.aim(game.seen_by(Side::home), game.shots_due()));
        play_out(game);
    }
    return game;
}

}  // namespace seabattle::testing
