#include "career/statistics.hpp"

#include "store/formats.hpp"
#include "support/catch.hpp"
#include "support/records.hpp"

namespace seabattle::testing {
namespace {

career::Summary win_in(int shots, ai::Level level = ai::Level::captain) {
    return {.level = level, .won = true, .shots = shots, .hits = 20};
}

career::Summary loss() {
    return {.level = ai::Level::admiral, .shots = 30, .hits = 6};
}

}  // namespace

TEST_CASE("A summary counts the home side's shots and knows who won") {
    game::Record record = store::read_record(sample("version-1/game.json"));
    const career::Summary won = career::summarise(record, "a.json");
    CHECK((won.won && !won.resigned && won.shots == 15 && won.hits == 6));
    record.log = record.log.first(record.log.volleys().size() - 1);
    const career::Summary lost = career::summarise(resigned(record), "a.json");
    CHECK((!lost.won && lost.resigned && lost.shots == 14 && lost.hits == 5));
}

TEST_CASE("Statistics count wins, shots and streaks, and leave practice and friends out") {
    career::Summary practice = win_in(20);
    practice.purpose = game::Purpose::practice;
    career::Summary friendly = loss();
    friendly.level.reset();
    career::Summary hinted = win_in(40);
    hinted.assisted = true;
    career::Summary small = win_in(25, ai::Level::cadet);
    small.rules = parse_rules("quick");
    const std::vector history{win_in(70), friendly, practice,   small, loss(),
                              win_in(40), hinted,   win_in(50), loss()};

    const career::Statistics all = career::statistics_of(history);
    CHECK((all.total.games == 7 && all.total.wins == 5 && all.total.assisted == 1));
    CHECK((all.current_streak == 2 && all.longest_streak == 3));
    CHECK(all.by_level.at(ai::Level::captain).mean_shots() == 50);
    CHECK(!all.by_level.at(ai::Level::admiral).mean_shots());
    CHECK((all.by_rules.at(0).tally.games == 6 && all.by_rules.at(1).rules == small.rules));
    CHECK(all.latest.front() == loss());

    CHECK(career::statistics_of(history, Rules{}).best ==
          std::vector{win_in(40), hinted, win_in(50), win_in(70)});
}

TEST_CASE("Of a long history the chart has the latest games that were played out") {
    std::vector history(100, win_in(50));
    history[0].resigned = true;
    history[1] = loss();
    const career::Statistics statistics = career::statistics_of(history);
    CHECK(statistics.best.size() == career::Statistics::kBestGames);
    CHECK(statistics.latest.size() == career::Statistics::kLatestGames);
    CHECK(statistics.latest.back() == loss());
}

TEST_CASE("A challenge counts as a win, but its shots count for nothing") {
    career::Summary challenge = win_in(20);
    challenge.purpose = game::Purpose::challenge;
    const career::Statistics statistics = career::statistics_of(std::vector{challenge, win_in(50)});
    CHECK(statistics.total.wins == 2);
    CHECK(statistics.total.mean_shots() == 50);
    CHECK(statistics.latest == std::vector{win_in(50)});
    CHECK(statistics.best == std::vector{win_in(50)});
}

}  // namespace seabattle::testing
