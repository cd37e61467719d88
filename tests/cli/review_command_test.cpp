#include <fstream>
#include <nlohmann/json.hpp>

#include "cli/run.hpp"
#include "review/review.hpp"
#include "store/formats.hpp"
#include "support/catch.hpp"
#include "support/review_games.hpp"
#include "support/scratch.hpp"

namespace seabattle::testing {
namespace {

/// A finished game in a file.
class GameOnFile {
public:
    explicit GameOnFile(const game::Game& game) {
        game::Record record = game::begin_record("", game.secret_setup());
        record.log = game.log();
        record.ended = record.started;
        std::ofstream{path()} << store::record_text(record);
    }

    [[nodiscard]] std::string path() const { return (folder_ / "game.json").string(); }

private:
    Scratch folder_;
};

}  // namespace

TEST_CASE("review prints each shot's grade and reason, and a summary for each side") {
    game::Game game = tiny_game();
    fire_all(game, "A1 B1 F6");
    game.apply({Side::away, Ended{Ending::resigned}});
    const CliRun run = run_cli({"review", GameOnFile{game}.path()});
    REQUIRE(run.status == 0);
    CHECK_THAT(run.out, mentions("inaccurate  a wounded ship was left at B1; better C1"));
    CHECK_THAT(run.out, mentions("home (person) won"));
    CHECK_THAT(run.out, mentions("costliest  shot 3, F6"));
    CHECK_THAT(run.out, mentions("away (person) resigned\n  fired no shot"));
}

TEST_CASE("review --json has the same grades and summary as the window, every time") {
    const game::Game game = game_against(ai::Level::captain, parse_rules("kids"));
    const GameOnFile file{game};
    const CliRun run = run_cli({"review", file.path(), "--json"});
    REQUIRE(run.err.empty());
    CHECK(run.out == run_cli({"review", file.path(), "--json"}).out);

    const nlohmann::json json = nlohmann::json::parse(run.out);
    const review::Review review = review::review_game(game).finish();
    CHECK(json["format"] == "seabattle-review");
    CHECK(json["version"] == 1);
    CHECK(json["away"]["level"] == "captain");
    CHECK(json["home"]["level"].is_null());
    CHECK(json["home"]["accuracy"].get<double>() ==
          Approx(review.summaries.home.accuracy().value()).margin(1e-4));
    CHECK(json["home"]["costliest_indices"] == nlohmann::json(review.summaries.home.costliest));
    CHECK(json["home"]["placement"].is_null());
    // Home shoots like Cadet.
    CHECK(json["why"]["shooting"] < 0);
    CHECK(json["why"]["memory"] == 0);
    CHECK((json["why"]["placement"].is_number() && json["why"]["luck"].is_number()));
    CHECK(json["why"]["text"].get<std::string>().ends_with('.'));
    CHECK(json["home_win_chances"].size() == review.home_chances.size());
    REQUIRE(json["shots"].size() == review.shots.size());
    for (std::size_t index = 0; index < review.shots.size(); ++index) {
        const review::GradedShot& graded = review.shots[index];
        const nlohmann::json& printed = json["shots"][index];
        CHECK(review::kGradeWords.parse(printed["grade"].get<std::string>()) ==
              graded.judgement.grade);
        CHECK(printed["intent"].is_null() == (graded.shooter == Side::home));
    }
}

TEST_CASE("review --placement judges the person's fleet and not the computer's") {
    const GameOnFile file{game_against(ai::Level::cadet, parse_rules("size=5x5 fleet=4"))};
    const auto json =
        nlohmann::json::parse(run_cli({"review", file.path(), "--placement", "--json"}).out);
    CHECK(json["home"]["placement"]["this_fleet"]["mean"].get<double>() >= 4);
    CHECK(json["away"]["placement"].is_null());
}

TEST_CASE("review names a file that it cannot read") {
    const Scratch folder;
    const CliRun run = run_cli({"review", (folder / "lost.json").string()});
    CHECK(run.status == 1);
    CHECK(run.out.empty());
    CHECK_THAT(run.err, mentions("lost.json"));
}

}  // namespace seabattle::testing
