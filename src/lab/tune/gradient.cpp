#include "lab/tune/gradient.hpp"

namespace seabattle::tune {
namespace {

using ai::Network;
using ai::Units;

/// Adds each row of `inputs` times its row of `errors`, as a column times a row.
template <std::size_t Outputs>
void add_outer(ai::Matrix<ai::kUnits, Outputs>& derivatives, std::span<const Units> inputs,
               std::span<const ai::Row<Outputs>> errors) {
    // So many rows at a time stay in the processor's registers.
    constexpr std::size_t kRows = Outputs == ai::kUnits ? 2 : 8;
    for (std::size_t row = 0; row < ai::kUnits; row += kRows) {
        ai::Matrix<kRows, Outputs> sums{};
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

template <typename Matrix>
void add_matrix(Matrix& sum, const Matrix& matrix) {
    for (std::size_t row = 0; row < sum.size(); ++row) {
        ai::add(sum[row], matrix[row]);
    }
}

}  // namespace

Gradient::Gradient(const Network& network)
    : back_from_output_(transposed(network.head->output)), derivatives_(network.layers.size()) {
    for (const Network::Layer& layer : network.layers) {
        back_.push_back(
            {transposed(layer.own), transposed(layer.around), transposed(layer.pooled)});
    }
}

void Gradient::add(const ai::NetworkInput& input, const Network::Activations& activations,
                   std::span<const Network::Outputs> errors) {
    add_outer(derivatives_.head.output, activations.layers.back(), errors);
    add_outer(derivatives_.head.bypass, input.features, errors);
    std::vector<Units> on_rows(errors.size());
    for (std::size_t cell = 0; cell < errors.size(); ++cell) {
        ai::add_product(on_rows[cell], errors[cell], back_from_output_);
    }
    for (std::size_t layer = back_.size(); layer-- > 0;) {
        pass_back(layer, input, activations, on_rows);
    }
}

void Gradient::add(const Gradient& other) {
    using Layer = Network::Layer;
    for (std::size_t layer = 0; layer < back_.size(); ++layer) {
        for (const auto part : {&Layer::own, &Layer::around, &Layer::pooled, &Layer::board}) {
            add_matrix(derivatives_.layers[layer].*part, other.derivatives_.layers[layer].*part);
        }
    }
    add_matrix(derivatives_.head.output, other.derivatives_.head.output);
    add_matrix(derivatives_.head.bypass, other.derivatives_.head.bypass);
}

void Gradient::pass_back(std::size_t layer, const ai::NetworkInput& input,
                         const Network::Activations& activations, std::vector<Units>& errors) {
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
    Network::Layer& derivatives = derivatives_.layers[layer];
    const Units pooled = ai::pool(inputs);
    add_outer<ai::kUnits>(derivatives.own, inputs, own);
    add_outer<ai::kUnits>(derivatives.pooled, {&pooled, 1}, {&shared, 1});
    add_outer<ai::kUnits>(derivatives.board, {&input.board, 1}, {&shared, 1});
    std::vector<Units> around(input.neighbours.size());
    for (std::size_t cell = 0; cell < around.size(); ++cell) {
        around[cell] = ai::sum_around(input.neighbours[cell], inputs);
    }
    add_outer<ai::kUnits>(derivatives.around, around, own);
    if (layer == 0) {
        return;
    }
    for (std::size_t cell = 0; cell < around.size(); ++cell) {
        around[cell] = {};
        ai::add_product(around[cell], own[cell], back_[layer].around);
    }
    Units through_pool{};
    ai::add_product(through_pool, ai::pool(own), back_[layer].pooled);
    for (std::size_t cell = 0; cell < own.size(); ++cell) {
        ai::add(errors[cell], through_pool);
        ai::add_product(errors[cell], own[cell], back_[layer].own);
    }
    // A cell is its neighbours' neighbour, so the sums run backward as they do forward.
    for (std::size_t cell = 0; cell < around.size(); ++cell) {
        ai::add(errors[cell], ai::sum_around(input.neighbours[cell], around));
    }
}

}  // namespace seabattle::tune
