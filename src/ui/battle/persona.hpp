#pragma once

#include <optional>
#include <set>

#include "rules/observation.hpp"
#include "ui/scene/ambient.hpp"
#include "ui/text/remarks.hpp"

namespace seabattle::ui {

/// As far as the answers show.
bool down_to_last_ship(const Observation& seen);

/// A computer's face and its remarks. It is given only the answers that the computer has heard and
/// given, so it has nothing to leak.
class Persona {
public:
    /// `own` is what its shots have shown, and `incoming` what the shots at it have.
    Persona(ai::Level level, const Observation& own, const Observation& incoming);

    /// Call whenever shots may have landed. True if it has something new to say.
    bool update(const Observation& own, const Observation& incoming, RemarkPicker& remarks,
                bool talks);

    [[nodiscard]] Mood mood() const { return mood_; }
    /// Empty while it is silent.
    [[nodiscard]] std::string remark(const Strings& strings) const;

private:
    [[nodiscard]] std::optional<Occasion> occasion_in(const Observation& own,
                                                      const Observation& incoming) const;

    ai::Level level_;
    /// Of both sides' shots.
    std::size_t own_seen_;
    std::size_t incoming_seen_;
    std::size_t strikes_seen_;
    std::size_t spoke_at_ = 0;
    Mood mood_ = Mood::calm;
    std::set<Occasion> used_;
    std::optional<Remark> remark_;
};

}  // namespace seabattle::ui
