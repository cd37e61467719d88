#include "cli/engine_command.hpp"

#include "cli/engine/protocol.hpp"
#include "cli/flags.hpp"

namespace seabattle::cli {
namespace {

class EngineCommand final : public Command {
public:
    Usage usage() override {
        return {"engine",
                "Play by the engine protocol on standard input and output",
                {level_flag(level_)}};
    }

    Status run(const Console& console) override {
        Engine engine{level_};
        serve(engine, console.in, console.out);
        return Status::ok;
    }

private:
    ai::Level level_ = ai::Level::admiral;
};

}  // namespace

std::unique_ptr<Command> engine_command() {
    return std::make_unique<EngineCommand>();
}

}  // namespace seabattle::cli
