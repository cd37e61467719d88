#include "game/seed_source.hpp"

namespace seabattle::game {

Seed SeedSource::draw(std::string_view purpose) {
    return seed_ ? derive(*seed_, purpose, drawn_[std::string{purpose}]++) : fresh_seed();
}

Side SeedSource::next_to_start() {
    const Side side =
        started_last_ ? other(*started_last_) : Random{draw("start")}.pick(kBothSides);
    started_last_ = side;
    return side;
}

}  // namespace seabattle::game
