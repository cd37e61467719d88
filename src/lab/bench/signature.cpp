#include "lab/bench/signature.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

#include "ai/computer.hpp"
#include "ai/families.hpp"
#include "ai/simulation.hpp"
#include "base/sha256.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle::lab {
namespace {

constexpr std::array<std::string_view, 6> kSignedRules{
    "classic", "western", "salvo", "silent", "kids", "size=13x11 fleet=6,4,3,2,1 touch=corners"};

Fleet sample_fleet(const Rules& rules, ai::Family family, std::uint64_t index) {
    Random random{derive(Seed{}, "signature", index)};
    return ai::draw_fleet(family, rules, random);
}

/// Captain's game leads through the positions. The slow levels are asked in only some.
std::string sample_play(const ai::Computer& computer, const Rules& rules, const Fleet& target) {
    const std::size_t stride = computer.level > ai::Level::captain ? 7 : 1;
    const int count = rules.turn == Turn::salvo ? 3 : 1;
    const ai::Computer guide{ai::Level::captain, derive(computer.seed, "guide")};
    std::string play = to_string(computer.place(rules));
    for (Observation seen{rules}; !seen.all_sunk();) {
        if (seen.shots().size() % stride == 0) {
            const ai::Decision decision = computer.decide(seen, count);
            for (const Cell cell : decision.cells) {
                play += ' ' + to_string(cell);
            }
            play += ai::kStateWords.name(decision.state);
        }
        const Cell cell = guide.decide(seen, 1).cells.at(0);
        seen.record({cell, answer_shot(rules, target, seen.hits(), cell)});
    }
    return play + '\n';
}

std::string sample_strikes(const ai::Computer& computer) {
    const Rules rules = parse_rules("size=8x8 fleet=4,3,2,1,1 arms=yes");
    const Observation end =
        ai::sink(computer, rules, sample_fleet(rules, ai::Family::sequential, 0));
    std::string play = to_string(computer.place(rules));
    for (const Observation::Use& use : end.uses()) {
        play += fmt::format(" {} {}", use.answers, to_string(use.strike));
    }
    return play + '\n';
}

/// An opponent who keeps to the border and fires in reading order.
ai::Memory sample_memory(const Rules& rules) {
    ai::Memory memory;
    const CellSet fired = CellSet::whole({rules.size.width, rules.size.height / 2});
    for (std::uint64_t game = 0; game < 8; ++game) {
        memory.add(
            {rules, sample_fleet(rules, ai::Family::edge, game), {fired.begin(), fired.end()}});
    }
    return memory;
}

}  // namespace

std::string signature_of_play() {
    std::string play;
    for (const ai::Level level : ai::kLevelWords.values()) {
        for (const std::string_view name : kSignedRules) {
            const Rules rules = parse_rules(name);
            play += sample_play({level, derive(Seed{}, name)}, rules,
                                sample_fleet(rules, ai::Family::sequential, 0));
        }
        const Rules classic;
        play += sample_play({level, Seed{}, sample_memory(classic)}, classic,
                            sample_fleet(classic, ai::Family::edge, 8));
        play += sample_strikes({level, derive(Seed{}, "arms")});
    }
    const Digest digest = sha256(play);
    return fmt::format("{:02x}", fmt::join(std::span{digest}.first(8), ""));
}

}  // namespace seabattle::lab
