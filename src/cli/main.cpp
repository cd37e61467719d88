#include <iostream>

#include "cli/program.hpp"
#include "os/process.hpp"

int main(int argc, char** argv) {
    using namespace seabattle;
    os::prepare_process();
    std::ios::sync_with_stdio(false);
    const std::vector<std::string> words(argc > 0 ? argv + 1 : argv, argv + argc);
    const cli::Console console{std::cin, std::cout, std::cerr, os::errors_go_to_terminal()};
    return static_cast<int>(cli::run_program(words, console));
}
