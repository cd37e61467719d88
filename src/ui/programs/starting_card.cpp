#include <utility>

#include "ui/kit/layout/sheets.hpp"
#include "ui/programs/program_cards.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/glyphs.hpp"

namespace seabattle::ui {
namespace {

class StartingCard final : public Scene {
public:
    StartingCard(Ambient& ambient, RunProgram run, std::shared_ptr<seats::ProgramSeat> seat)
        : Scene(ambient), run_(std::move(run)), seat_(std::move(seat)) {}

    [[nodiscard]] std::string_view name() const override { return "starting"; }
    [[nodiscard]] bool is_card() const override { return true; }
    [[nodiscard]] bool moving() const override { return seat_ != nullptr; }

    lay::Node view() override {
        // Most programs answer before a card could be read.
        if (constexpr Seconds kUnseen{0.3F}; waited_ < kUnseen) {
            return lay::space();
        }
        return lay::card(
            page(), tr("Starting the program…"),
            lay::text(ending_of(run_.command, 120), kBody, Align::centre).height(2, lay::kAny),
            {back_button(strings())});
    }

    void tick(Effects& effects) override {
        waited_ += kTick;
        if (seat_->ready()) {
            effects.close();
            effects.report(ProgramReady{run_, std::move(seat_)});
        } else if (const std::optional<seats::ProgramFault> fault = seat_->fault()) {
            const bool in_game = std::holds_alternative<game::Record>(run_.errand);
            seat_.reset();
            effects.close();
            effects.report(ProgramFailed{run_.command, *fault,
                                         reporting(RunProgram{run_.errand, run_.command}),
                                         in_game ? reporting(MainMenu{}) : Action{}, in_game});
        }
    }

private:
    RunProgram run_;
    std::shared_ptr<seats::ProgramSeat> seat_;
    Seconds waited_{};
};

}  // namespace

ScenePtr starting_card(Ambient& ambient, RunProgram run, std::shared_ptr<seats::ProgramSeat> seat) {
    return std::make_unique<StartingCard>(ambient, std::move(run), std::move(seat));
}

}  // namespace seabattle::ui
