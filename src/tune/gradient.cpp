#include "tune/gradient.hpp"

namespace seabattle::tune {
namespace {

using ai::Network;
using ai::Units;

/// Adds each row of `inputs` times its row of `pulls`, as a column times a row.
template <std::size_t Outputs>
void add_outer(ai::Matrix<ai::kUnits, Outputs>& slopes, std::span<const Units> inputs,
               std::span<const ai::Row<Outputs>> pulls) {
    // A few rows at a time stay in the processor's registers.
    for (std::size_t row = 0; row < ai::kUnits; row += 4) {
        ai::Matrix<4, Outputs> sums{};
        for (std::size_t cell = 0; cell < inputs.size(); ++cell) {
            for (std::size_t each = 0; each < sums.size(); ++each) {
                ai::add(sums[each], pulls[cell], inputs[cell][row + each]);
            }
        }
        for (std::size_t each = 0; each < sums.size(); ++each) {
            ai::add(slopes[row + each], sums[each]);
        }
    }
}

}  // namespace

Gradient::Gradient(const Network& network) : back_from_output_(transposed(network.output)) {
    for (const Network::Layer& layer : network.layers) {
        back_.push_back({transposed(layer.own), transposed(layer.sides), transposed(layer.corners),
                         transposed(layer.pooled)});
    }
}

void Gradient::add(const ai::Picture& picture, const Network::Thoughts& thoughts,
                   std::span<const Network::Outputs> pulls) {
    add_outer(slopes_->output, thoughts.layers.back(), pulls);
    add_outer(slopes_->bypass, picture.features, pulls);
    std::vector<Units> on_rows(pulls.size());
    for (std::size_t cell = 0; cell < pulls.size(); ++cell) {
        ai::add_product(on_rows[cell], pulls[cell], back_from_output_);
    }
    for (std::size_t layer = Network::kLayers; layer-- > 0;) {
        pass_back(layer, picture, thoughts, on_rows);
    }
}

void Gradient::pass_back(std::size_t layer, const ai::Picture& picture,
                         const Network::Thoughts& thoughts, std::vector<Units>& pulls) {
    const std::span<const Units> inputs = layer > 0 ? thoughts.layers[layer - 1] : picture.features;
    const float kept = layer > 0 ? 1 : 0;
    std::vector<Units> own(pulls.size());
    Units shared{};
    for (std::size_t cell = 0; cell < own.size(); ++cell) {
        const Units row = thoughts.layers[layer][cell];
        const Units input = inputs[cell];
        Units pull = pulls[cell];
        for (std::size_t unit = 0; unit < ai::kUnits; ++unit) {
            pull[unit] = row[unit] > kept * input[unit] ? pull[unit] : 0;
        }
        own[cell] = pull;
        ai::add(shared, pull);
    }
    // A cell is its neighbours' neighbour, so the sums run backward as they do forward.
    std::vector<Units> sides(own.size());
    std::vector<Units> corners(own.size());
    for (std::size_t cell = 0; cell < own.size(); ++cell) {
        sides[cell] = ai::sum_over(picture.sides[cell], own);
        corners[cell] = ai::sum_over(picture.corners[cell], own);
    }
    Network::Layer& slopes = slopes_->layers[layer];
    const Units pooled = ai::pool(inputs);
    add_outer<ai::kUnits>(slopes.own, inputs, own);
    add_outer<ai::kUnits>(slopes.sides, inputs, sides);
    add_outer<ai::kUnits>(slopes.corners, inputs, corners);
    add_outer<ai::kUnits>(slopes.pooled, {&pooled, 1}, {&shared, 1});
    add_outer<ai::kUnits>(slopes.board, {&picture.board, 1}, {&shared, 1});
    if (layer == 0) {
        return;
    }
    Units through_pool{};
    ai::add_product(through_pool, ai::pool(own), back_[layer].pooled);
    for (std::size_t cell = 0; cell < own.size(); ++cell) {
        ai::add(pulls[cell], through_pool);
        ai::add_product(pulls[cell], own[cell], back_[layer].own);
        ai::add_product(pulls[cell], sides[cell], back_[layer].sides);
        ai::add_product(pulls[cell], corners[cell], back_[layer].corners);
    }
}

}  // namespace seabattle::tune
