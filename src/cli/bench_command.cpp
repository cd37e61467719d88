#include "cli/bench_command.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ostream>

#include "cli/flags.hpp"
#include "lab/bench/signature.hpp"
#include "lab/bench/speed.hpp"
#include "os/process.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle::cli {
namespace {

std::string speed_row(const lab::Speed& speed) {
    return fmt::format("{:<8} {:<8} {:>6} {:>9.3f} {:>9.3f} {:>9.3f}\n",
                       ai::kLevelWords.name(speed.trial.level), speed.trial.name, speed.moves,
                       speed.mean_ms, speed.p99_ms, speed.placing_ms);
}

nlohmann::ordered_json speed_json(const lab::Speed& speed) {
    return {{"level", ai::kLevelWords.name(speed.trial.level)},
            {"name", speed.trial.name},
            {"rules", to_string(parse_rules(speed.trial.rules))},
            {"games", speed.trial.games},
            {"moves", speed.moves},
            {"mean_ms", speed.mean_ms},
            {"p99_ms", speed.p99_ms},
            {"place_ms", speed.placing_ms}};
}

void check_targets(const std::vector<lab::Speed>& speeds, double megabytes) {
    for (const lab::Speed& speed : speeds) {
        if (!speed.meets_targets()) {
            throw std::runtime_error(fmt::format("{} is slower than its target on {}",
                                                 ai::kLevelWords.name(speed.trial.level),
                                                 speed.trial.name));
        }
    }
    if (megabytes >= lab::kMemoryTargetMegabytes) {
        throw std::runtime_error(
            fmt::format("the peak memory is not under {} MB", lab::kMemoryTargetMegabytes));
    }
}

class BenchCommand final : public Command {
public:
    Usage usage() override {
        return {"bench",
                "Time the levels, and print a signature of their play",
                {toggle("--signature", "Print only the signature", signature_only_),
                 count_flag("--games", "Games for each row (default: 5 to 40)", games_, 100'000),
                 toggle("--check", "Fail if a target of speed or memory is missed", check_),
                 json_flag(json_)}};
    }

    Status run(const Console& console) override {
        if (signature_only_ && (check_ || games_)) {
            throw BadInput("--signature times nothing, so it takes neither --check nor --games");
        }
        const std::string signature = lab::signature_of_play();
        nlohmann::ordered_json json{
            {"format", "seabattle-bench"}, {"version", 1}, {"signature", signature}};
        if (signature_only_) {
            console.out << (json_ ? json.dump(2) : signature) << '\n';
            return Status::ok;
        }
        std::string text = "level    rules     moves   mean ms    99% ms  place ms\n";
        std::vector<lab::Speed> speeds;
        for (lab::SpeedTrial trial : lab::speed_trials()) {
            trial.games = games_.value_or(trial.games);
            speeds.push_back(measure(trial));
            text += speed_row(speeds.back());
            json["speeds"].push_back(speed_json(speeds.back()));
        }
        const double megabytes = static_cast<double>(os::peak_memory_bytes()) / 1e6;
        json["peak_memory_mb"] = megabytes;
        text += fmt::format("peak memory {:.1f} MB\nsignature {}", megabytes, signature);
        console.out << (json_ ? json.dump(2) : text) << '\n';
        if (check_) {
            check_targets(speeds, megabytes);
        }
        return Status::ok;
    }

private:
    std::optional<std::size_t> games_;
    bool signature_only_ = false;
    bool check_ = false;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> bench_command() {
    return std::make_unique<BenchCommand>();
}

}  // namespace seabattle::cli
