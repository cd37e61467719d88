// The game's speed and size with no video variable set, in a 1280×800 window under an Xvfb of its
// own. It takes about two minutes, and its status is 1 if a target is missed.

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <fstream>
#include <iostream>
#include <thread>
#include <vector>

#include "flags/flags.hpp"
#include "rules/placement.hpp"
#include "sdl/desktop.hpp"
#include "support/battles.hpp"
#include "support/robot.hpp"
#include "support/screen.hpp"
#include "ui/kit/draw/board_layout.hpp"

namespace seabattle::testing {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

Milliseconds processor_time(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return std::chrono::seconds{now.tv_sec} + std::chrono::nanoseconds{now.tv_nsec};
}

double percentile(std::vector<Milliseconds> times, std::size_t percent) {
    std::ranges::sort(times);
    return times.at((times.size() * percent + 99) / 100 - 1).count();
}

/// Whether the bottom row of the screen, the last to be drawn, shows paper or the bare black.
void await_paper(const Screen& screen, bool wanted) {
    constexpr SDL_Rect kLastPixel{Screen::kSize.width - 1, Screen::kSize.height - 1, 1, 1};
    // Two builds may differ by a millisecond.
    if (!eventually([&] { return (screen.pixels(kLastPixel).front() != 0) == wanted; }, 300us)) {
        throw std::runtime_error("the game's window did not come or go");
    }
}

/// Of all its threads.
Milliseconds processor_time(const Program& program) {
    clockid_t clock{};
    if (clock_getcpuclockid(program.id(), &clock) != 0) {
        throw std::runtime_error("cannot read the game's processor time");
    }
    return processor_time(clock);
}

double peak_megabytes(pid_t process) {
    std::ifstream status{fmt::format("/proc/{}/status", process)};
    for (std::string word; status >> word;) {
        if (double kibibytes = 0; word == "VmHWM:" && status >> kibibytes) {
            return kibibytes * 1024 / 1e6;
        }
    }
    throw std::runtime_error("cannot read the game's memory");
}

/// One way to start a real program, timed until its menu is on the screen.
struct Starts {
    std::string name;
    Words command;
    std::vector<Milliseconds> elapsed;
    std::vector<Milliseconds> processor;
    double megabytes = 0;

    void measure_one(const Screen& screen) {
        await_paper(screen, false);
        const Clock::time_point start = Clock::now();
        const Program game{screen.command(command)};
        await_paper(screen, true);
        elapsed.emplace_back(Clock::now() - start);
        processor.push_back(processor_time(game));
        if (elapsed.size() == 1) {
            // The sound starts after the first frame.
            std::this_thread::sleep_for(2s);
            megabytes = peak_megabytes(game.id());
        }
    }
};

/// The first is this build as a player starts it.
std::vector<Starts> compare_starts(const Screen& screen, const std::string& other) {
    const auto forced = [](const std::string& game) {
        return Words{"SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0", game};
    };
    std::vector<Starts> ways{{"nothing set", {kGame}}, {"software forced", forced(kGame)}};
    if (!other.empty()) {
        ways.push_back({"other, nothing set", {other}});
        ways.push_back({"other, software forced", forced(other)});
    }
    // In turns, so that a busy moment falls on all alike.
    for (int round = 0; round < 21; ++round) {
        for (Starts& way : ways) {
            way.measure_one(screen);
        }
    }
    for (const Starts& way : ways) {
        fmt::print(
            "{:<24}first frame {:.1f} ms (quartiles {:.1f} and {:.1f}), processor {:.1f} ms; "
            "{:.1f} MB at the menu\n",
            way.name, percentile(way.elapsed, 50), percentile(way.elapsed, 25),
            percentile(way.elapsed, 75), percentile(way.processor, 50), way.megabytes);
    }
    return ways;
}

/// Of one core, by all the threads of the real program, as it waits at this volume.
double waiting_percent(const Screen& screen, store::Volume volume) {
    const Scratch data;
    std::ofstream{data.path() / "settings.json"} << fmt::format(
        R"({{"format": "seabattle-settings", "version": 3, "sound": {0}, "music": {0}}})",
        volume.steps);
    await_paper(screen, false);
    const Program game{screen.command({kGame, "--data-dir", data.path().string()})};
    await_paper(screen, true);
    std::this_thread::sleep_for(6s);
    const Milliseconds before = processor_time(game);
    const Clock::time_point start = Clock::now();
    std::this_thread::sleep_for(10s);
    return 100 * (processor_time(game) - before) / (Clock::now() - start);
}

struct FrameTimes {
    std::vector<Milliseconds> elapsed;
    std::vector<Milliseconds> processor;
};

/// The game's own loop in this process, with every frame timed.
class TimedGame {
public:
    /// From the menu to game over, at the usual pace, skipping no animation.
    FrameTimes play() {
        settle();
        for (const char* const id : {"play", "random", "start"}) {
            click(robot_.control(id).box.centre());
        }
        const ui::BoardLayout enemy = testing::board_of(Side::away);
        for (const Cell cell : Rules{}.board()) {
            if (robot_.scene() == "battle") {
                click(enemy.box(cell).centre());
            }
        }
        if (robot_.scene() != "game over") {
            throw std::runtime_error("the game did not end");
        }
        return times_;
    }

    /// The opening of a game in which both sides use every weapon.
    FrameTimes use_weapons() {
        robot_.stage().report(game::Scenario::against(parse_rules("arsenal"), ai::Level::cadet));
        settle();
        for (const char* const id : {"random", "start"}) {
            click(robot_.control(id).box.centre());
        }
        times_ = {};
        for (int row = 1; const std::string_view weapon : kWeaponWords.words) {
            click(robot_.control(weapon).box.centre());
            click(robot_.cell("away-board", {4, row}));
            click(robot_.control("fire").box.centre());
            row += 2;
        }
        return times_;
    }

