#include "ui/arms/strike_show.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "ui/board/impact.hpp"
#include "ui/board/strike_drawing.hpp"

namespace seabattle::ui {
namespace {

struct Timing {
    Sound sound = Sound::radar;
    /// To the first cell, and from one to the next.
    Seconds lead;
    Seconds pace;
};

constexpr ByWeapon<Timing> kTimings{{{{Sound::radar, Seconds{1.1F}, {}},
                                      {Sound::torpedo, Seconds{0.3F}, Seconds{0.1F}},
                                      {Sound::bomber, Seconds{0.75F}, Seconds{0.14F}},
                                      {Sound::broadside, Seconds{0.55F}, Seconds{0.1F}}}}};

Seconds splash_time(const Answer& answer) {
    return Seconds{answer.outcome == Outcome::sunk ? 1.15F : 0.55F};
}

Point course_of(Bearing bearing) {
    const Step step = step_of(bearing);
    return {static_cast<float>(step.cols), static_cast<float>(step.rows)};
}

/// A torpedo passes quietly under the water.
bool splashes(Weapon weapon, const Answer& answer) {
    return weapon != Weapon::torpedo || stops(weapon, answer);
}

}  // namespace

StrikeShow::StrikeShow(Findings findings, Observation before)
    : findings_(std::move(findings)),
      before_(std::move(before)),
      pattern_(pattern_of(findings_.strike, before_.rules())) {
    for (const Shot& shot : findings_.shots) {
        landings_.push_back(time_at(shot.cell));
    }
    if (findings_.strike.weapon == Weapon::radar) {
        landings_.push_back(kTimings[Weapon::radar].lead);
    }
}

Seconds StrikeShow::time_at(Cell cell) const {
    const Timing& timing = kTimings[findings_.strike.weapon];
    return timing.lead +
           timing.pace * static_cast<float>(std::ranges::find(pattern_, cell) - pattern_.begin());
}

Seconds StrikeShow::length() const {
    Seconds end = landings_.back() + splash_time({});
    for (const Shot& shot : findings_.shots) {
        end = std::max(end, time_at(shot.cell) + splash_time(shot.answer));
    }
    return end;
}

std::size_t StrikeShow::advance(Seconds elapsed, Effects& effects) {
    const Weapon weapon = findings_.strike.weapon;
    time_ += elapsed;
    if (!std::exchange(begun_, true) && !over()) {
        effects.play(kTimings[weapon].sound);
    }
    const std::size_t before = landed_;
    for (; landed_ < landings_.size() && landings_[landed_] <= time_; ++landed_) {
        if (weapon == Weapon::radar) {
            effects.play(findings_.decks > 0 ? Sound::nearby : Sound::pen);
        } else if (const Answer& answer = findings_.shots[landed_].answer;
                   splashes(weapon, answer)) {
            effects.play(sound_of(answer));
        }
    }
    return landed_ - before;
}

void StrikeShow::draw_still(Frame& frame, const BoardLayout& board) const {
    draw_pattern(frame, board, before_, findings_.strike, Colour::red);
}

void StrikeShow::draw(Frame& frame, const BoardLayout& board, Point from, Seconds ahead) const {
    const Seconds now = time_ + ahead;
    const Weapon weapon = findings_.strike.weapon;
    for (const Shot& shot :
         std::span{findings_.shots}.first(weapon == Weapon::radar ? 0 : landed_)) {
        const float progress = (now - time_at(shot.cell)) / splash_time(shot.answer);
        if (progress < 1 && splashes(weapon, shot.answer)) {
            draw_impact(frame, board, shot, progress);
        }
    }
    switch (weapon) {
        case Weapon::radar: return draw_sweep(frame, board, now);
        case Weapon::torpedo: return draw_torpedo(frame, board, now);
        case Weapon::bomber: return draw_plane(frame, board, now);
        case Weapon::broadside: break;
    }
    for (const Shot& shot : std::span{findings_.shots}.subspan(landed_)) {
        const float progress = 1 - (time_at(shot.cell) - now) / kTimings[weapon].lead;
        frame.add(Sprite{"aim", board.box(shot.cell), Colour::red});
        draw_shell(frame, from, board.box(shot.cell).centre(), std::min(progress, 1.0F));
    }
}

void StrikeShow::draw_sweep(Frame& frame, const BoardLayout& board, Seconds now) const {
    if (landed_ > 0) {
        return;
    }
    constexpr int kTrail = 6;
    constexpr float kTurn = 2 * std::numbers::pi_v<float>;
    const float progress = now / landings_.front();
    const Box middle = board.box(findings_.strike.cell);
    draw_pattern(frame, board, before_, findings_.strike, Colour::green);
    frame.add(Sprite{"ring", middle.scaled(3.2F), Colour::green});
    frame.add(Sprite{"ring", middle.scaled(1.7F), Colour::green, 0.6F});
    for (int behind = 0; behind < kTrail; ++behind) {
        const float angle = kTurn * (1.5F * progress - 0.25F) - 0.11F * static_cast<float>(behind);
        frame.add(
            Stroke{middle.centre(),
                   middle.centre() + Point{std::cos(angle), std::sin(angle)} * (1.4F * middle.w),
                   Colour::green, 0.1F / static_cast<float>(behind + 1)});
    }
}

void StrikeShow::draw_torpedo(Frame& frame, const BoardLayout& board, Seconds now) const {
    const Strike& strike = findings_.strike;
    const Timing& timing = kTimings[strike.weapon];
    const Shot& last = findings_.shots.back();
    const Seconds end = time_at(stops(strike.weapon, last.answer) ? last.cell : pattern_.back());
    const Point course = course_of(strike.bearing);
    const Point entry = board.box(strike.cell).centre();
    const float run = now < timing.lead ? now / timing.lead - 1
                                        : (std::min(now, end) - timing.lead) / timing.pace;
    const float fading = std::clamp(1 - (now - end) / splash_time({}), 0.0F, 1.0F);
    // The wake widens and fades behind it.
    constexpr int kWake = 8;
    for (int behind = 1; behind <= kWake; ++behind) {
        const float back = 0.5F * static_cast<float>(behind);
        const float age = static_cast<float>(behind) / (kWake + 1);
        if (run - back > -0.5F) {
            frame.add(Sprite{"bubbles",
                             Box::around(entry + course * ((run - back) * board.square),
                                         0.8F * board.square, 0.8F * board.square),
                             Colour::ink, fading * (1 - age)});
        }
    }
    if (now < end) {
        frame.add(Sprite{fmt::format("torpedo-{}", kBearingWords.name(strike.bearing)),
                         Box::around(entry + course * (run * board.square), 1.4F * board.square,
                                     1.4F * board.square)});
    }
}

void StrikeShow::draw_plane(Frame& frame, const BoardLayout& board, Seconds now) const {
    constexpr float kSpeed = 16;
    constexpr Seconds kFall{0.25F};
    const Strike& strike = findings_.strike;
    for (const Shot& shot : std::span{findings_.shots}.subspan(landed_)) {
        frame.add(Sprite{"aim", board.box(shot.cell), Colour::red});
        if (time_at(shot.cell) - now < kFall) {
            frame.add(Sprite{"shell",
                             Box::around(board.box(shot.cell).centre(), 0.62F, 0.62F)
                                 .moved(0, -std::max((time_at(shot.cell) - now) / kFall, 0.0F))});
        }
    }
    const Seconds overhead = kTimings[strike.weapon].lead - kFall / 2;
    const Point place = board.box(strike.cell).centre() +
                        course_of(strike.bearing) * (kSpeed * (now - overhead).count());
    const std::string plane = fmt::format("plane-{}", kBearingWords.name(strike.bearing));
    const float opacity = std::clamp(std::min(now, length() - now) / kFall, 0.0F, 1.0F);
    frame.add(Sprite{plane, Box::around(place, 2.6F, 2.6F), Colour::ink, opacity});
}

}  // namespace seabattle::ui
