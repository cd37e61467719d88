#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/random.hpp"
#include "game/side.hpp"

namespace seabattle::game {

/// The one source of chance in a run of games. With a seed everything replays; without one, every
/// stream takes fresh entropy.
class SeedSource {
public:
    explicit SeedSource(std::optional<Seed> seed) : seed_(seed) {}

    /// A seed that tells nothing about any other.
    Seed draw(std::string_view purpose);
    /// Drawn for the first game; after that the sides take turns.
    Side next_to_start();
    /// For a game that was begun in an earlier run, or by a side that was chosen.
    void note_start(Side side) { started_last_ = side; }

private:
    std::optional<Seed> seed_;
    std::map<std::string, std::uint64_t> drawn_;
    std::optional<Side> started_last_;
};

}  // namespace seabattle::game
