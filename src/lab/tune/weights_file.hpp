#pragma once

#include <filesystem>
#include <string>

#include "ai/admiral/network.hpp"
#include "ai/admiral/placement.hpp"

// The files in ai/admiral/weights: numbers, written as C++ literals.
namespace seabattle::tune {

std::string weights_text(const ai::CellNetwork& network);

std::string weights_text(const ai::PlacementWeights& weights);

/// Throws BadInput unless the file holds just as many numbers as a network has.
ai::CellNetwork read_weights(const std::filesystem::path& file);

}  // namespace seabattle::tune
