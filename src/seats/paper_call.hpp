#pragma once

#include <optional>
#include <span>
#include <vector>

#include "os/task.hpp"
#include "rules/observation.hpp"

namespace seabattle::seats {

/// A volley at a fleet on paper, while its owner answers it shot by shot. Which answers are
/// possible takes a search, so that is worked out in the background as each cell is asked.
class PaperCall {
public:
    /// `seen` is what the shooter knew when it called the cells. The `standing` answers are kept as
    /// far as they are to the same cells.
    PaperCall(Observation seen, std::vector<Cell> cells, std::span<const Shot> standing = {});

    [[nodiscard]] const Rules& rules() const { return seen_.rules(); }
    [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
    [[nodiscard]] std::span<const Shot> answered() const;
    /// The cell that waits for an answer.
    [[nodiscard]] Cell asked() const { return cells_.at(answered().size()); }
    /// Since the game began.
    [[nodiscard]] std::size_t answers_given() const { return seen_.shots().size(); }

    [[nodiscard]] bool checking() const { return check_.has_value(); }
    void poll();
    /// Once it is not checking: the answers of this kind that some fleet could give.
    [[nodiscard]] std::vector<Answer> possible(Outcome outcome) const;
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
        std::optional<std::size_t> dead_end;
    };

    void begin_check();

    Observation seen_;
    std::size_t shots_before_;
    std::vector<Cell> cells_;
    Verdict verdict_;
    std::optional<os::Task<Verdict>> check_;
};

}  // namespace seabattle::seats
