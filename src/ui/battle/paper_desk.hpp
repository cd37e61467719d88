#pragma once

#include <functional>

#include "ui/battle/paper_call.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/scene.hpp"

// How a person with a fleet on paper hears the computer's shots and answers them.
namespace seabattle::ui {

/// Given nothing if the person said "sunk" where no ship could have sunk.
using Answering = std::function<void(std::optional<Answer>, Effects&)>;

/// Miss, Hit and, if the rules announce it, Sunk, which asks for the ship unless that is plain.
/// The call must outlive the controls.
void add_answer_controls(Controls& controls, Session& session, const PaperCall& call,
                         const Answering& answer);

/// The called cells, with the answers given so far.
void draw_call(Frame& frame, const BoardLayout& layout, const PaperCall& call);

}  // namespace seabattle::ui
