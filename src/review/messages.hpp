#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <variant>

#include "ai/decision.hpp"
#include "review/habit.hpp"
#include "review/verdict.hpp"

namespace seabattle::review {

/// A finding in words, which an interface may translate before it fills in the subject.
struct Message {
    using Subject = std::variant<std::monostate, Cell, Ship, Length>;

    /// An fmt pattern in English. Its arguments are the count, if there is one, and the subject.
    std::string_view pattern;
    Subject subject;
    /// The pattern for any count but 1.
    std::string_view plural;
    std::optional<int> count;

    /// The subject, for a reader who names cells this way.
    [[nodiscard]] std::string argument(const std::function<std::string(Cell)>& name) const;
};

/// xgettext finds the patterns by the names of these two.
inline Message translatable(std::string_view pattern, const Message::Subject& subject = {}) {
    return {pattern, subject};
}
inline Message translatable_n(std::string_view one, std::string_view many, int count,
                              const Message::Subject& subject = {}) {
    return {one, subject, many, count};
}

/// A whole sentence. Praise is in the present, so that it serves a hint too.
Message message_of(const Grounds& reason);
/// A whole sentence.
Message message_of(const Advice& advice);
/// A whole sentence, to the player who has it.
Message message_of(const Habit& habit);
/// A whole sentence: the one thing to try.
Message remedy_for(Habit::Kind habit);
/// A clause that says what the computer does.
Message message_of(const ai::Decision& intent);

/// In English and the standard notation.
std::string as_sentence(const Message& message);
/// Likewise, with no capital and no full stop.
std::string as_clause(const Message& message);

}  // namespace seabattle::review
