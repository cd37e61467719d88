#include <unistd.h>
#ifdef _WIN32
#include <fcntl.h>
#include <process.h>
#include <windows.h>
#else
#include <sys/wait.h>
#endif

#include <csignal>
#include <thread>

#include "os/environment.hpp"
#include "store/formats.hpp"
#include "store/user_data.hpp"
#include "support/catch.hpp"
#include "support/household.hpp"
#include "support/records.hpp"
#include "support/scratch.hpp"

namespace seabattle::testing {
namespace {

constexpr int kStepsPerGame = 3;

/// Short games, each as two saves and then its end.
std::vector<game::Record> script_of(std::uint64_t first_seed, std::uint64_t games) {
    std::vector<game::Record> steps;
    for (std::uint64_t seed = first_seed; seed < first_seed + games; ++seed) {
        steps.push_back(played(new_game(seed, "size=5x5 fleet=3"), 1));
        steps.push_back(played(steps.back(), 1));
        steps.push_back(resigned(steps.back()));
    }
    return steps;
}

/// Takes the steps from `first` on, and writes a byte to `reports` at the start and after each.
void perform(const std::vector<game::Record>& script, int first,
             const std::filesystem::path& folder, int reports) {
    const auto report = [&] { return write(reports, ".", 1); };
    report();
    store::UserData user_data{folder};
    for (const game::Record& step : std::span{script}.subspan(static_cast<std::size_t>(first))) {
        if (step.ended) {
            user_data.logbook().file(step);
        } else if (const std::optional<game::SavedGame> seen = user_data.saves().load(step.player);
                   !seen || seen->record.id == step.id) {
            // To replace another process's game would be to resign it.
            user_data.saves().save({step}, seen);
        }
        report();
    }
}

/// A process that performs a script, and reports each step that it has completed.
class Writer {
public:
    Writer(const std::vector<game::Record>& script, int first,
           const std::filesystem::path& folder) {
        std::array<int, 2> ends{};
#ifdef _WIN32
        // With no fork(), this program runs again, and finds the script in files.
        for (std::size_t index = 0; index < script.size(); ++index) {
            const game::Record& step = script[index];
            write_file(script_folder_ / std::to_string(index),
                       step.ended ? store::record_text(step) : store::saved_game_text({step}));
        }
        REQUIRE(_pipe(ends.data(), 4096, _O_BINARY) == 0);
        _wputenv_s(L"SEABATTLE_SCRIPT", script_folder_.path().c_str());
        _wputenv_s(L"SEABATTLE_FOLDER", folder.c_str());
        _putenv_s("SEABATTLE_FIRST", std::to_string(first).c_str());
        _putenv_s("SEABATTLE_REPORTS", std::to_string(ends[1]).c_str());
        process_ = _spawnl(_P_NOWAIT, _pgmptr, "test", "[writer]", "--out", "nul", nullptr);
#else
        REQUIRE(pipe(ends.data()) == 0);
        process_ = fork();
        if (process_ == 0) {
            try {
                perform(script, first, folder, ends[1]);
            } catch (...) {
                _exit(1);
            }
            _exit(0);
        }
#endif
        REQUIRE(process_ > 0);
        close(ends[1]);
        reports_ = ends[0];
    }

    /// Waits for that many steps, or for the end. Returns all the steps so far.
    int await(int steps) {
        for (char report = 0; done_ < steps && read(reports_, &report, 1) == 1;) {
            ++done_;
        }
        return done_;
    }

    void kill_now() const {
#ifdef _WIN32
        TerminateProcess(reinterpret_cast<void*>(process_), 0);
#else
        kill(static_cast<pid_t>(process_), SIGKILL);
#endif
    }

