#include <emscripten/bind.h>

#include <algorithm>

#include "lab/bench/signature.hpp"
#include "lab/bench/speed.hpp"

namespace seabattle::testing {
namespace {

/// The trial that `seabattle-cli bench` runs first for Admiral, under the classic rules.
double admiral_move_ms() {
    const std::vector<lab::SpeedTrial> trials = lab::speed_trials();
    return measure(*std::ranges::find(trials, ai::Level::admiral, &lab::SpeedTrial::level)).mean_ms;
}

}  // namespace

EMSCRIPTEN_BINDINGS(probe) {
    emscripten::function("signature", &lab::signature_of_play);
    emscripten::function("admiralMoveMs", &admiral_move_ms);
}

}  // namespace seabattle::testing
