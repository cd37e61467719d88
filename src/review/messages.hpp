#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <variant>

#include "ai/decision.hpp"
#include "game/record.hpp"
#include "review/verdict.hpp"
#include "review/why.hpp"

namespace seabattle::review {

/// A finding in words, which an interface may translate before it fills in the subject.
struct Message {
    using Subject = std::variant<std::monostate, Cell, Ship, Length>;

    /// An fmt pattern in English, with one {} if there is a subject.
    std::string_view pattern;
    Subject subject;

    /// What takes the place of {}, for a reader who names cells this way.
    [[nodiscard]] std::string argument(const std::function<std::string(Cell)>& name) const;
};

/// A whole sentence.
Message message_of(const Grounds& reason);
/// A whole sentence.
Message message_of(const Advice& advice);
/// A whole sentence, addressed to the person at home if there is only one.
Message message_of(const Why& why, const game::Record& record);
/// A clause that says what the computer does.
Message message_of(const ai::Decision& intent);

/// In English and the standard notation, with no capital and no full stop.
std::string as_clause(const Message& message);

}  // namespace seabattle::review
