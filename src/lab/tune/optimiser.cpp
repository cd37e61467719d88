#include "lab/tune/optimiser.hpp"

#include <bit>
#include <cmath>

namespace seabattle::tune {
namespace {

using ai::CellNetwork;
using Square = CellNetwork::Square;
using Head = ai::Matrix<ai::kUnits, CellNetwork::kOutputs>;

/// How quickly the running means of the derivatives, and of their squares, forget.
constexpr float kQuick = 0.1F;
constexpr float kSlow = 0.01F;
/// Keeps the means of a dead unit from becoming denormal, which is slow.
constexpr float kTrace = 1e-10F;

Square product(const Square& left, const Square& right) {
    Square result{};
    for (std::size_t row = 0; row < ai::kUnits; ++row) {
        ai::add_product(result[row], left[row], right);
    }
    return result;
}

Square blend(const Square& one, float share, const Square& other, float other_share) {
    Square result{};
    for (std::size_t row = 0; row < ai::kUnits; ++row) {
        ai::add(result[row], one[row], share);
        ai::add(result[row], other[row], other_share);
    }
    return result;
}

/// Brings every singular value near 1, by Newton–Schulz steps, so that no direction is starved.
Square evened(Square matrix) {
    float squares = kTrace;
    for (const ai::Units& row : matrix) {
        for (const float value : row) {
            squares += value * value;
        }
    }
    matrix = blend(matrix, 1 / std::sqrt(squares), matrix, 0);
    for (int round = 0; round < 5; ++round) {
        const Square gram = product(matrix, transposed(matrix));
        const Square turn = blend(gram, -4.775F, product(gram, gram), 2.0315F);
        matrix = blend(matrix, 3.4445F, product(turn, matrix), 1);
    }
    return matrix;
}

void step_by_muon(Square& weights, Square& momentum, const Square& derivatives, float rate) {
    constexpr float kDecay = 0.02F;
    momentum = blend(momentum, 1 - kQuick, derivatives, kQuick);
    const Square ahead = blend(momentum, 1 - kQuick, derivatives, kQuick);
    weights = blend(weights, 1 - kDecay * rate, evened(ahead), 1.2F * rate);
}

void step_by_adam(Head& weights, Head& momentum, Head& mean_squares, const Head& derivatives,
                  float rate) {
    for (std::size_t row = 0; row < ai::kUnits; ++row) {
        for (std::size_t column = 0; column < CellNetwork::kOutputs; ++column) {
            const float slope = derivatives[row][column];
            float& mean = momentum[row][column];
            float& square = mean_squares[row][column];
            mean += kQuick * (slope + kTrace - mean);
            square += kSlow * (slope * slope + kTrace - square);
            weights[row][column] += rate * mean / std::sqrt(square);
        }
    }
}

}  // namespace

CellNetwork Optimiser::initial_network(Random& random) {
    ai::Weights weights{};
    for (float& weight : weights) {
        weight = static_cast<float>(0.2 * (random.fraction() - 0.5));
    }
    auto network = std::bit_cast<CellNetwork>(weights);
    network.output = {};
    network.bypass = {};
    // The first feature is the logarithm of the cell's chance.
    network.bypass[0][0] = 3;
    return network;
}

void Optimiser::step(float rate) {
    using Layer = CellNetwork::Layer;
    const CellNetwork& derivatives = gradient_.derivatives();
    for (std::size_t layer = 0; layer < CellNetwork::kLayers; ++layer) {
        for (const auto part :
             {&Layer::own, &Layer::sides, &Layer::corners, &Layer::pooled, &Layer::board}) {
            step_by_muon(network_.layers[layer].*part, momentum_.layers[layer].*part,
                         derivatives.layers[layer].*part, rate);
        }
    }
    warm_up_ += kSlow * (1 - warm_up_);
    const float warm_rate = rate * std::sqrt(warm_up_);
    step_by_adam(network_.output, momentum_.output, mean_squares_[0], derivatives.output,
                 warm_rate);
    step_by_adam(network_.bypass, momentum_.bypass, mean_squares_[1], derivatives.bypass,
                 warm_rate);
    gradient_ = Gradient{network_};
}

}  // namespace seabattle::tune
