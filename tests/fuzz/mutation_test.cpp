#include "base/random.hpp"
#include "base/text.hpp"
#include "fuzz/targets.hpp"
#include "support/catch.hpp"

namespace seabattle::testing {
namespace {

void mutate(std::string& text, const std::string& donor, Random& random) {
    const auto up_to = [&](std::size_t most) {
        return static_cast<std::size_t>(random.below(static_cast<int>(most) + 1));
    };
    const std::size_t place = up_to(text.size());
    switch (random.below(5)) {
        case 0: text.replace(place, 1, 1, static_cast<char>(random.below(256))); break;
        case 1: text.replace(place, 1, donor, up_to(donor.size()), 1); break;
        case 2: text.insert(place, donor, up_to(donor.size()), up_to(20)); break;
        case 3: text.erase(place, up_to(8)); break;
        default: text.resize(place); break;
    }
}

}  // namespace

TEST_CASE("Every parser accepts its samples, and keeps its promises on mutations of them") {
    constexpr int kMutations = 400;
    for (const FuzzTarget& target : fuzz_targets()) {
        INFO(target.name);
        for (const std::string& sample : target.samples) {
            INFO(sample);
            CHECK(target.feed(sample));
        }
        Random random{derive(Seed{1}, target.name)};
        int refused = 0;
        for (int round = 0; round < kMutations; ++round) {
            std::string text = random.pick(target.samples);
            for (int changes = 1 + random.below(3); changes > 0; --changes) {
                mutate(text, random.pick(target.samples), random);
            }
            INFO("round " << round << ": " << printable(text));
            REQUIRE_NOTHROW(refused += target.feed(text) ? 0 : 1);
        }
        CHECK(refused > 0);
    }
}

}  // namespace seabattle::testing
