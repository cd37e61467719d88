#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "cli/program.hpp"

namespace seabattle::testing {

struct CliRun {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs seabattle-cli inside the test.
inline CliRun run_cli(const std::vector<std::string>& words, const std::string& input = "") {
    std::istringstream in{input};
    std::ostringstream out;
    std::ostringstream err;
    const cli::Status status = cli::run_program(words, {in, out, err});
    return {static_cast<int>(status), out.str(), err.str()};
}

}  // namespace seabattle::testing
