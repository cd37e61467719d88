// Built once for each target, whose name is FUZZ_TARGET.
#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "fuzz/targets.hpp"

namespace {

const seabattle::testing::FuzzTarget& chosen_target() {
    static const auto targets = seabattle::testing::fuzz_targets();
    const auto found =
        std::ranges::find(targets, FUZZ_TARGET, &seabattle::testing::FuzzTarget::name);
    return targets.at(static_cast<std::size_t>(found - targets.begin()));
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer sets these names.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen_target().feed({reinterpret_cast<const char*>(data), size});
    return 0;
}

/// Now and then it starts again from a sample, so no folder of inputs is needed.
std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                    unsigned seed) {
    constexpr unsigned kRestartEvery = 50;
    if (seed % kRestartEvery != 0) {
        return LLVMFuzzerMutate(data, size, max_size);
    }
    const auto& samples = chosen_target().samples;
    const std::string sample = samples[seed / kRestartEvery % samples.size()].substr(0, max_size);
    std::ranges::copy(sample, data);
    return sample.size();
}
}
// NOLINTEND(readability-identifier-naming)
