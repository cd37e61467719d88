#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace seabattle::store {

enum class Theme : std::uint8_t { paper, night };

enum class Pace : std::uint8_t { slow, normal, fast, instant };

struct Volume {
    static constexpr int kFull = 10;

    int steps = kFull;

    [[nodiscard]] constexpr float share() const { return static_cast<float>(steps) / kFull; }
    constexpr bool operator==(const Volume&) const = default;
};

/// The size is in the desktop's points, and is the one that the window returns to from being
/// maximised or on the full screen.
struct WindowState {
    static constexpr int kLongestSide = 16'384;

    int width = 1280;
    int height = 800;
    bool maximised = false;
    bool full_screen = false;

    constexpr bool operator==(const WindowState&) const = default;
};

/// What all who play on one device share.
struct Settings {
    static constexpr std::size_t kLongestServer = 300;

    /// Empty until the player chooses one, which leaves it to the system.
    std::string language;
    Volume sound{8};
    Volume music{6};
    Pace pace = Pace::normal;
    Theme theme = Theme::paper;
    /// Dots on the cells where no ship can be.
    bool mark_water = true;
    /// The computer says a few words now and then.
    bool remarks = true;
    /// A ten-letter word over ten columns, in languages that have that custom.
    bool word_columns = false;
    /// Without the letters that many leave out. A word comes first, where it fits.
    bool short_columns = false;
    /// As it was left.
    WindowState window;
    bool large_text = false;
    /// Printed letters in place of handwriting.
    bool plain_font = false;
    bool high_contrast = false;
    bool less_motion = false;
    /// The relay for games over the network, as the player wrote it. Empty until they do.
    std::string server;

    bool operator==(const Settings&) const = default;
};

}  // namespace seabattle::store
