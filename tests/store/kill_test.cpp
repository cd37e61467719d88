#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "store/formats.hpp"
#include "store/user_data.hpp"
#include "support/catch.hpp"
#include "support/records.hpp"
#include "support/scratch.hpp"

namespace seabattle::testing {
namespace {

/// A process that does some work and reports each step that it has completed.
class Writer {
public:
    template <typename Work>
    explicit Writer(const Work& work) {
        std::array<int, 2> ends{};
        REQUIRE(pipe(ends.data()) == 0);
        process_ = fork();
        if (process_ == 0) {
            try {
                work([&] { return write(ends[1], ".", 1); });
            } catch (...) {
                _exit(1);
            }
            _exit(0);
        }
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
    void kill_now() const { kill(process_, SIGKILL); }
    /// Returns the steps that it completed.
    int join() {
        await(std::numeric_limits<int>::max());
        int status = 0;
        waitpid(process_, &status, 0);
        close(reports_);
        CHECK((status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL)));
        return done_;
    }

private:
    pid_t process_ = 0;
    int reports_ = -1;
    int done_ = 0;
};

constexpr int kStepsPerGame = 3;

/// Short games, each as two saves and then its end.
std::vector<play::Record> script_of(std::uint64_t first_seed, std::uint64_t games) {
    std::vector<play::Record> steps;
    for (std::uint64_t seed = first_seed; seed < first_seed + games; ++seed) {
        steps.push_back(played(new_game(seed, "size=5x5 fleet=3"), 1));
        steps.push_back(played(steps.back(), 1));
        steps.push_back(resigned(steps.back()));
    }
    return steps;
}

auto performing(std::span<const play::Record> steps, const std::filesystem::path& folder) {
    return [steps, folder](const auto& report) {
        store::UserData user_data{folder};
        for (const play::Record& step : steps) {
            if (step.ended) {
                user_data.finish(step);
            } else {
                user_data.save_game({step});
            }
            report();
        }
    };
}

/// Checks that the folder is just as it is after some whole number of steps, and gives that number.
int steps_found(const std::filesystem::path& folder, const std::vector<play::Record>& script) {
    store::UserData user_data{folder};
    const std::optional<store::SavedGame> saved = user_data.saved_game();
    const std::size_t games = user_data.history().size();
    const std::size_t steps =
        games * kStepsPerGame + (saved ? saved->record.log.volleys.size() : 0);
    CHECK((!saved || saved->record == script.at(steps - 1)));
    CHECK(user_data.games_remembered() == games);
    CHECK(user_data.take_notices().empty());
    std::error_code none_yet;
    CHECK(std::distance(std::filesystem::directory_iterator{folder / "games", none_yet}, {}) ==
          static_cast<std::ptrdiff_t>(games));
    return static_cast<int>(steps);
}

}  // namespace

TEST_CASE("A kill at any moment loses at most the step in flight") {
    const Scratch folder;
    const std::vector<play::Record> script = script_of(0, 30);
    Random random{Seed{1}};
    for (int done = 0; done < std::ssize(script);) {
        Writer writer{
            performing(std::span{script}.subspan(static_cast<std::size_t>(done)), folder.path())};
        writer.await(random.below(2));
        std::this_thread::sleep_for(std::chrono::microseconds{random.below(5000)});
        writer.kill_now();
        const int reported = done + writer.join();
        done = steps_found(folder.path(), script);
        REQUIRE((done == reported || done == reported + 1));
    }
}

TEST_CASE("A kill between any two steps of finishing a game is made good at the next start") {
    const std::vector<play::Record> script = script_of(0, 1);
    const std::string name = store::record_file_name(script.back());
    for (int steps_taken = 1; steps_taken <= 3; ++steps_taken) {
        const Scratch folder;
        write_file(folder / "finishing" / name, store::record_text(script.back()));
        store::Player player;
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
    const std::vector<play::Record> first = script_of(0, 12);
    const std::vector<play::Record> second = script_of(100, 12);
    Writer one{performing(first, folder.path())};
    Writer two{performing(second, folder.path())};
    CHECK(one.join() + two.join() == 24 * kStepsPerGame);
    store::UserData user_data{folder.path()};
    CHECK(user_data.history().size() == 24);
    CHECK(user_data.games_remembered() == 24);
    CHECK(user_data.take_notices().empty());
}

}  // namespace seabattle::testing
