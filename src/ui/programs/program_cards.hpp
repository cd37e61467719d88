#pragma once

#include <memory>

#include "seats/program_seat.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Shows the command, for the player to change or to agree to.
ScenePtr command_card(Ambient& ambient, const RunProgram& run);
/// Waits for the program's first answers, and can be cancelled.
ScenePtr starting_card(Ambient& ambient, RunProgram run, std::shared_ptr<seats::ProgramSeat> seat);
/// What the program was asked, what it answered, and the end of its error output.
ScenePtr fault_card(Ambient& ambient, ProgramFailed failure);

}  // namespace seabattle::ui
