#pragma once

namespace seabattle::os {

bool errors_go_to_terminal();

}  // namespace seabattle::os
