#include "game/scenario.hpp"

#include <utility>

#include "rules/fleet_search.hpp"

namespace seabattle::game {
namespace {

Entrant entrant_of(const Contender& contender) {
    const auto* const program = std::get_if<Program>(&contender.who);
    return {.level = contender.level(),
            .on_paper = !contender.fleet,
            .program = program != nullptr ? std::optional{*program} : std::nullopt};
}

/// Gives `away` another fleet that answers the log alike, if a quick search finds one.
void hide_afresh(Setup& setup, const Log& log, Seed seed) {
    // With silent sinkings, another fleet might have had too few ships afloat for its salvos.
    if (setup.rules.turn == Turn::salvo && setup.rules.sinking == Sinking::silent) {
        return;
    }
    Random random{seed};
    const Game game{setup, log};
    if (auto found = search_fleet(game.seen_by(Side::home), {}, random, kQuickSearch).fleet) {
        setup.sides.away.fleet = std::move(found);
    }
}

}  // namespace

Scenario Scenario::rematch(const Setup& setup, std::optional<std::string> rival) {
    return {.rules = setup.rules,
            .entrants = {entrant_of(setup.sides.home), entrant_of(setup.sides.away)},
            .rival = std::move(rival)};
}

Scenario Scenario::practice(const Game& position, std::vector<EngineTerm> engines) {
    Scenario scenario = rematch(position.secret_setup());
    scenario.purpose = Purpose::practice;
    scenario.opening = {position.secret_setup(), position.log(), std::move(engines)};
    return scenario;
}

Scenario Scenario::solo(const Observation& position, std::optional<Fleet> fleet, Goal aim) {
    Opening start{{position.rules(), Side::home, {{Person{}}, {Nobody{}, std::move(fleet)}}}};
    for (const Shot& shot : position.shots()) {
        start.log.add(Volley{Side::home, {shot}});
    }
    return {.rules = position.rules(),
            .purpose = Purpose::practice,
            .opening = std::move(start),
            .goal = std::move(aim)};
}

Record prepare(const Scenario& scenario, std::string player, const ai::Memory& memory,
               SeedSource& seeds) {
    if (const std::optional<Opening>& opening = scenario.opening) {
        Record record = begin_record(std::move(player), opening->setup, {}, scenario.purpose);
        if (record.against<ai::Computer>()) {
            hide_afresh(record.setup, opening->log, seeds.draw("practice"));
        }
        record.engines = opening->engines;
        rewind(record, opening->log);
        return record;
    }
    Setup setup{scenario.rules};
    for (const Side side : kBothSides) {
        const Entrant& entrant = scenario.entrants[side];
        Contender& contender = setup.sides[side];
        contender.fleet = entrant.fleet;
        if (entrant.program) {
            contender.who = *entrant.program;
        } else if (entrant.level) {
            const bool remembers =
                entrant.level == ai::Level::admiral && scenario.purpose == Purpose::regular;
            contender.who = ai::Computer{*entrant.level, seeds.draw("computer"),
                                         remembers ? memory : ai::Memory{}};
            contender.fleet = contender.fleet ? contender.fleet
                                              : contender.computer().place(setup.rules_at(side));
        }
    }
    std::optional<Commitment> commitment;
    if (setup.sides.away.is<ai::Computer>()) {
        commitment = commit(scenario.rules, setup.sides.away, seeds);
    }
    Record record =
        begin_record(std::move(player), std::move(setup), std::move(commitment), scenario.purpose);
    record.rival = scenario.rival;
    record.shots_to_beat = scenario.shots_to_beat;
    return record;
}

void begin(Record& record, const Scenario& scenario, SeedSource& seeds) {
    record.started = time_now();
    if (scenario.opening) {
        return;
    }
    if (scenario.starter == Starter::by_turns) {
        record.setup.first = seeds.next_to_start();
    } else {
        record.setup.first = scenario.starter == Starter::player ? Side::home : Side::away;
        seeds.note_start(record.setup.first);
    }
}

}  // namespace seabattle::game
