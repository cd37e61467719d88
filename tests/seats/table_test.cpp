#include "seats/table.hpp"

#include <thread>

#include "seats/paper_call.hpp"
#include "seats/seats.hpp"
#include "store/saves.hpp"
#include "store/user_data.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/records.hpp"
#include "support/scripted_seat.hpp"

namespace seabattle::testing {
namespace {

void settle(seats::Table& table) {
    while (table.working()) {
        table.pump();
        std::this_thread::yield();
    }
}

std::vector<Answer> sinkings_at(const Observation& seen, std::string_view cell) {
    seats::PaperCall call{seen, Called{{at(cell)}}};
    while (call.checking()) {
        call.poll();
    }
    return call.possible(Outcome::sunk);
}

/// A computer at home against a scripted seat that hides `fleet`, and at the end shows `shown`.
struct ScriptedMatch {
    ScriptedMatch(std::string_view fleet, std::string_view shown)
        : table({game::begin_record("", {rules, Side::home, {computer, {}}})},
                {seats::seat_for(computer), std::make_unique<ScriptedSeat>(rules, fleet, shown)},
                [this](const game::SavedGame& game) {
                    (game::is_over(game.record) ? filed : saved).push_back(game.record);
                    return true;
                }) {}

    Rules rules = parse_rules("size=5x5 fleet=3,2");
    game::Contender computer{ai::Computer{ai::Level::captain, Seed{3}},
                             parse_fleet("C5-E5 E2-E3", rules)};
    std::vector<game::Record> saved;
    std::vector<game::Record> filed;
    seats::Table table;
};

}  // namespace

TEST_CASE("a fleet that is unknown until the end is answered by its owner, and then checked") {
    ScriptedMatch match{"A1-C1 A3-B3", "A1-C1 A3-B3"};
    settle(match.table);
    REQUIRE(match.filed.size() == 1);
    CHECK(match.filed[0].setup.sides.away.fleet == parse_fleet("A1-C1 A3-B3", match.rules));
    CHECK(match.saved.size() >= match.filed[0].log.volleys().size());
    CHECK(std::ranges::none_of(match.saved, [](const game::Record& record) {
        return record.setup.sides.away.fleet.has_value();
    }));
}

TEST_CASE("a fleet that is shown at the end, but did not give the answers, is a foul") {
    ScriptedMatch match{"A1-C1 A3-B3", "A5-C5 D2-E2"};
    settle(match.table);
    const game::Foul foul = match.filed.at(0).foul().value();
    CHECK((foul.by == Side::away && foul.kind == game::Foul::Kind::false_answer));
    CHECK_THAT(foul.detail, mentions("but the fleet says"));
    CHECK(match.table.game().winner() == Side::home);
}

TEST_CASE("a scenario's table takes only what its goal allows, and ends when the goal is met") {
    const Observation start = position("size=5x5 fleet=2,1", "E1 miss");
    const auto move = GENERATE(game::Goal::Move::fire, game::Goal::Move::mark);
    seats::Table table{game::Scenario::solo(
        start, parse_fleet("A1-B1 E5", start.rules()),
        {move, [](const Observation& seen) { return seen.unshot() - CellSet{at("A1")}; },
         [](const Observation& seen, const CellSet& marked) {
             return (seen.hits() | marked).contains(at("B1"));
         }})};
    CHECK_FALSE(table.pick(at("A1")));
    CHECK(table.pick(at("C3")));
    CHECK_FALSE(table.over());
    CHECK(table.pick(at("B1")));
    CHECK(table.over());
    CHECK(table.game().log().ending(Ending::goal_met));
    CHECK(table.game().winner() == Side::home);
    CHECK(table.game().seen_by(Side::home).shots().size() ==
          (move == game::Goal::Move::fire ? 3 : 1));
    CHECK_FALSE(table.pick(at("D4")));
}

TEST_CASE("taking back a call of an earlier engine lets this one choose anew") {
    game::Record record = new_game(1);
    record.setup.first = Side::away;
    record.setup.sides.home.fleet.reset();
    record.engines = {{ai::EngineVersion{1}, 0}, {ai::kEngineVersion, 1}};
    record.log.add(Volley{Side::away, {shot("A1 miss")}});
    store::UserData user_data;
    seats::Table table = *user_data.saves().table_for({record}, {});
    table.take_back_to(0);
    CHECK(table.answered().empty());
    CHECK(table.record().engines.back() == game::EngineTerm{ai::kEngineVersion, 0});
    settle(table);
    CHECK(table.game().due().cells == record.computer().aim(Observation{record.setup.rules}, 1));
}

TEST_CASE("a computer's state is that of its next shot, even on the other side's turn") {
    const Rules rules = parse_rules("size=5x5 fleet=5,5 touch=free turn=one");
    const game::Contender person{.fleet = parse_fleet("A1-E1 A2-E2", rules)};
    store::UserData user_data;
    seats::Table table = *user_data.saves().table_for(
        {game::begin_record("",
                            {rules,
                             Side::away,
                             {person, game::contender_of({ai::Level::captain, Seed{1}}, rules)}})},
        {});
    for (settle(table); table.game().seen_by(Side::away).hits().empty(); settle(table)) {
        table.submit(Side::home, Called{{table.game().seen_by(Side::home).unshot().first()}});
    }
    const std::size_t shots = table.game().seen_by(Side::away).shots().size();
    CHECK(table.seat(Side::away).state_after(shots - 1) == ai::State::hunt);
    CHECK(table.seat(Side::away).state_after(shots) == ai::State::direction);
}

TEST_CASE("the sunk ship is asked for only where it is not plain") {
    CHECK(sinkings_at(position("classic", "A1 hit"), "B1") ==
          std::vector{shot("B1 sunk A1-B1").answer});
    CHECK(sinkings_at(position("touch=free fleet=3,2,2", "A1 hit, C1 hit"), "B1").size() == 3);
}

}  // namespace seabattle::testing
