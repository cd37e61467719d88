#include "play/dealer.hpp"

namespace seabattle::play {

Seed Dealer::deal(std::string_view purpose) {
    return seed_ ? derive(*seed_, purpose, dealt_[std::string{purpose}]++) : fresh_seed();
}

Side Dealer::next_to_start() {
    const Side side =
        started_last_ ? other(*started_last_) : Random{deal("start")}.pick(kBothSides);
    started_last_ = side;
    return side;
}

}  // namespace seabattle::play
