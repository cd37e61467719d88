#include "cli/review_command.hpp"

#include <ostream>

#include "cli/flags.hpp"
#include "cli/review/reviewed_game.hpp"
#include "review/account.hpp"
#include "store/formats.hpp"

namespace seabattle::cli {
namespace {

class ReviewCommand final : public Command {
public:
    Usage usage() override {
        return {
            "review",
            "Grade every shot of a finished game",
            {argument("FILE", "A game's record", file_),
             toggle("--placement", "Also judge how well each person hid their fleet", placement_),
             json_flag(json_)}};
    }

    Status run(const Console& console) override {
        const game::Record record = store::read_record(file_);
        const game::Game game{record.setup, record.log};
        ReviewedGame reviewed{
            game, review::review_game(game).finish(), {}, game::winner_of(record)};
        reviewed.why =
            review::explain(record, reviewed.review, review::trial_games(game.rules())).finish();
        for (const review::Message& message :
             review::account_of(record, reviewed.review, reviewed.why)) {
            reviewed.why_text += (reviewed.why_text.empty() ? "" : " ") + as_sentence(message);
        }
        for (const Side side : kBothSides) {
            const game::Contender& seat = record.setup.sides[side];
            if (placement_ && seat.fleet && !seat.is<ai::Computer>()) {
                reviewed.verdicts[side] =
                    review::judge_placement(
                        game.rules_at(side), *seat.fleet, review::trial_games(game.rules()),
                        record.against<ai::Computer>() ? record.computer().memory : ai::Memory{})
                        .finish();
            }
        }
        console.out << (json_ ? as_json(reviewed) : as_text(reviewed));
        return Status::ok;
    }

private:
    std::string file_;
    bool placement_ = false;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> review_command() {
    return std::make_unique<ReviewCommand>();
}

}  // namespace seabattle::cli
