#include "os/process_child.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

namespace seabattle::testing {

TEST_CASE("A child can open its input and output by name") {
    os::Child child{"cat /dev/stdin >/dev/stdout"};
    CHECK(child.ask("one", std::chrono::seconds{30}) == "one");
    CHECK(child.ask("\n two", std::chrono::seconds{30}) == "two");
}

TEST_CASE("A child that does not read cannot hold up a long line") {
    os::Child child{"sleep 100"};
    CHECK_THROWS_WITH(child.ask(std::string(4'000'000, 'x'), std::chrono::milliseconds{50}),
                      "stopped reading");
}

TEST_CASE("A child that is dismissed gets its last line") {
    const Scratch folder;
    os::Child child{"echo ready; cat >'" + (folder / "heard").string() + "'"};
    CHECK(child.ask("hello", std::chrono::seconds{30}) == "ready");
    child.dismiss("quit");
    CHECK(eventually([&] { return contents_of(folder / "heard") == "hello\nquit\n"; }));
}

}  // namespace seabattle::testing
