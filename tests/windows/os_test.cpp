#include <thread>

#include "os/draft.hpp"
#include "os/environment.hpp"
#include "os/files.hpp"
#include "os/process_child.hpp"
#include "support/catch.hpp"
#include "support/household.hpp"
#include "support/records.hpp"
#include "support/scratch.hpp"

namespace seabattle::testing {

TEST_CASE("The text of a path is UTF-8, both ways") {
    const std::filesystem::path path{"Оля €🚢.json"};
    CHECK(path.wstring() == L"Оля €🚢.json");
    CHECK(path.string() == "Оля €🚢.json");
    CHECK(std::filesystem::path{"🚢"}.wstring() == L"🚢");
    CHECK(std::filesystem::path{"\xd0"
                                "x\xff\xe2"}
              .wstring() == L"\ufffdx\ufffd\ufffd");
}

TEST_CASE("The environment is read as UTF-8, and names the data folder") {
    const std::wstring usual = _wgetenv(L"APPDATA");
    _wputenv_s(L"APPDATA", L"C:\\Оля");
    CHECK(os::environment_variable("APPDATA") == "C:\\Оля");
    CHECK(os::user_data_folder() == L"C:\\Оля");
    _wputenv_s(L"APPDATA", usual.c_str());
}

TEST_CASE(
    "A file that someone reads for a moment is still replaced, and one that is held is kept") {
    const Scratch folder;
    const auto replace = [&](const char* text) {
        os::replace_file(folder / "a", text, folder / "drafts", os::Durability::flushed);
    };
    replace("old");
    std::ifstream reader{folder / "a"};
    CHECK_THROWS_AS(replace("new"), std::system_error);
    CHECK(contents_of(folder / "a") == "old");
    CHECK(std::filesystem::is_empty(folder / "drafts"));

    os::Draft draft{folder / "a", folder / "drafts"};
    draft.append("new");
    CHECK_FALSE(draft.try_commit(os::Durability::flushed));
    reader.close();
    draft.commit(os::Durability::flushed);
    CHECK(contents_of(folder / "a") == "new");
}

TEST_CASE("While a scanner holds a file the game goes on, and writes it afterwards") {
    const Scratch folder;
    store::UserData data{folder.path()};
    choose(data, {.sound = {1}});
    std::ifstream scanner{folder / "settings.json"};
    choose(data, {.sound = {2}});
    CHECK(store::UserData{folder.path()}.settings().get().sound == store::Volume{1});
    scanner.close();
    data.catch_up();
    CHECK(store::UserData{folder.path()}.settings().get().sound == store::Volume{2});
    CHECK(data.take_notices().empty());
}

TEST_CASE("A child program's ending, and its silence, are noticed") {
    constexpr std::chrono::seconds kLong{60};
    CHECK(os::Child{"echo a \"b c\""}.ask("", kLong) == "a \"b c\"\r");
    CHECK_THROWS_WITH(os::Child{"exit 3"}.ask("", kLong), "exited with status 3");
    CHECK_THROWS_WITH(os::Child{"set /p a=& set /p b="}.ask("a", std::chrono::milliseconds{300}),
                      "gave no answer in time");
}

TEST_CASE("holds a lock until it is ended", "[.holder]") {
    const os::FileLock lock{os::environment_variable("SEABATTLE_FOLDER").value()};
    std::puts("held");
    std::fflush(stdout);
    std::this_thread::sleep_for(std::chrono::minutes{5});
}

TEST_CASE("A lock binds other processes, and goes when a child ends with all that it started") {
    const Scratch folder;
    _wputenv_s(L"SEABATTLE_FOLDER", folder.path().c_str());
    {
        os::Child child{'"' + std::string{_pgmptr} + "\" [holder] --out nul"};
        REQUIRE(child.ask("", std::chrono::seconds{60}).starts_with("held"));
        CHECK(os::FileLock{folder.path()}.busy());
    }
    for (int tries = 0; os::FileLock{folder.path()}.busy(); ++tries) {
        REQUIRE(tries < 1000);
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
}

}  // namespace seabattle::testing