    /// Returns the steps that it completed.
    int join() {
        await(std::numeric_limits<int>::max());
        close(reports_);
        int status = 0;
#ifdef _WIN32
        _cwait(&status, process_, 0);
        CHECK(status == 0);
#else
        waitpid(static_cast<pid_t>(process_), &status, 0);
        CHECK((status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL)));
#endif
        return done_;
    }

private:
#ifdef _WIN32
    Scratch script_folder_;
#endif
    std::intptr_t process_ = 0;
    int reports_ = -1;
    int done_ = -1;
};

/// Checks that the folder is just as it is after some whole number of steps, and gives that number.
int steps_found(const std::filesystem::path& folder, const std::vector<game::Record>& script) {
    store::UserData user_data{folder};
    const std::optional<game::SavedGame> saved = user_data.saves().load();
    const std::size_t games = user_data.logbook().history().size();
    const std::size_t steps =
        games * kStepsPerGame + (saved ? saved->record.log.volleys().size() : 0);
    CHECK((!saved || saved->record == script.at(steps - 1)));
    CHECK(user_data.players().current().memory.games.size() == games);
    CHECK(user_data.take_notices().empty());
    std::error_code none_yet;
    CHECK(std::distance(std::filesystem::directory_iterator{folder / "games", none_yet}, {}) ==
          static_cast<std::ptrdiff_t>(games));
    return static_cast<int>(steps);
}

}  // namespace

#ifdef _WIN32
TEST_CASE("the process of a Writer", "[.writer]") {
    const auto given = [](const char* name) { return os::environment_variable(name).value(); };
    const std::filesystem::path files = given("SEABATTLE_SCRIPT");
    std::vector<game::Record> script;
    while (const auto text = store::read_document(files / std::to_string(script.size()))) {
        const bool last = script.size() % kStepsPerGame == kStepsPerGame - 1;
        script.push_back(last ? store::parse_record(*text) : store::parse_saved_game(*text).record);
    }
    perform(script, std::stoi(given("SEABATTLE_FIRST")), given("SEABATTLE_FOLDER"),
            std::stoi(given("SEABATTLE_REPORTS")));
}

/// It takes far longer to start a process.
constexpr int kKilledGames = 6;
#else
constexpr int kKilledGames = 30;
#endif

TEST_CASE("A kill at any moment loses at most the step in flight") {
    const Scratch folder;
    const std::vector<game::Record> script = script_of(0, kKilledGames);
    Random random{Seed{1}};
    for (int done = 0; done < std::ssize(script);) {
        Writer writer{script, done, folder.path()};
        writer.await(random.below(2));
        std::this_thread::sleep_for(std::chrono::microseconds{random.below(5000)});
        writer.kill_now();
        const int reported = done + writer.join();
        done = steps_found(folder.path(), script);
        REQUIRE((done == reported || done == reported + 1));
    }
}

TEST_CASE("A kill between any two steps of finishing a game is made good at the next start") {
    const std::vector<game::Record> script = script_of(0, 1);
    const std::string name = game::record_file_name(script.back());
    for (int steps_taken = 1; steps_taken <= 3; ++steps_taken) {
        const Scratch folder;
        write_file(folder / "finishing" / name, store::record_text(script.back()));
        career::Player player;
        if (steps_taken >= 2) {
            player.learn(script.back(), name);
        }
        write_file(folder / "players/default.json", store::player_text(player));
        if (steps_taken < 3) {
            write_file(folder / "saves/default.json", store::saved_game_text({script[1]}));
        }
        CHECK(steps_found(folder.path(), script) == kStepsPerGame);
        CHECK(std::filesystem::is_empty(folder / "finishing"));
    }
}

TEST_CASE("Two processes at once lose no finished game, and learn from each once") {
    const Scratch folder;
    const std::vector<game::Record> first = script_of(0, 12);
    const std::vector<game::Record> second = script_of(100, 12);
    Writer one{first, 0, folder.path()};
    Writer two{second, 0, folder.path()};
    CHECK(one.join() + two.join() == 24 * kStepsPerGame);
    store::UserData user_data{folder.path()};
    CHECK(user_data.logbook().history().size() == 24);
    CHECK(user_data.players().current().memory.games.size() == 24);
    CHECK(user_data.take_notices().empty());
}

}  // namespace seabattle::testing