    /// Admiral's game, a step at a time both ways, and then by leaps of the slider.
    FrameTimes step_through_workshop() {
        robot_.stage().report(ui::Demonstrate{.level = ai::Level::admiral});
        settle();
        times_ = {};
        for (int round = 0; round < 3; ++round) {
            for (const char* const id : {"next", "previous"}) {
                while (robot_.control(id).enabled) {
                    timed([&] { robot_.stage().activate(id); });
                }
            }
            for (const float share : {1.0F, 0.1F, 0.7F, 0.3F, 0.9F, 0.0F}) {
                const ui::Box track = robot_.control("place").track();
                timed([&] {
                    robot_.stage().handle(
                        ui::PointerPressed{{track.x + share * track.w, track.centre().y}});
                });
                robot_.stage().handle(ui::PointerReleased{track.centre()});
            }
        }
        return times_;
    }

    /// From the press until Admiral's row is full, which the next row's first figure shows.
    Milliseconds hundred_games_of_admiral() {
        Random random{Seed{1}};
        const Clock::time_point start = Clock::now();
        robot_.stage().report(ui::HundredGames{{}, random_fleet({}, random), ai::Level::admiral});
        const auto is_figure = [](const ui::Text& text) {
            return text.text.find("±") != std::string::npos;
        };
        for (frame(); std::ranges::count_if(robot_.drawn<ui::Text>(), is_figure) < 2; frame()) {
            desktop_.wait();
        }
        return Clock::now() - start;
    }

private:
    void click(ui::Point point) {
        const SDL_Point at = window_.viewport().to_pixels(point);
        send({.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
            send({.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}});
        }
    }
    void send(SDL_Event event) {
        SDL_PushEvent(&event);
        desktop_.wait();
        settle();
    }
    void settle() {
        for (frame(); robot_.stage().moving(); frame()) {
            desktop_.wait();
        }
    }
    void frame() {
        timed([] {});
    }
    /// With the frame that follows it.
    template <typename Input>
    void timed(Input input) {
        const Clock::time_point start = Clock::now();
        const Milliseconds before = processor_time(CLOCK_THREAD_CPUTIME_ID);
        input();
        desktop_.frame();
        times_.processor.push_back(processor_time(CLOCK_THREAD_CPUTIME_ID) - before);
        times_.elapsed.emplace_back(Clock::now() - start);
    }

    Scratch data_;
    ui::Session session_ = new_session(Seed{1}, data_.path());
    sdl::Video video_;
    sdl::Window window_{video_};
    Robot robot_{session_};
    sdl::Desktop desktop_{window_, kAssets, session_, robot_.stage()};
    FrameTimes times_;
};

bool report(std::string_view name, double value, double target, std::string_view unit) {
    fmt::print("{:<24}{:>7.2f} {:<3} target {:>5.1f}  {}\n", name, value, unit, target,
               value <= target ? "met" : "MISSED");
    return value <= target;
}

bool measure(const std::string& other) {
    const Screen screen;
    for (const std::string& setting : screen.environment()) {
        const std::size_t equals = setting.find('=');
        SDL_setenv(setting.substr(0, equals).c_str(), setting.substr(equals + 1).c_str(), 1);
    }
    const std::vector<Starts> starts = compare_starts(screen, other);
    const double waiting = waiting_percent(screen, {});
    const double muted = waiting_percent(screen, {0});
    TimedGame game;
    const FrameTimes frames = game.play();
    const double megabytes = peak_megabytes(getpid());
    const FrameTimes strikes = game.use_weapons();
    const FrameTimes steps = game.step_through_workshop();
    const Milliseconds hundred = game.hundred_games_of_admiral();

    const auto spread = [](std::string_view name, const std::vector<Milliseconds>& times) {
        fmt::print("{} {}: median {:.1f} ms, 99% {:.1f} ms, longest {:.1f} ms\n", times.size(),
                   name, percentile(times, 50), percentile(times, 99), percentile(times, 100));
    };
    spread("frames", frames.elapsed);
    spread("frames, processor time only", frames.processor);
    spread("frames with weapons", strikes.elapsed);
    spread("steps in the workshop", steps.elapsed);
    const double first_frame = percentile(starts[0].elapsed, 50);
    return std::min(
        {report("first frame, median", first_frame, 200, "ms"),
         // The upper quartile allows for the noise between two starts that do the same.
         report("against software forced", first_frame, percentile(starts[1].elapsed, 75), "ms"),
         report("99% of frames", percentile(frames.elapsed, 99), 16, "ms"),
         report("99% with weapons", percentile(strikes.elapsed, 99), 16, "ms"),
         report("peak resident memory", megabytes, 45, "MB"),
         report("99% of workshop steps", percentile(steps.elapsed, 99), 16, "ms"),
         report("100 games of Admiral", hundred.count() / 1000, 3, "s"),
         report("processor while waiting", waiting, 2, "%"),
         report("the same, muted", muted, 0.1, "%")});
}

}  // namespace
}  // namespace seabattle::testing

int main(int argc, char** argv) {
    try {
        std::string other;
        namespace flags = seabattle::flags;
        const flags::Program program{
            .summary = "Measures the game's window.",
            .flags = {{flags::Flag::Kind::file, "--against", "",
                       "Another build of seabattle, to compare the start with", &other}}};
        if (const std::optional<int> status = flags::parse_tool(program, argc, argv)) {
            return *status;
        }
        if (!other.empty()) {
            other = std::filesystem::absolute(other).string();
        }
        return seabattle::testing::measure(other) ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << "window_benchmark: " << error.what() << '\n';
        return 2;
    }
}
