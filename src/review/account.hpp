#pragma once

#include "review/messages.hpp"
#include "review/why.hpp"

namespace seabattle::review {

/// Whether the account speaks to the person at home, which it does if there is only one.
bool is_personal(const game::Record& record);

/// How a finished game went, in a sentence or two. A personal one begins with the player's habit,
/// which needs only the review, and `why` may add a sentence. Any other is empty until there is a
/// `why`.
std::vector<Message> account_of(const game::Record& record, const Review& review,
                                const std::optional<Why>& why);

}  // namespace seabattle::review
