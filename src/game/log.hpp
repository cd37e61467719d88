#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game/event.hpp"
#include "game/side.hpp"
#include "rules/answer.hpp"

namespace seabattle {

/// The shots that a side fires before it hears an answer: one, a salvo, or those of a strike.
struct Volley {
    Side shooter = Side::home;
    std::vector<Shot> shots;
    /// The shooter's own decks, once it has named them.
    std::vector<Cell> named;
    std::optional<Strike> strike;
    /// A radar's count. It has no shots.
    int decks = 0;

    static Volley of(Side shooter, const Findings& findings) {
        return {shooter, findings.shots, {}, findings.strike, findings.decks};
    }
    /// The reply must not have more answers than the call has cells.
    static Volley of(Side shooter, const Called& call, const Answered& reply);

    /// Of a strike.
    [[nodiscard]] Findings findings() const { return {strike.value(), decks, shots}; }
    [[nodiscard]] bool is_radar() const { return strike && strike->weapon == Weapon::radar; }
    /// What it adds to Observation::answers().
    [[nodiscard]] std::size_t answers_given() const { return is_radar() ? 1 : shots.size(); }
    [[nodiscard]] Called call() const { return {cells(), strike}; }
    [[nodiscard]] Answered reply() const { return {answers(), decks}; }
    /// Throws BadInput, as Observation::record() does. The naming is not the shooter's to record.
    void record_in(Observation& seen) const;
    [[nodiscard]] std::vector<Cell> cells() const {
        std::vector<Cell> fired(shots.size());
        std::ranges::transform(shots, fired.begin(), &Shot::cell);
        return fired;
    }
    [[nodiscard]] std::vector<Answer> answers() const {
        std::vector<Answer> given(shots.size());
        std::ranges::transform(shots, given.begin(), &Shot::answer);
        return given;
    }

    bool operator==(const Volley&) const = default;
};

/// As files, signed lines and the protocol have them: "C3 E5" or "radar E5".
std::string to_string(const Called& call);
Called parse_call(std::string_view text, BoardSize size);
/// "C3 hit, E5 miss" or "radar E5 finds 2". Both parsers throw BadInput.
std::string answers_text(const Volley& volley);
Volley parse_answers(Side shooter, std::string_view text, BoardSize size);

/// The events of a game, all of them public. It checks nothing: a Game does, as it folds them.
class Log {
public:
    Log() = default;
    /// As a file tells it.
    explicit Log(std::span<const Volley> volleys, std::optional<Side> resigned = {});

    void add(Event event);
    /// Its call, its answer and any naming.
    void add(const Volley& volley);

    [[nodiscard]] const std::vector<Event>& events() const { return events_; }
    /// Each call that has been answered.
    [[nodiscard]] const std::vector<Volley>& volleys() const { return volleys_; }
    /// Only so many volleys, and no ending.
    [[nodiscard]] Log first(std::size_t count) const;

    [[nodiscard]] bool ended() const { return !endings_.empty(); }
    /// The side that the game ended against in this way, and how.
    [[nodiscard]] std::optional<std::pair<Side, Ended>> ending(Ending how) const;
    [[nodiscard]] std::optional<Side> resigned() const;
    [[nodiscard]] std::optional<game::Foul> foul() const;
    /// A foul that is proved, or claimed, loses the game. For the others see Foul::Kind.
    [[nodiscard]] std::optional<Side> winner() const;

    /// Whether they tell the same story. What follows from the rest, as a sinking does, need not
    /// be in both.
    bool operator==(const Log& other) const {
        return volleys_ == other.volleys_ && resigned() == other.resigned() &&
               foul() == other.foul();
    }

private:
    std::vector<Event> events_;
    std::vector<Volley> volleys_;
    /// Their places among the events.
    std::vector<std::size_t> endings_;
};

}  // namespace seabattle
