#include "cli/daily_command.hpp"

#include <ostream>

#include "career/daily.hpp"

namespace seabattle::cli {
namespace {

class DailyCommand final : public Command {
public:
    Usage usage() override {
        return {"daily",
                "Print the challenge code of the daily fleet",
                {option("--date", "YYYY-MM-DD", "Default: today", day_, career::parse_day)}};
    }

    Status run(const Console& console) override {
        console.out << game::encode(career::daily_challenge(day_)) << '\n';
        return Status::ok;
    }

private:
    career::Day day_ = career::today();
};

}  // namespace

std::unique_ptr<Command> daily_command() {
    return std::make_unique<DailyCommand>();
}

}  // namespace seabattle::cli
