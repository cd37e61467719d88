#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "seats/program.hpp"

namespace seabattle::testing {

inline constexpr std::string_view kShellFleet = "A1-C1 A3-B3 A5-B5 F6";

/// The command of a player of the rules "kids", which fires row by row. Each request first goes
/// through `cases`, a part of a shell's `case` on "$verb $n", where n counts its shots.
inline std::string shell_player(std::string_view cases = "") {
    return fmt::format(
        R"(n=0; while read -r verb rest; do case "$verb $n" in {} )"
        R"(hello*) echo ok Tin Man;; newgame*) n=0; echo ok;; place*) echo ok {};; )"
        R"(state*) echo ok hunt;; result*) n=$((n+1)); echo ok;; quit*) exit;; )"
        R"(shoot*) set -- A B C D E F; shift $((n%6)); echo ok $1$((n/6+1));; *) echo ok;; esac; done)",
        cases, kShellFleet);
}

/// For input that is not to reach a shell: whatever the command, this one runs.
inline seats::ProgramStarter always_starting(std::string command) {
    return [command = std::move(command)](const Rules& rules, const std::string& /*typed*/) {
        return seats::program_for_window(rules, command);
    };
}

}  // namespace seabattle::testing
