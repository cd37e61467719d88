#include "support/family_rules.hpp"

#include "cli/run.hpp"
#include "support/catch.hpp"

namespace seabattle::testing {
namespace {

TEST_CASE("The engine plays under every rule through the protocol as it does inside the arena") {
    const auto figures = [](const std::string& rival) {
        const CliRun run = run_cli({"arena", "--player", "sailor", "--rival", rival, "--rules",
                                    std::string{kEveryRule}, "--games", "20", "--seed", "1"});
        CHECK(run.status == 0);
        return run.out.substr(run.out.find("rules"));
    };
    CHECK(figures("exec:'" SEABATTLE_BIN_DIR "/seabattle-cli' engine --level admiral") ==
          figures("admiral"));
}

TEST_CASE("The protocol's requests for mines are refused without them") {
    CHECK_THAT(run_cli({"engine"}, "newgame\nname\n").out, mentions("only under rules with mines"));
    CHECK(run_cli({"engine"}, "rules mines\nnewgame\nnamed C3\nshoot\nstate\n").out ==
          "ok\nok\nok\nok C3\nok destroy\n");
}

TEST_CASE("A fleet file may have bent ships, mines and land") {
    const auto sink = [](const std::string& file) {
        return run_cli({"sink", "-", "--seed", "1", "--rules",
                        "size=5x5 fleet=3,1 ships=bent land=E5 mines=1"},
                       file);
    };
    const CliRun listed = sink("A1+A2+B2 E1 *C4");
    CHECK_THAT(listed.out, mentions("sunk A1+A2+B2"));
    CHECK(sink("cruiser: b2+a1+a2\r\nboat E1\r\nmine *C4\r\n").out == listed.out);
    CHECK(sink("X...X\nXX...\n.....\n..!..\n....#\n").out == listed.out);
    CHECK(sink("X...X\nXX...\n.....\n..!..\n.....\n").out == listed.out);
    CHECK_THAT(sink("A1+A2+B2 E1").err, mentions("mines"));
}

}  // namespace
}  // namespace seabattle::testing
