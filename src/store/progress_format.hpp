#pragma once

#include "career/progress.hpp"
#include "store/json.hpp"

namespace seabattle::store {

Json progress_json(const career::Progress& progress);
career::Progress progress_from(const Field& field);

}  // namespace seabattle::store
