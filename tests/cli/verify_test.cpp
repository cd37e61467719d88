#include "cli/run.hpp"
#include "store/formats.hpp"
#include "support/catch.hpp"
#include "support/records.hpp"
#include "support/scratch.hpp"

namespace seabattle::testing {
namespace {

CliRun verify_text(const std::string& text) {
    const Scratch folder;
    write_file(folder / "гра.json", text);
    return run_cli({"verify", folder / "гра.json"});
}

/// The stored sample, with its computer's shots played again by today's engine.
game::Record sample_played_today() {
    game::Record record = store::read_record(sample("version-1/game.json"));
    record.log = {};
    record.engines = {game::EngineTerm{}};
    record.purpose = game::Purpose::challenge;
    record.commitment->digest = hex_digest(game::committed_text(record));
    return played(record);
}

}  // namespace

TEST_CASE("Verify replays an earlier engine at a level that still plays as it did") {
    const CliRun run = run_cli({"verify", sample("version-1/game.json")});
    CHECK(run.status == 0);
    CHECK_THAT(run.out, mentions("answers: all 25 agree"));
    CHECK_THAT(run.out, mentions("follow from its seed"));
}

TEST_CASE("Verify names a tampered fleet, answer or computer shot, with status 1") {
    const game::Record record = sample_played_today();
    const std::string honest = store::record_text(record);
    REQUIRE(verify_text(honest).status == 0);
    for (const auto& [from, to, fault] : std::vector<std::array<std::string, 3>>{
             {"B1-C1 D4", "B1-C1 E4", "the commitment does not match"},
             {"B1-C1 D4", "B1-C1 D1", "away.fleet: D1 touches B1-C1"},
             {"B3-D3 B5-C5 E5", "A1-A3 E1-E2 C1", "but the fleet says"},
             {" miss\"", " hit\"", R"(was answered "hit", but the fleet says "miss")"},
             {"\"away: ", "\"away: O15 miss, ", "the computer's shot is O15"},
             {"\"home: ", "\"away: ", "it is the other side's turn"},
         }) {
        const CliRun run = verify_text(replaced(honest, from, to));
        CHECK(run.status == 1);
        CHECK_THAT(run.out, mentions("FAILED: ") && mentions(fault));
    }
}

TEST_CASE("Verify has a status of its own for another engine's game") {
    game::Record record = sample_played_today();
    record.engines.front().version = ai::EngineVersion{999};
    record.commitment->digest = hex_digest(game::committed_text(record));
    const CliRun run = verify_text(store::record_text(record));
    CHECK(run.status == 3);
    CHECK_THAT(run.out, mentions("could not be replayed: engine 999 played"));
}

TEST_CASE("Verify fails a game in which an engine that never was took over") {
    game::Record record = sample_played_today();
    record.engines.push_back({ai::EngineVersion{0}, 1});
    const CliRun run = verify_text(store::record_text(record));
    CHECK(run.status == 1);
    CHECK_THAT(run.out, mentions("FAILED: there never was an engine 0"));
}

TEST_CASE("Verify holds the commitment to a noted digest, and says when there is none") {
    game::Record record = sample_played_today();
    const std::string digest = record.commitment->digest;
    const Scratch folder;
    const auto status_with = [&](const std::string& noted) {
        write_file(folder / "game.json", store::record_text(record));
        return run_cli({"verify", "--digest", noted, folder / "game.json"}).status;
    };
    CHECK(status_with(digest) == 0);
    CHECK(status_with(digest.substr(0, 32) + '\n' + digest.substr(32)) == 0);
    CHECK(status_with(std::string(64, 'A')) == 1);
    CHECK(status_with(digest.substr(1)) == 2);

    record.purpose = game::Purpose::practice;
    record.commitment.reset();
    CHECK(status_with(digest) == 1);
    const CliRun run = verify_text(store::record_text(record));
    CHECK(run.status == 0);
    CHECK_THAT(run.out, mentions("OK: the rest holds; not checked: that the computer's fleet"));
}

TEST_CASE("Verify gives status 2, and no verdict, for what is not a record") {
    const CliRun run = verify_text(contents_of(sample("version-1/save.json")));
    CHECK(run.status == 2);
    CHECK(run.out.empty());
    CHECK_THAT(run.err, mentions("гра.json: its format is \"seabattle-save\""));
}

TEST_CASE("The opening is the text that sha256sum turns into the commitment") {
    const CliRun run = run_cli({"verify", "--opening", sample("version-1/game.json")});
    CHECK(run.out.starts_with("seabattle commitment 1\nsalt 1d9c6c0a576b734d61cac6e70569e7fc\n"));
    CHECK(hex_digest(run.out) ==
          "1b7c24a7ccb235df30495801c8bdf626b41f05f957ff38607cfa64f0a0872213");
}

}  // namespace seabattle::testing
