#include "ui/battle/commentary.hpp"

#include <algorithm>

#include "ui/arms/weapon_words.hpp"
#include "ui/board/coordinates.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {

void Commentary::tell_shots(const Playback& playback, const Ambient& ambient,
                            const Participants& players, Effects& effects) {
    const Strings& strings = ambient.strings();
    const std::vector<FiredShot>& landed = playback.landed();
    // Answers may have been taken back.
    for (shots_told_ = std::min(shots_told_, landed.size()); shots_told_ < landed.size();
         ++shots_told_) {
        const FiredShot& fired = landed[shots_told_];
        const Rules& rules = playback.view()[other(fired.shooter)].answers.rules();
        const Coordinates coordinates{ambient, rules.size};
        const std::string cell = coordinates.name(fired.shot.cell);
        const std::string answer =
            name_of(strings, fired.shot.answer, fired.strike ? Miss::plain : rules.miss);
        if (fired.strike) {
            if (shots_told_ == 0 || landed[shots_told_ - 1].volley != fired.volley) {
                effects.announce(players.name(strings, fired.shooter) + ": " +
                                 name_of(strings, coordinates, *fired.strike) + '.');
            }
            effects.announce(fired.is_radar() ? outcome_of(strings, findings_in({&fired, 1})) + '.'
                                              : fmt::format("{}: {}.", cell, answer));
            continue;
        }
        effects.announce(players.is_you(fired.shooter)
                             ? strings.tr("You fire at {}. {}.", cell, answer)
                             : strings.tr("{} fires at {}. {}.",
                                          players.name(strings, fired.shooter), cell, answer));
    }
}

void Commentary::tell_state(const std::vector<std::string>& lines, Effects& effects) {
    for (const std::string& line : lines) {
        if (!line.empty() && std::ranges::count(state_, line) == 0) {
            effects.announce(line);
        }
    }
    state_ = lines;
}

}  // namespace seabattle::ui
