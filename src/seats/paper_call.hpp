#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/event.hpp"
#include "os/task.hpp"

namespace seabattle::seats {

/// A volley at a fleet on paper, while its owner answers it shot by shot. Which answers are
/// possible takes a search, so that is worked out in the background as each cell is asked.
class PaperCall {
public:
    /// `seen` is what the shooter knew when it made the call. The `standing` answers are kept as
    /// far as they are to the same cells.
    PaperCall(Observation seen, Called call, std::span<const Shot> standing = {});

    [[nodiscard]] const Rules& rules() const { return seen_.rules(); }
    [[nodiscard]] const std::vector<Cell>& cells() const { return call_.cells; }
    [[nodiscard]] const std::optional<Strike>& strike() const { return call_.strike; }
    /// It has no cells, and is answered with one of counts().
    [[nodiscard]] bool is_radar() const { return strike() && strike()->weapon == Weapon::radar; }
    [[nodiscard]] std::span<const Shot> answered() const;
    /// The cell that waits for an answer, or the middle of a radar's square.
    [[nodiscard]] Cell asked() const;
    /// Since the game began.
    [[nodiscard]] std::size_t answers_given() const { return seen_.answers(); }

    [[nodiscard]] bool checking() const { return check_.has_value(); }
    void poll();
    /// Once it is not checking: the answers of this kind that some fleet could give.
    [[nodiscard]] std::vector<Answer> possible(Outcome outcome) const;
    [[nodiscard]] const std::vector<int>& counts() const { return verdict_.counts; }
    /// If no answer is possible: how many of the earlier ones are known to be.
    [[nodiscard]] std::optional<std::size_t> dead_end() const { return verdict_.dead_end; }
    [[nodiscard]] bool ends_the_game(const Answer& answer) const;

    /// Takes a possible answer. After the last one, it returns them all and stays as it was.
    std::optional<std::vector<Answer>> answer(const Answer& answer);
    /// Goes back to when so many answers had been given, which must be within this call.
    void take_back_to(std::size_t answers);

private:
    struct Verdict {
        std::vector<Answer> possible;
        std::vector<int> counts;
        std::optional<std::size_t> dead_end;
    };

    void start_over(std::span<const Shot> standing);
    void begin_check();
    [[nodiscard]] bool is_last(const Answer& answer) const;

    Observation before_;
    Observation seen_;
    Called call_;
    Verdict verdict_;
    std::optional<os::Task<Verdict>> check_;
};

}  // namespace seabattle::seats
