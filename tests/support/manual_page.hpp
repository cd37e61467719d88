#pragma once

#include <set>
#include <string>

#include "base/text.hpp"
#include "support/scratch.hpp"

namespace seabattle::testing {

inline std::string manual_page(const std::string& program) {
    std::string page = contents_of(SEABATTLE_SOURCE_DIR "/packaging/" + program + ".6");
    std::erase(page, '\\');
    return page;
}

/// The long ones, in a manual page or a help.
inline std::set<std::string> flags_in(std::string_view text) {
    std::set<std::string> flags;
    for (const std::string_view word : split(text, " \n,.;()\"")) {
        if (word.starts_with("--")) {
            flags.emplace(word);
        }
    }
    return flags;
}

}  // namespace seabattle::testing
