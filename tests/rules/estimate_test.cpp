#include "base/estimate.hpp"

#include "support/catch.hpp"

namespace seabattle::testing {

TEST_CASE("An estimate is the mean with its standard error") {
    Estimate estimate;
    for (const double value : {1, 3, 5, 7}) {
        estimate.add(value);
    }
    CHECK(estimate.mean() == 4);
    CHECK(estimate.error() == Approx(1.291).margin(0.001));
}

}  // namespace seabattle::testing
