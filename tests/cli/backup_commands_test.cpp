#include "cli/run.hpp"
#include "store/user_data.hpp"
#include "support/catch.hpp"
#include "support/records.hpp"
#include "support/scratch.hpp"

namespace seabattle::testing {

TEST_CASE("export and import carry games between folders, and name what fails") {
    const Scratch scratch;
    const auto run = [&](const char* command, const char* file, const char* folder) {
        return run_cli({command, scratch / file, "--data-dir", scratch / folder});
    };
    store::UserData{scratch / "old"}.logbook().file(played(new_game(1)));
    CHECK_THAT(run("export", "все.jsonl", "old").out, mentions("Finished games: 1\n"));
    CHECK_THAT(run("import", "все.jsonl", "new").out, mentions("Finished games: 1\n"));
    CHECK_THAT(run("import", "все.jsonl", "new").out, mentions("Finished games: 0\n"));

    CHECK_THAT(run("export", "a", "typo").err, mentions("there is no data folder"));
    CHECK_THAT(run("export", "old", "new").err, mentions("old: it cannot be written"));
    CHECK_THAT(run("import", "a", "new").err, mentions("a: there is no such file"));
    CHECK_THAT(run("import", "все.jsonl", "все.jsonl/data").err, mentions("cannot write to"));

    write_file(scratch / "old/games/torn.json", "{");
    const CliRun partial = run("export", "a", "old");
    CHECK(partial.status == 1);
    CHECK_THAT(partial.err, mentions("torn.json: it is cut short"));
    CHECK(contents_of(scratch / "a") == contents_of(scratch / "все.jsonl"));
}

}  // namespace seabattle::testing
