#pragma once

#include <optional>
#include <string>

#include "game/record.hpp"
#include "online/status.hpp"
#include "ui/text/participants.hpp"
#include "ui/text/remarks.hpp"

// The headline of a finished game.
namespace seabattle::ui {

/// What the record does not say.
struct Aftermath {
    /// As in ResultNews.
    std::string news;
    /// The computer's, for when there is nothing else to say.
    std::optional<Remark> last_word;
    /// Of a series with a friend, this game's included.
    std::optional<BySide<int>> wins;
    online::Presence presence = online::Presence::here;
    /// The friend has yet to hear of the claim or the resignation that ended the game.
    bool unheard = false;
};

std::string verdict_on(const Strings& strings, const game::Record& record,
                       const Participants& players);

/// The line under the verdict; it may be empty. `seen` is the home side's.
std::string note_on(const Strings& strings, const game::Record& record, const Observation& seen,
                    const Participants& players, const Aftermath& after);

}  // namespace seabattle::ui
