// The game's speed and size with the software renderer, in a 1280×800 window under an Xvfb of its
// own. It takes about two minutes, and its status is 1 if a target is missed.

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <iostream>
#include <thread>
#include <vector>

#include "sdl/desktop.hpp"
#include "support/battles.hpp"
#include "support/robot.hpp"
#include "support/screen.hpp"
#include "ui/draw/board_layout.hpp"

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
    if (!eventually([&] { return (screen.pixels(kLastPixel).front() != 0) == wanted; })) {
        throw std::runtime_error("the game's window did not come or go");
    }
}

/// From starting the real program until its menu is on the screen.
std::vector<Milliseconds> start_times(const Screen& screen) {
    std::vector<Milliseconds> times(11);
    for (Milliseconds& time : times) {
        await_paper(screen, false);
        const Clock::time_point start = Clock::now();
        const Program game{screen.command({kGame})};
        await_paper(screen, true);
        time = Clock::now() - start;
    }
    return times;
}

/// Of one core, by all the threads of the real program, as it waits with the music playing.
double waiting_percent(const Screen& screen) {
    await_paper(screen, false);
    const Program game{screen.command({kGame})};
    await_paper(screen, true);
    clockid_t clock{};
    if (clock_getcpuclockid(game.id(), &clock) != 0) {
        throw std::runtime_error("cannot read the game's processor time");
    }
    std::this_thread::sleep_for(2s);
    const Milliseconds before = processor_time(clock);
    const Clock::time_point start = Clock::now();
    std::this_thread::sleep_for(10s);
    return 100 * (processor_time(clock) - before) / (Clock::now() - start);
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
        const Clock::time_point start = Clock::now();
        const Milliseconds before = processor_time(CLOCK_THREAD_CPUTIME_ID);
        desktop_.frame();
        times_.processor.push_back(processor_time(CLOCK_THREAD_CPUTIME_ID) - before);
        times_.elapsed.emplace_back(Clock::now() - start);
    }

    Scratch data_;
    ui::Session session_ = new_session(Seed{1}, data_.path());
    sdl::Window window_;
    Robot robot_{session_};
    sdl::Desktop desktop_{window_, kAssets, session_, robot_.stage()};
    FrameTimes times_;
};

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

bool report(std::string_view name, double value, double target, std::string_view unit) {
    fmt::print("{:<24}{:>7.1f} {:<3} target {:>3}  {}\n", name, value, unit, target,
               value <= target ? "met" : "MISSED");
    return value <= target;
}

bool measure() {
    const Screen screen;
    for (const std::string& setting : screen.environment()) {
        const std::size_t equals = setting.find('=');
        SDL_setenv(setting.substr(0, equals).c_str(), setting.substr(equals + 1).c_str(), 1);
    }
    const std::vector<Milliseconds> starts = start_times(screen);
    const double waiting = waiting_percent(screen);
    const FrameTimes frames = TimedGame{}.play();

    const auto spread = [](std::string_view name, const std::vector<Milliseconds>& times) {
        fmt::print("{} {}: median {:.1f} ms, 99% {:.1f} ms, longest {:.1f} ms\n", times.size(),
                   name, percentile(times, 50), percentile(times, 99), percentile(times, 100));
    };
    spread("starts", starts);
    spread("frames", frames.elapsed);
    spread("frames, processor time only", frames.processor);
    return std::min({report("first frame, median", percentile(starts, 50), 200, "ms"),
                     report("99% of frames", percentile(frames.elapsed, 99), 16, "ms"),
                     report("peak resident memory", peak_megabytes(), 60, "MB"),
                     report("processor while waiting", waiting, 2, "%")});
}

}  // namespace
}  // namespace seabattle::testing

int main() {
    try {
        return seabattle::testing::measure() ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << "window_benchmark: " << error.what() << '\n';
        return 2;
    }
}
