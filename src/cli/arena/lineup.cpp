#include "cli/arena/lineup.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

#include "ai/baselines.hpp"
#include "ai/computer.hpp"
#include "ai/families.hpp"
#include "cli/layouts/fleet_file.hpp"
#include "os/parallel.hpp"
#include "seats/program.hpp"

namespace seabattle::cli {
namespace {

enum class Baseline : std::uint8_t { heatmap, posterior };
constexpr Keywords<Baseline, 2> kBaselineWords{"a baseline", {"heatmap", "posterior"}};

constexpr std::string_view kInformed = "informed:";

template <typename Enum, std::size_t Count>
std::optional<Enum> find_keyword(const Keywords<Enum, Count>& keywords, std::string_view name) {
    const bool known = std::ranges::count(keywords.words, lower_case(name)) > 0;
    return known ? std::optional{keywords.parse(name)} : std::nullopt;
}

std::optional<std::string_view> after_prefix(std::string_view name, std::string_view prefix) {
    const bool found = lower_case(name).starts_with(prefix) && trimmed(name).size() > prefix.size();
    return found ? std::optional{name.substr(prefix.size())} : std::nullopt;
}

/// Drawn from seeds that no game uses.
std::vector<Fleet> draw_examples(const Lineup& lineup, const NamedFleets& fleets) {
    const std::size_t count = fleets.count.value_or(ai::InformedShooter::kExamples);
    const auto draw = [&](std::size_t index) {
        return fleets.draw(derive(lineup.seed, "examples", index), index);
    };
    std::vector<Fleet> examples(count, draw(0));
    os::run_in_parallel(count, lineup.threads, [&](os::WorkQueue& queue) {
        while (const std::optional<std::size_t> index = queue.take()) {
            examples[*index] = draw(*index);
        }
    });
    return examples;
}

seats::Aim baseline_aim(const Lineup& lineup, std::string_view name) {
    if (const auto family = after_prefix(name, kInformed)) {
        const auto shooter = std::make_shared<const ai::InformedShooter>(
            lineup.rules, draw_examples(lineup, lineup.fleets(*family)));
        return [shooter](const Observation& seen, int count, Random& random) {
            return shooter->aim(seen, count, random);
        };
    }
    return kBaselineWords.parse(name) == Baseline::heatmap ? ai::aim_by_heat_map
                                                           : ai::aim_by_posterior;
}

}  // namespace

std::string player_choices() {
    return fmt::format("{}, {}, {}FLEETS or exec:COMMAND", fmt::join(ai::kLevelWords.words, ", "),
                       fmt::join(kBaselineWords.words, ", "), kInformed);
}

std::string fleet_choices() {
    return fmt::format("{}, a level, or a file with one fleet a line",
                       fmt::join(ai::kFamilyWords.words, ", "));
}

std::string checked_player_name(std::string_view name) {
    if (!find_keyword(ai::kLevelWords, name) && !find_keyword(kBaselineWords, name) &&
        !after_prefix(name, kInformed) && !seats::command_in(name)) {
        throw BadInput(fmt::format("a player is {}, not {}", player_choices(), in_quotes(name)));
    }
    return std::string{name};
}

lab::BotMaker Lineup::player(std::string_view name) const {
    if (const auto level = find_keyword(ai::kLevelWords, name)) {
        return [game = rules, level] { return seats::level_bot(game, *level); };
    }
    if (const auto command = seats::command_in(name)) {
        return [game = rules, line = std::string{*command}, limit = timeout] {
            return seats::program_bot(game, line, limit);
        };
    }
    return
        [game = rules, aim = baseline_aim(*this, name)] { return seats::baseline_bot(game, aim); };
}

NamedFleets Lineup::fleets(std::string_view name) const {
    if (const auto family = find_keyword(ai::kFamilyWords, name)) {
        return {[game = rules, family](Seed own, std::size_t /*index*/) {
            Random random{own};
            return ai::draw_fleet(*family, game, random);
        }};
    }
    if (const auto level = find_keyword(ai::kLevelWords, name)) {
        return {[game = rules, level](Seed own, std::size_t /*index*/) {
            return ai::Computer{*level, own}.place(game);
        }};
    }
    if (std::error_code error; name != "-" && !std::filesystem::exists(name, error) && !error) {
        throw BadInput(fmt::format("there is no file {}; fleets are {}", name, fleet_choices()));
    }
    const auto listed = std::make_shared<const std::vector<Fleet>>(
        read_fleet_list(std::string{name}, standard_input, rules));
    return {
        [listed](Seed /*own*/, std::size_t index) { return listed->at(index % listed->size()); },
        listed->size()};
}

}  // namespace seabattle::cli
