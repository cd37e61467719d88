#pragma once

#include <string>
#include <vector>

#include "ui/battle/playback.hpp"
#include "ui/text/participants.hpp"

namespace seabattle::ui {

/// Announces a battle from what the screen shows of it, each thing once.
class Commentary {
public:
    explicit Commentary(std::size_t shots_told) : shots_told_(shots_told) {}

    /// The shots that have landed since the last call.
    void tell_shots(const Playback& playback, const Ambient& ambient, const Participants& players,
                    Effects& effects);
    /// Those of the lines that were not there at the last call.
    void tell_state(const std::vector<std::string>& lines, Effects& effects);

private:
    std::size_t shots_told_;
    std::vector<std::string> state_;
};

}  // namespace seabattle::ui
