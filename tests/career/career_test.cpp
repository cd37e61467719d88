#include "career/career.hpp"

#include "career/daily.hpp"
#include "store/formats.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {
namespace {

career::Summary rated(ai::Level level, bool won) {
    return {.level = level, .won = won, .shots = 60, .rival_hits = 15, .ships_left = 3};
}

double rating_after(const std::vector<career::Summary>& history) {
    return career::career_of(history, {}).rating;
}

}  // namespace

TEST_CASE("The rating settles at that of the level which a player beats half the time") {
    std::vector<career::Summary> history;
    history.reserve(200);
    for (int game = 0; game < 200; ++game) {
        history.push_back(rated(ai::Level::captain, game % 2 == 0));
    }
    CHECK(rating_after(history) == Approx(career::rating_of(ai::Level::captain)).margin(16));
    CHECK(rating_after({rated(ai::Level::admiral, true)}) >
          rating_after({rated(ai::Level::parrot, true)}));
}

TEST_CASE(
    "Wins with hints, practice, challenges and paper earn nothing, and a rank is never lost") {
    std::vector history(4, rated(ai::Level::admiral, true));
    history[3].on_paper = true;
    history[0].assisted = true;
    history[1].purpose = game::Purpose::practice;
    history[2].purpose = game::Purpose::challenge;
    const career::Career unearned = career::career_of(history, {});
    CHECK((unearned.games == 0 && unearned.honours.medals.empty()));

    history.assign(5, rated(ai::Level::captain, true));
    const career::Career peak = career::career_of(history, {});
    CHECK(peak.honours.medals ==
          std::set{career::Medal::first_win, career::Medal::captain, career::Medal::streak});
    CHECK(peak.honours.rank == career::Rank::lieutenant);
    history.insert(history.begin(), 40, rated(ai::Level::cadet, false));
    CHECK(rating_after(history) < career::Career::kFirstRating);
    CHECK(career::career_of(history, {}).honours.rank == peak.honours.rank);
}

TEST_CASE("Resigning fifty games earns no medal") {
    std::vector history(50, rated(ai::Level::captain, false));
    CHECK(career::career_of(history, {}).honours.medals == std::set{career::Medal::veteran});
    history.back().resigned = true;
    CHECK(career::career_of(history, {}).honours.medals.empty());
}

TEST_CASE("Two wins over Captain and Commodore put a new player above Sailor") {
    std::vector history{rated(ai::Level::captain, true), rated(ai::Level::commodore, true)};
    CHECK(rating_after(history) > career::rating_of(ai::Level::sailor));
    std::ranges::reverse(history);
    CHECK(rating_after(history) > career::rating_of(ai::Level::sailor));
}

TEST_CASE("A hint does not escape a loss, but an older release's games count as they did") {
    career::Summary loss = rated(ai::Level::sailor, false);
    const double unaided = rating_after({loss});
    loss.assisted = true;
    CHECK((rating_after({loss}) == unaided && unaided < career::Career::kFirstRating));
    loss.on_old_ladder = true;
    CHECK(rating_after({loss}) == career::Career::kFirstRating);
    career::Summary win = rated(ai::Level::captain, true);
    win.on_old_ladder = true;
    CHECK(rating_after({win}) == Approx(953.8).margin(0.1));
}

TEST_CASE("Honours that were kept stay, whatever the logbook gives") {
    const career::Honours kept{
        career::Rank::sea_wolf, {career::Medal::streak}, {ai::Level::admiral}};
    CHECK(career::career_of(std::vector{rated(ai::Level::parrot, false)}, {.honours = kept})
              .honours == kept);
}

