#pragma once

#include "store/json.hpp"
#include "store/progress.hpp"

namespace seabattle::store {

Json progress_json(const Progress& progress);
Progress progress_from(const Field& field);

}  // namespace seabattle::store
