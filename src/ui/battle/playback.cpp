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

Box target_of(const BySide<BoardLayout>& boards, const FiredShot& fired) {
    return boards[other(fired.shooter)].box(fired.shot.cell);
}

void draw_sights(Frame& frame, const BySide<BoardLayout>& boards,
                 const std::deque<FiredShot>& shots) {
    for (const FiredShot& fired : shots) {
        // Those of a torpedo would foretell where it stops.
        if (!fired.strike) {
            frame.add(Sprite{"aim", target_of(boards, fired).scaled(1.2F), Colour::red});
        }
    }
}

}  // namespace

Findings findings_in(std::span<const FiredShot> strike) {
    const FiredShot& first = strike.front();
    Findings findings{first.strike.value(), first.decks};
    for (const FiredShot& fired : first.is_radar() ? strike.first(0) : strike) {
        findings.shots.push_back(fired.shot);
    }
    return findings;
}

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
        queue(volley);
        waiting_.back().named = volley.named;
    }
    landed_.assign(waiting_.begin(), waiting_.end());
    waiting_.clear();
}

void Playback::queue(const Volley& volley) {
    for (const Shot& shot :
         volley.is_radar() ? std::vector{Shot{volley.strike.value().cell}} : volley.shots) {
        waiting_.push_back({volley.shooter, shot, volleys_, {}, volley.strike, volley.decks});
    }
    ++volleys_;
}

void Playback::add(const Volley& volley, bool take_aim) {
    queue(volley);
    take_aim_ = take_aim;
}

void Playback::advance(Seconds elapsed, Effects& effects) {
    if (show_) {
        advance_strike(elapsed, effects);
        return;
    }
    in_phase_ += elapsed;
    if (in_phase_ < phase_length()) {
        return;
    }
    if (phase_ == Phase::flight) {
        begin(Phase::impact, effects);
    } else if (waiting_.empty()) {
        begin(Phase::idle, effects);
    } else if (waiting_.front().strike) {
        begin(Phase::strike, effects);
    } else {
        begin(std::exchange(take_aim_, false) ? Phase::aim : Phase::flight, effects);
    }
}

void Playback::advance_strike(Seconds elapsed, Effects& effects) {
    for (std::size_t answers = show_.value().advance(elapsed, effects); answers > 0; --answers) {
        mark();
    }
    if (show_.value().over()) {
        show_.reset();
        phase_ = Phase::idle;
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
    while (show_ || !waiting_.empty()) {
        if (show_) {
            advance_strike(show_->length(), effects);
        } else if (waiting_.front().strike) {
            begin(Phase::strike, effects);
        } else {
            land(effects);
        }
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
    } else if (phase == Phase::strike) {
        striker_ = waiting_.front().shooter;
        const std::vector<FiredShot> shots(
            waiting_.begin(),
            std::ranges::upper_bound(waiting_, waiting_.front().volley, {}, &FiredShot::volley));
        show_.emplace(findings_in(shots), view_[other(striker_)].answers);
    }
}

void Playback::land(Effects& effects) {
    mark();
    effects.play(sound_of(landed_.back().shot.answer));
}

void Playback::mark() {
    const bool opens = landed_.empty() || landed_.back().volley != waiting_.front().volley;
    const FiredShot& fired = landed_.emplace_back(waiting_.front());
    waiting_.pop_front();
    Observation& seen = view_[other(fired.shooter)].answers;
    if (fired.strike && opens) {
        seen.record_use(*fired.strike, fired.decks);
    }
    if (!fired.is_radar()) {
        seen.record(fired.shot);
    }
}

Seconds Playback::phase_length() const {
    switch (phase_) {
        case Phase::idle:
        case Phase::strike: return {};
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

std::span<const FiredShot> Playback::settled() const {
    const bool unfinished = show_ && !waiting_.empty();
    return std::span{landed_}.first(landed_.size() - (unfinished ? show_->landed() : 0));
}

std::optional<Side> Playback::shooter() const {
    return waiting_.empty() ? std::nullopt : std::optional{waiting_.front().shooter};
}

std::optional<FiredShot> Playback::landing() const {
    if (show_ && show_->landed() > 0) {
        return std::ranges::max(
            std::span{landed_}.last(show_->landed()), {}, [](const FiredShot& fired) {
                return std::pair{fired.shot.answer.length, fired.shot.answer.outcome};
            });
    }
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
    if (show_) {
        show_->draw(frame, boards[other(striker_)], boards[striker_].bounds().centre(), ahead);
    } else if (phase_ == Phase::flight) {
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
    if (show_) {
        show_->draw_still(frame, boards[other(striker_)]);
    } else if (const std::optional<FiredShot> fired = landing()) {
        frame.outline(target_of(boards, *fired).scaled(1.3F), Colour::red, 0.1F);
    }
}

}  // namespace seabattle::ui
