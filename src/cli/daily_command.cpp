#include "cli/daily_command.hpp"

#include <ostream>

#include "store/daily.hpp"

namespace seabattle::cli {
namespace {

class DailyCommand final : public Command {
public:
    Usage usage() override {
        return {"daily",
                "Print the challenge code of the daily fleet",
                {option("--date", "YYYY-MM-DD", "Default: today", day_, store::parse_day)}};
    }

    Status run(const Console& console) override {
        console.out << store::encode(store::daily_challenge(day_)) << '\n';
        return Status::ok;
    }

private:
    store::Day day_ = store::today();
};

}  // namespace

std::unique_ptr<Command> daily_command() {
    return std::make_unique<DailyCommand>();
}

}  // namespace seabattle::cli