TEST_CASE("A win offers the next level, unless a higher one has been beaten") {
    const auto after = [](const std::vector<career::Summary>& history) {
        return career::level_to_try(history.front(), career::career_of(history, {}));
    };
    CHECK(after({rated(ai::Level::cadet, true)}) == ai::Level::sailor);
    CHECK_FALSE(after({rated(ai::Level::cadet, false)}));
    CHECK_FALSE(after({rated(ai::Level::cadet, true), rated(ai::Level::captain, true)}));
    CHECK_FALSE(after({rated(ai::Level::admiral, true)}));
}

TEST_CASE("The daily fleets never change") {
    const auto code = [](std::string_view day) {
        return game::encode(career::daily_challenge(career::parse_day(day)));
    };
    CHECK(code("2026-12-25") == "KG29N-A28EC-7WY7P-7J1WC-HT5Q6-2A45");
    CHECK(code("2027-01-01") == "X5GA0-N39TY-MS465-41H17-HE1WQ-K7XE");
    CHECK(code("2040-02-29") == "BHDA4-N6BH4-F6KHQ-TS3SK-QQJJR-E4MG");
    for (const char* const bad : {"2027-02-29", "25.12.2026", "", "2026-13-01"}) {
        CHECK_THROWS_WITH(career::parse_day(bad), mentions("a date is like"));
    }
}

TEST_CASE("A streak lasts through today, and the first result of a day stands") {
    const career::Day day = career::parse_day("2026-12-31");
    constexpr std::chrono::days kDay{1};
    career::Progress progress;
    progress.finish_daily(day - 2 * kDay, 70);
    progress.finish_daily(day, 60);
    progress.finish_daily(day + kDay, 55);
    progress.finish_daily(day, 20);
    CHECK(progress.daily.at(day) == 60);
    CHECK(progress.daily_streak(day + kDay) == 2);
    CHECK(progress.daily_streak(day + 2 * kDay) == 2);
    CHECK(progress.daily_streak(day + 3 * kDay) == 0);
}

TEST_CASE("A daily fleet that was finished on another device brings its shots along") {
    const career::Day day = career::parse_day("2026-12-25");
    career::Progress here{.daily_tries = {{day, {at("A1"), at("A2"), at("A3")}}}};
    const career::Progress there{.daily = {{day, 2}}, .daily_tries = {{day, {at("B1"), at("B2")}}}};
    here.unite(there);
    CHECK(here == there);
}

TEST_CASE("A missed drill comes back until it has been solved twice") {
    Observation position{Rules{}};
    position.record({at("B2"), {Outcome::hit}});
    career::Progress progress;
    const auto drills_until_due = [&] {
        int others = 0;
        for (; !progress.due_drill() && others < 50; ++others) {
            progress.finish_drill(Observation{Rules{}}, true);
        }
        return others;
    };
    progress.finish_drill(position, false);
    CHECK(drills_until_due() == 3);
    progress.finish_drill(position, true);
    CHECK(drills_until_due() == 10);
    progress.finish_drill(position, true);
    CHECK(progress.drills.empty());
}

TEST_CASE("A player's picture, name and progress are read back whole") {
    career::Player player{
        .key = "Оля",
        .ids = {"0123456789abcdef"},
        .profile = {"Ольга", 5},
        .next_game = {ai::Level::parrot, parse_rules("kids"), parse_rules("size=7x7 fleet=3")}};
    Observation position{parse_rules("kids")};
    position.record({at("B2"), {Outcome::hit}});
    player.progress.lessons = {"rules", "a lesson of a later release"};
    player.progress.finish_drill(position, false);
    player.progress.honours = {career::Rank::sea_wolf, {career::Medal::daily}, {ai::Level::cadet}};
    player.progress.drilled = {"a.json"};
    player.progress.finish_daily(career::parse_day("2026-12-25"), 61);
    player.progress.daily_tries = {{career::parse_day("2026-12-26"), {at("A1"), at("J10")}},
                                   {career::parse_day("2026-12-25"), {at("B2")}}};
    CHECK(store::parse_player(store::player_text(player)) == player);
}

}  // namespace seabattle::testing
