#include "lab/tune/optimiser.hpp"

#include <cmath>

#include "lab/tune/gradient.hpp"

namespace seabattle::tune {
namespace {

using ai::Network;
using Square = Network::Square;
using Head = ai::Matrix<ai::kUnits, Network::kOutputs>;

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
        for (std::size_t column = 0; column < Network::kOutputs; ++column) {
            const float slope = derivatives[row][column];
            float& mean = momentum[row][column];
            float& square = mean_squares[row][column];
            mean = std::abs(mean) + std::abs(slope) < kTrace ? 0 : mean + kQuick * (slope - mean);
            square += kSlow * (slope * slope + kTrace - square);
            weights[row][column] += rate * mean / std::sqrt(square);
        }
    }
}

}  // namespace

Weights fresh_weights(std::size_t layer_count, Random& random) {
    Weights weights{layer_count};
    for (float* const weight : weights.all()) {
        *weight = static_cast<float>(0.2 * (random.fraction() - 0.5));
    }
    weights.head = {};
    return weights;
}

void Optimiser::step(Weights& weights, const Weights& derivatives, float rate) {
    using Layer = Network::Layer;
    for (std::size_t layer = 0; layer < weights.layers.size(); ++layer) {
        for (const auto part : {&Layer::own, &Layer::around, &Layer::pooled, &Layer::board}) {
            step_by_muon(weights.layers[layer].*part, momentum_.layers[layer].*part,
                         derivatives.layers[layer].*part, rate);
        }
    }
    warm_up_ += kSlow * (1 - warm_up_);
    for (const auto part : {&Network::Head::output, &Network::Head::bypass}) {
        step_by_adam(weights.head.*part, momentum_.head.*part, mean_squares_.*part,
                     derivatives.head.*part, rate * std::sqrt(warm_up_));
    }
}

}  // namespace seabattle::tune
