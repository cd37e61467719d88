#include "cli/printable.hpp"

#include "rules/utf8.hpp"

namespace seabattle::cli {

std::string printable(std::string_view text) {
    std::string shown;
    for (const Character& next : characters(text)) {
        shown += next.printable() ? next.bytes : "?";
    }
    return shown;
}

}  // namespace seabattle::cli
