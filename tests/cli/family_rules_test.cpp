#include "support/family_rules.hpp"

#include "base/text.hpp"
#include "cli/run.hpp"
#include "support/catch.hpp"

namespace seabattle::testing {
namespace {

TEST_CASE("The engine plays under every rule through the protocol as it does inside the arena") {
    const std::string rules{GENERATE(as<std::string_view>{}, kEveryRule, kEveryRuleArmed,
                                     "size=8x8 fleet=4,3,2,2,1 sunk=length arms=yes")};
    const auto figures = [&](const std::string& rival) {
        const CliRun run = run_cli({"arena", "--player", "sailor", "--rival", rival, "--rules",
                                    rules, "--games", "20", "--seed", "1"});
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

TEST_CASE("The engine uses only the weapons that it is offered, and refuses those that it lacks") {
    const auto last_reply = [](const std::string& requests) {
        const std::string out =
            run_cli({"engine"}, "rules arsenal\nnewgame seed=1\n" + requests).out;
        return std::string{split(out, "\n").back()};
    };
    CHECK(last_reply("shoot radar torpedo\n").starts_with("ok torpedo "));
    CHECK(split(last_reply("shoot\n")).size() == 2);
    CHECK_THAT(last_reply("result radar E5 finds 1\nshoot radar\n"), mentions("no radar to use"));
    CHECK_THAT(last_reply("result radar E5 finds 9\n"), mentions("error no legal fleet"));
    CHECK_THAT(last_reply("incoming bomber B1 right finds A1 hit, B1 hit, C1 hit\nincoming D1 sunk "
                          "A1-D1\nshoot broadside\n"),
               mentions("no broadside to use"));
    CHECK_THAT(run_cli({"exploit", "--rules", "arsenal"}).err, mentions("only plain shots"));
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
