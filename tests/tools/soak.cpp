// soak SECONDS SEED: seeded random input through the real window code, with resizes, lost focus,
// all kinds of rules, links to duels, a friend on a line that drops, and closing. It fails on an
// error, on a scene with no way out, and on a heap that keeps growing.

#include <fmt/format.h>
#include <malloc.h>

#include <chrono>
#include <iostream>
#include <map>
#include <span>
#include <thread>

#include "rules/notation.hpp"
#include "sdl/desktop.hpp"
#include "support/family_rules.hpp"
#include "support/friend_game.hpp"
#include "support/longest_duel.hpp"
#include "support/monkey.hpp"
#include "support/offscreen_painter.hpp"
#include "support/scratch.hpp"
#include "support/shell_player.hpp"
#include "ui/outcomes/link.hpp"

// AddressSanitizer replaces the allocator, and keeps its own count.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();

namespace seabattle::testing {
namespace {

using Clock = std::chrono::steady_clock;

double heap_megabytes() {
    const bool sanitized = &__sanitizer_get_current_allocated_bytes != nullptr;
    const std::size_t bytes = sanitized ? __sanitizer_get_current_allocated_bytes()
                                        : mallinfo2().uordblks + mallinfo2().hblkhd;
    return static_cast<double>(bytes) / 1e6;
}

/// A task that was dropped holds its memory until its thread has finished a step.
double heap_once_settled(double expected) {
    const Clock::time_point deadline = Clock::now() + std::chrono::seconds{30};
    const double at_first = heap_megabytes();
    while (heap_megabytes() > expected && Clock::now() < deadline) {
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    if (at_first > expected) {
        fmt::print("waited for the heap to fall from {:.2f} MB\n", at_first);
    }
    return heap_megabytes();
}

class Soak {
public:
    Soak(Clock::duration length, Seed seed)
        : end_(Clock::now() + length), random_(seed), monkey_(derive(seed, "monkey")) {}

    void run() {
        // What a run holds is bounded by its caches, which the largest window here sizes.
        constexpr double kMostMegabytes = 80;
        constexpr double kMostKeptMegabytes = 1;
        std::optional<double> first_left;
        for (int run = 1; Clock::now() < end_; ++run) {
            const double peak = play_until_closed();
            const double left =
                first_left ? heap_once_settled(*first_left + kMostKeptMegabytes) : heap_megabytes();
            first_left = first_left.value_or(left);
            fmt::print(
                "run {}: {} gestures so far, heap peaked at {:.1f} MB and is {:.2f} MB after "
                "closing\n",
                run, gestures_, peak, left);
            std::fflush(stdout);
            if (peak > kMostMegabytes || left > *first_left + kMostKeptMegabytes) {
                throw std::runtime_error("the heap keeps growing");
            }
        }
        for (const auto& [scene, gestures] : visits_) {
            fmt::print("{:>24}: {}\n", scene, gestures);
        }
    }

private:
    /// Returns the peak of the heap.
    double play_until_closed() {
        constexpr int kGesturesBetweenChecks = 500;
        const sdl::Video video;
        sdl::Window window{video, {800, 600}};
        ui::Session session = new_session(Seed{random_.next()}, data_.path());
        session.platform.start_program = always_starting(shell_player());
        session.trial_games = 1;
        FriendLine line{session};
        Robot robot{session};
        sdl::Desktop desktop{window, kAssets, session, robot.stage()};
        set_out(session, robot);
        double peak = 0;
        // Most runs are short, and a few are long enough for slow growth to show.
        for (int left = 20 << random_.below(11); !desktop.closed(); --left) {
            if (left == 0 || Clock::now() >= end_) {
                SDL_Event quit{.type = SDL_QUIT};
                SDL_PushEvent(&quit);
            }
            gesture(window, robot);
            line.meddle(robot);
            desktop.frame();
            peak = std::max(peak, heap_megabytes());
            if (++gestures_ % kGesturesBetweenChecks == 0) {
                if (!finds_the_menu(robot)) {
                    throw std::runtime_error("stuck in the scene " + robot.scene());
                }
                set_out(session, robot);
            }
            std::this_thread::sleep_for(window.refresh_period());
        }
        return peak;
    }

    Rules any_rules() {
        switch (random_.below(4)) {
            case 0: return random_.pick(presets()).rules;
            case 1: return parse_rules(kEveryRuleArmed);
            default: return parse_rules("size=7x7 fleet=4,3,2,1 " + random_.pick(pairings_));
        }
    }

    /// Chance alone would seldom put rules together, and never get a friend's link.
    void set_out(ui::Session& session, Robot& robot) {
        const Rules rules = any_rules();
        session.next_game.rules = rules;
        if (game::allows_duel(rules) && monkey_.chance(50)) {
            const auto stage = static_cast<game::Duel::Stage>(random_.below(3));
            const std::string code = game::encode(longest_duel(rules, "Оля", random_).at(stage));
            robot.stage().report(ui::outcome_of_link(std::string{ui::kDuelMark} + code).value());
        } else if (monkey_.chance(50)) {
            robot.stage().report(
                game::Scenario::against(rules, random_.pick(ai::kLevelWords.values())));
        }
    }

    static std::string whereabouts(Robot& robot) {
        const bool duel = robot.stage().fragment().starts_with(ui::kHeldDuelMark);
        return robot.scene() + (duel ? ", in a duel" : "") + (robot.has("radar") ? ", armed" : "");
    }

    void gesture(const sdl::Window& window, Robot& robot) {
        ++visits_[whereabouts(robot)];
        if (random_.below(150) == 0) {
            // From a small phone's size up, so that the page is as often tall as wide.
            SDL_SetWindowSize(SDL_RenderGetWindow(window.renderer()), 360 + random_.below(1040),
                              600 + random_.below(600));
        }
        for (const ui::Input& input : monkey_.gesture(robot.stage())) {
            robot.stage().handle(input);
        }
        robot.stage().advance(ui::Seconds{1});
    }

    Clock::time_point end_;
    Random random_;
    Monkey monkey_;
    std::vector<std::string> pairings_ = rule_pairings();
    Scratch data_;
    int gestures_ = 0;
    std::map<std::string, int> visits_;
};

}  // namespace
}  // namespace seabattle::testing

int main(int argc, char** argv) {
    using namespace seabattle;
    try {
        const std::span words{argv, static_cast<std::size_t>(argc)};
        if (words.size() != 3) {
            throw std::runtime_error("usage: soak SECONDS SEED");
        }
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        testing::Soak{std::chrono::seconds{std::stoi(words[1])}, parse_seed(words[2])}.run();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
