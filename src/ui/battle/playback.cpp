#include "ui/battle/playback.hpp"
#include "ui/board/impact.hpp"

#include <algorithm>
#include <utility>

namespace seabattle::ui {
namespace {

constexpr Seconds kAimTime{0.35F};
constexpr Seconds kFlightTime{0.33F};
constexpr Seconds kImpactTime{0.5F};
constexpr Seconds kSinkingTime{1.15F};
constexpr Seconds kSalvoImpactTime{0.3F};

void draw_shell(Frame& frame, Point from, Point to, float progress) {
    constexpr int kTrail = 5;
    constexpr float kArcHeight = 2.6F;
    for (int behind = kTrail; behind >= 0; --behind) {
        const float along = progress - 0.045F * static_cast<float>(behind);
        const Point place =
            from + (to - from) * along - Point{0, 4 * kArcHeight * along * (1 - along)};
        if (along >= 0 && behind == 0) {
            frame.add(Sprite{"shell", Box::around(place, 0.62F, 0.62F)});
        } else if (along >= 0) {
            frame.add(Sprite{"shell", Box::around(place, 0.2F, 0.2F), Colour::pencil,
                             1 - static_cast<float>(behind) / (kTrail + 1)});
        }
    }
}

Box target_of(const BySide<BoardLayout>& boards, const FiredShot& fired) {
    return boards[other(fired.shooter)].box(fired.shot.cell);
}

void draw_sights(Frame& frame, const BySide<BoardLayout>& boards,
                 const std::deque<FiredShot>& shots) {
    for (const FiredShot& fired : shots) {
        frame.add(Sprite{"aim", target_of(boards, fired).scaled(1.2F), Colour::red});
    }
}

}  // namespace

float speed_of(Pace pace) {
    switch (pace) {
        case Pace::slow: return 0.6F;
        case Pace::normal: return 1;
        case Pace::fast: return 2.2F;
        case Pace::instant: break;
    }
    return 12;
}

Playback::Playback(game::View view, const Log& log) : view_(std::move(view)) {
    for (const Volley& volley : log.volleys()) {
        add(volley, false);
        waiting_.back().named = volley.named;
    }
    landed_.assign(waiting_.begin(), waiting_.end());
    waiting_.clear();
}

void Playback::add(const Volley& volley, bool take_aim) {
    for (const Shot& shot : volley.shots) {
        waiting_.push_back({volley.shooter, shot, volleys_});
    }
    ++volleys_;
    take_aim_ = take_aim;
}

void Playback::advance(Seconds elapsed, Effects& effects) {
    in_phase_ += elapsed;
    if (in_phase_ < phase_length()) {
        return;
    }
    if (phase_ == Phase::flight) {
        begin(Phase::impact, effects);
    } else if (waiting_.empty()) {
        begin(Phase::idle, effects);
    } else {
        begin(std::exchange(take_aim_, false) ? Phase::aim : Phase::flight, effects);
    }
}

bool Playback::show_naming(const Log& log) {
    if (volleys_ == 0 || !waiting_.empty()) {
        return false;
    }
    const Volley& last = log.volleys().at(volleys_ - 1);
    Observation& known = view_[last.shooter].answers;
    const bool news = !last.named.empty() && !known.named().contains(last.named.front());
    for (const Cell deck : news ? last.named : std::vector<Cell>{}) {
        known.record_naming(deck);
        landed_.back().named.push_back(deck);
    }
    return news;
}

void Playback::skip(Effects& effects) {
    while (!waiting_.empty()) {
        land(effects);
    }
    begin(Phase::idle, effects);
}

void Playback::begin(Phase phase, Effects& effects) {
    phase_ = phase;
    in_phase_ = {};
    if (phase == Phase::flight) {
        effects.play(Sound::shot);
    } else if (phase == Phase::impact) {
        land(effects);
    }
}

void Playback::land(Effects& effects) {
    const FiredShot& fired = landed_.emplace_back(waiting_.front());
    waiting_.pop_front();
    view_[other(fired.shooter)].answers.record(fired.shot);
    effects.play(sound_of(fired.shot.answer));
}

Seconds Playback::phase_length() const {
    switch (phase_) {
        case Phase::idle: return {};
        case Phase::aim: return kAimTime;
        case Phase::flight: return kFlightTime;
        case Phase::impact: break;
    }
    if (landed_.back().shot.answer.outcome == Outcome::sunk) {
        return kSinkingTime;
    }
    return waiting_.empty() ? kImpactTime : kSalvoImpactTime;
}

float Playback::progress(Seconds ahead) const {
    return std::min((in_phase_ + ahead) / phase_length(), 1.0F);
}

std::optional<Side> Playback::shooter() const {
    return waiting_.empty() ? std::nullopt : std::optional{waiting_.front().shooter};
}

std::optional<FiredShot> Playback::landing() const {
    return phase_ == Phase::impact ? std::optional{landed_.back()} : std::nullopt;
}

float Playback::mark_drawn(Side owner, Seconds ahead) const {
    if (phase_ != Phase::impact || landed_.back().shooter == owner) {
        return 1;
    }
    // The pen starts as the splash or the smoke begins to clear.
    return std::clamp((progress(ahead) - 0.3F) / 0.6F, 0.0F, 1.0F);
}

void Playback::draw(Frame& frame, const BySide<BoardLayout>& boards, Seconds ahead) const {
    draw_sights(frame, boards, waiting_);
    if (phase_ == Phase::flight) {
        const FiredShot& fired = waiting_.front();
        // From the middle of the board, wherever the ships are.
        draw_shell(frame, boards[fired.shooter].bounds().centre(),
                   target_of(boards, fired).centre(), progress(ahead));
    } else if (phase_ == Phase::impact) {
        const FiredShot& fired = landed_.back();
        draw_impact(frame, boards[other(fired.shooter)], fired.shot, progress(ahead));
    }
}

void Playback::draw_still(Frame& frame, const BySide<BoardLayout>& boards) const {
    draw_sights(frame, boards, waiting_);
    if (const std::optional<FiredShot> fired = landing()) {
        frame.outline(target_of(boards, *fired).scaled(1.3F), Colour::red, 0.1F);
    }
}

}  // namespace seabattle::ui
