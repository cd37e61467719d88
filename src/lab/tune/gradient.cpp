#include "lab/tune/gradient.hpp"

namespace seabattle::tune {
namespace {

using ai::CellNetwork;
using ai::Units;

/// Adds each row of `inputs` times its row of `errors`, as a column times a row.
template <std::size_t Outputs>
void add_outer(ai::Matrix<ai::kUnits, Outputs>& derivatives, std::span<const Units> inputs,
               std::span<const ai::Row<Outputs>> errors) {
    // A few rows at a time stay in the processor's registers.
    for (std::size_t row = 0; row < ai::kUnits; row += 4) {
        ai::Matrix<4, Outputs> sums{};
        for (std::size_t cell = 0; cell < inputs.size(); ++cell) {
            for (std::size_t each = 0; each < sums.size(); ++each) {
                ai::add(sums[each], errors[cell], inputs[cell][row + each]);
            }
        }
        for (std::size_t each = 0; each < sums.size(); ++each) {
            ai::add(derivatives[row + each], sums[each]);
        }
    }
}

}  // namespace

Gradient::Gradient(const CellNetwork& network) : back_from_output_(transposed(network.output)) {
    for (const CellNetwork::Layer& layer : network.layers) {
        back_.push_back({transposed(layer.own), transposed(layer.sides), transposed(layer.corners),
                         transposed(layer.pooled)});
    }
}

void Gradient::add(const ai::NetworkInput& input, const CellNetwork::Activations& activations,
                   std::span<const CellNetwork::Outputs> errors) {
    add_outer(derivatives_->output, activations.layers.back(), errors);
    add_outer(derivatives_->bypass, input.features, errors);
    std::vector<Units> on_rows(errors.size());
    for (std::size_t cell = 0; cell < errors.size(); ++cell) {
        ai::add_product(on_rows[cell], errors[cell], back_from_output_);
    }
    for (std::size_t layer = CellNetwork::kLayers; layer-- > 0;) {
        pass_back(layer, input, activations, on_rows);
    }
}

void Gradient::pass_back(std::size_t layer, const ai::NetworkInput& input,
                         const CellNetwork::Activations& activations, std::vector<Units>& errors) {
    const std::span<const Units> inputs =
        layer > 0 ? activations.layers[layer - 1] : input.features;
    const float kept = layer > 0 ? 1 : 0;
    std::vector<Units> own(errors.size());
    Units shared{};
    for (std::size_t cell = 0; cell < own.size(); ++cell) {
        const Units row = activations.layers[layer][cell];
        const Units before = inputs[cell];
        Units error = errors[cell];
        for (std::size_t unit = 0; unit < ai::kUnits; ++unit) {
            error[unit] = row[unit] > kept * before[unit] ? error[unit] : 0;
        }
        own[cell] = error;
        ai::add(shared, error);
    }
    // A cell is its neighbours' neighbour, so the sums run backward as they do forward.
    std::vector<Units> sides(own.size());
    std::vector<Units> corners(own.size());
    for (std::size_t cell = 0; cell < own.size(); ++cell) {
        sides[cell] = ai::sum_over(input.sides[cell], own);
        corners[cell] = ai::sum_over(input.corners[cell], own);
    }
    CellNetwork::Layer& derivatives = derivatives_->layers[layer];
    const Units pooled = ai::pool(inputs);
    add_outer<ai::kUnits>(derivatives.own, inputs, own);
    add_outer<ai::kUnits>(derivatives.sides, inputs, sides);
    add_outer<ai::kUnits>(derivatives.corners, inputs, corners);
    add_outer<ai::kUnits>(derivatives.pooled, {&pooled, 1}, {&shared, 1});
    add_outer<ai::kUnits>(derivatives.board, {&input.board, 1}, {&shared, 1});
    if (layer == 0) {
        return;
    }
    Units through_pool{};
    ai::add_product(through_pool, ai::pool(own), back_[layer].pooled);
    for (std::size_t cell = 0; cell < own.size(); ++cell) {
        ai::add(errors[cell], through_pool);
        ai::add_product(errors[cell], own[cell], back_[layer].own);
        ai::add_product(errors[cell], sides[cell], back_[layer].sides);
        ai::add_product(errors[cell], corners[cell], back_[layer].corners);
    }
}

}  // namespace seabattle::tune
