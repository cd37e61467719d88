#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "game/log.hpp"
#include "game/view.hpp"
#include "ui/arms/strike_show.hpp"
#include "ui/kit/draw/board_layout.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

struct FiredShot {
    Side shooter = Side::home;
    Shot shot;
    /// Shots of one salvo share a number.
    std::size_t volley = 0;
    /// On a volley's last shot: the decks that its shooter has named for the mines in it.
    std::vector<Cell> named;
    /// That it belongs to. A radar has one of these for its count, and its `shot` is not fired.
    std::optional<Strike> strike;
    int decks = 0;

    [[nodiscard]] bool is_radar() const { return strike && strike->weapon == Weapon::radar; }
};

/// Of the shots of one strike.
Findings findings_in(std::span<const FiredShot> strike);

/// Shows shots one by one after the referee has answered them. Its timing and sounds follow from
/// the answers alone, so they give nothing else away.
class Playback {
public:
    /// Starts with all of `log` already on the boards.
    Playback(game::View view, const Log& log);

    /// With `take_aim`, a sight rests on the first cell before the shot leaves.
    void add(const Volley& volley, bool take_aim);
    void advance(Seconds elapsed, Effects& effects);
    /// Once a volley has landed, marks the decks that its shooter has named. False if there is no
    /// news.
    bool show_naming(const Log& log);
    /// Lands every waiting shot at once.
    void skip(Effects& effects);

    /// The boards as far as the shots have landed.
    [[nodiscard]] const game::View& view() const { return view_; }
    [[nodiscard]] const std::vector<FiredShot>& landed() const { return landed_; }
    /// Without those of a strike that has more to come.
    [[nodiscard]] std::span<const FiredShot> settled() const;
    /// How many volleys it has been given.
    [[nodiscard]] std::size_t volleys() const { return volleys_; }
    /// The side whose shot has yet to land.
    [[nodiscard]] std::optional<Side> shooter() const;
    /// False once the next move may come.
    [[nodiscard]] bool busy() const { return !waiting_.empty() || phase_ != Phase::idle; }
    [[nodiscard]] bool striking() const { return show_.has_value(); }
    /// The shot whose splash or burst is in the air.
    [[nodiscard]] std::optional<FiredShot> landing() const;
    /// How much of the last mark on this board is drawn.
    [[nodiscard]] float mark_drawn(Side owner, Seconds ahead) const;

    void draw(Frame& frame, const BySide<BoardLayout>& boards, Seconds ahead) const;
    /// With nothing that moves: a sight until the shot lands, and then a frame round its cell.
    void draw_still(Frame& frame, const BySide<BoardLayout>& boards) const;

private:
    enum class Phase : std::uint8_t { idle, aim, flight, impact, strike };

    void begin(Phase phase, Effects& effects);
    void queue(const Volley& volley);
    void advance_strike(Seconds elapsed, Effects& effects);
    void land(Effects& effects);
    /// Puts the next answer on its board.
    void mark();
    [[nodiscard]] Seconds phase_length() const;
    [[nodiscard]] float progress(Seconds ahead) const;

    game::View view_;
    std::vector<FiredShot> landed_;
    std::deque<FiredShot> waiting_;
    std::size_t volleys_ = 0;
    bool take_aim_ = false;
    Phase phase_ = Phase::idle;
    Seconds in_phase_{};
    /// In the phase of a strike.
    std::optional<StrikeShow> show_;
    Side striker_ = Side::home;
};

/// How many times faster than normal the shots are shown.
float speed_of(Pace pace);

}  // namespace seabattle::ui
