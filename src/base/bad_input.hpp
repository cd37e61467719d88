#pragma once

#include <stdexcept>

namespace seabattle {

/// Something that a person or another program gave us is wrong. The message names the cause.
class BadInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace seabattle
