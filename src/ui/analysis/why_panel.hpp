#pragma once

#include <memory>

#include "store/players.hpp"
#include "ui/analysis/analysis.hpp"
#include "ui/scene/scene.hpp"
#include "ui/text/participants.hpp"

// Why a game was won or lost.
namespace seabattle::ui {

/// The button that opens the card: one sentence, and under it the parts that mattered most, as many
/// as fit. It widens.
lay::Node why_summary(const Strings& strings, const std::shared_ptr<Analysis>& analysis,
                      const Participants& players, bool with_parts = true);

/// The parts as bars, what each means, and the earlier game if Admiral remembered one. The analysis
/// must be complete.
ScenePtr why_card(Ambient& ambient, store::Players& household, std::shared_ptr<Analysis> analysis);

}  // namespace seabattle::ui
