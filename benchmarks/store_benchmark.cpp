// How the data folder copes with 10,000 finished games. It makes them in a temporary folder, which
// takes about a minute and 500 MB, and its status is 1 if a target is missed.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>
#include <iostream>

#include "career/statistics.hpp"
#include "store/formats.hpp"
#include "store/user_data.hpp"
#include "support/records.hpp"
#include "support/scratch.hpp"

namespace seabattle::testing {
namespace {

constexpr int kStoredGames = 10'000;

struct Timing {
    double median_ms = 0;
    double worst_ms = 0;
    double processor_ms = 0;
};

template <typename Work>
Timing measure(std::string_view what, int runs, const Work& work) {
    using Clock = std::chrono::steady_clock;
    std::vector<double> times;
    const std::clock_t processor_start = std::clock();
    for (int run = 0; run < runs; ++run) {
        const Clock::time_point start = Clock::now();
        work();
        times.push_back(std::chrono::duration<double, std::milli>{Clock::now() - start}.count());
    }
    std::ranges::sort(times);
    const Timing timing{
        times[times.size() / 2], times.back(),
        1000.0 * static_cast<double>(std::clock() - processor_start) / CLOCKS_PER_SEC / runs};
    fmt::print("{:<36}{:>10.2f}{:>10.2f}{:>12.2f}\n", what, timing.median_ms, timing.worst_ms,
               timing.processor_ms);
    return timing;
}

/// How long a frame could have to wait for work that is done in steps.
class LongestStep {
public:
    template <typename Step>
    auto operator()(const Step& step) {
        const auto start = std::chrono::steady_clock::now();
        auto result = step();
        longest_ = std::max<decltype(longest_)>(longest_, std::chrono::steady_clock::now() - start);
        return result;
    }

    template <typename Result>
    Result finish(os::Steps<Result> steps) {
        for (;;) {
            if (std::optional<Result> result = (*this)([&] { return steps.step(); })) {
                return std::move(*result);
            }
        }
    }

    void print() const { fmt::print("{:<36}{:>20.2f}\n", "  its longest step", longest_.count()); }

private:
    std::chrono::duration<double, std::milli> longest_{};
};

/// As it is for a regular player, which makes every file as large as classic games get.
ai::Memory fill_memory(store::UserData& user_data) {
    for (std::uint64_t seed = 0; seed < ai::Memory::kMaxGames; ++seed) {
        user_data.logbook().file(played(new_game(seed, "classic")));
    }
    return user_data.players().current().memory_to_use();
}

void import_games(const std::filesystem::path& folder, const ai::Memory& memory, int count) {
    std::vector<game::Record> games;
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        games.push_back(played(new_game(seed, "classic", ai::Level::captain, memory)));
    }
    for (int index = 0; index < count; ++index) {
        game::Record& game = games[static_cast<std::size_t>(index) % games.size()];
        game.started -= std::chrono::hours{1};
        *game.ended -= std::chrono::hours{1};
        write_file(folder / "games" / game::record_file_name(game), store::record_text(game));
    }
}

/// All that the logbook page asks for.
void open_logbook(store::UserData& user_data) {
    user_data.logbook().read_new_games(std::chrono::milliseconds{100});
    const std::vector<career::Summary> history = user_data.logbook().history();
    if (career::statistics_of(history).total.games != kStoredGames ||
        career::statistics_of(history, Rules{}).best.empty()) {
        throw std::runtime_error("the history is not whole");
    }
}

bool meets_targets() {
    const Scratch folder;
    store::UserData user_data{folder.path()};
    const ai::Memory memory = fill_memory(user_data);
    const game::SavedGame saved{played(new_game(1, "classic", ai::Level::captain, memory), 60)};
    user_data.saves().save(saved, {});
    const auto start_up = [&] { store::UserData{folder.path()}.saves().load().value(); };

    fmt::print("{:<36}{:>10}{:>10}{:>12}\n", "milliseconds", "median", "worst", "processor");
    const Timing few = measure("start-up with 40 games", 101, start_up);
    import_games(folder.path(), memory, kStoredGames - static_cast<int>(memory.games.size()));
    LongestStep indexing;
    const Timing index = measure("index 10,000 copied-in games, once", 1, [&] {
        while (indexing([&] {
                   return user_data.logbook().read_new_games(std::chrono::milliseconds{8});
               }) > 0) {
        }
    });
    indexing.print();
    const Timing many = measure("start-up with 10,000 games", 101, start_up);
    const Timing logbook = measure("start-up, history and statistics", 11, [&] {
        store::UserData fresh{folder.path()};
        open_logbook(fresh);
    });
    std::array<game::SavedGame, 2> moments{saved, {played(saved.record, 1)}};
    const Timing save = measure("save after a shot", 501, [&] {
        user_data.saves().save(moments[1], moments[0]);
        std::swap(moments[0], moments[1]);
    });
    const Scratch elsewhere;
    const std::filesystem::path file = elsewhere / "all.jsonl";
    LongestStep writing;
    const Timing exporting =
        measure("export 10,000 games", 1, [&] { writing.finish(user_data.export_to(file)); });
    writing.print();
    LongestStep reading;
    const Timing importing = measure("import them", 1, [&] {
        store::UserData other{elsewhere / "data"};
        reading.finish(other.finish_import(reading.finish(other.check_import(file))));
    });
    reading.print();
    game::Record ending = played(saved.record);
    measure("finish a game", 21, [&] {
        ending.started += std::chrono::seconds{1};
        user_data.logbook().file(ending);
    });
    return many.processor_ms < few.processor_ms + 1 && logbook.median_ms < 300 &&
           save.median_ms < 4 && index.median_ms <= 7000 &&
           exporting.median_ms < importing.median_ms;
}

}  // namespace
}  // namespace seabattle::testing

int main() {
    try {
        const bool met = seabattle::testing::meets_targets();
        std::cout << (met ? "Every target is met.\n" : "A target is missed.\n");
        return met ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << "store_benchmark: " << error.what() << '\n';
        return 1;
    }
}
