#include <algorithm>

#include "base/text.hpp"
#include "cli/run.hpp"
#include "support/catch.hpp"

namespace seabattle::testing {

TEST_CASE("Help and the version go to standard output") {
    CHECK_THAT(run_cli({"--help"}).out, mentions("engine"));
    CHECK_THAT(run_cli({"engine", "--help"}).out, mentions("--level LEVEL"));
    const CliRun version = run_cli({"--version"});
    CHECK(version.status == 0);
    CHECK(version.out.starts_with("seabattle-cli 3."));
}

TEST_CASE("Wrong usage gets one line with the cause, and status 2") {
    using Case = std::pair<std::vector<std::string>, std::string>;
    for (const auto& [words, cause] : std::vector<Case>{
             {{}, "give a command"},
             {{"engin"}, "\"engin\" is not a command"},
             {{"engine", "--depth\n3"}, "--depth"},
             {{"engine", "--level"}, "--level"},
             {{"engine", "--level", "general"}, "--level: a level is parrot, cadet"},
         }) {
        const CliRun run = run_cli(words);
        CHECK(run.status == 2);
        CHECK(run.out.empty());
        CHECK_THAT(run.err, mentions(cause));
        CHECK(std::ranges::count(run.err, '\n') == 1);
    }
}

TEST_CASE("Output that cannot be written is an error") {
    std::istringstream in{"hello 1\n"};
    std::ostream full{nullptr};
    std::ostringstream err;
    const std::vector<std::string> words{"engine"};
    CHECK(cli::run_program(words, {in, full, err}) == cli::Status::failed);
    CHECK_THAT(err.str(), mentions("cannot write"));
}

TEST_CASE("Printable text keeps every letter and no control or broken byte") {
    CHECK(printable("Бій – 🚢") == "Бій – 🚢");
    CHECK(printable("a\n\x1b\xff\xd0") == "a????");
    CHECK(printable("\xc0\x80|\xed\xa0\x80|\xc2\x85|\xe2\x80\xa8") == "??|???|?|?");
}

TEST_CASE("An escape code in an argument is shown as text") {
    const std::string code = "\x1b[2J\xc2\x9b";
    for (const std::vector<std::string>& words :
         std::vector<std::vector<std::string>>{{code},
                                               {"sink", code},
                                               {"sink", "-", code},
                                               {"arena", "--rules", code},
                                               {"verify", code}}) {
        CHECK_THAT(run_cli(words).err, mentions("?[2J?") || mentions("?[2j?"));
    }
}

}  // namespace seabattle::testing
