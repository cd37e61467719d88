#include "ui/fair_play/signatures_card.hpp"

#include <memory>

#include "os/task.hpp"
#include "review/verify.hpp"
#include "ui/fair_play/finding.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/friend_words.hpp"

namespace seabattle::ui {
namespace {

class SignaturesCard final : public Scene {
public:
    SignaturesCard(Ambient& ambient, const game::Record& record)
        : Scene(ambient), foul_(record.foul()), check_(review::verify_in_steps(record)) {}

    [[nodiscard]] std::string_view name() const override { return "signatures"; }
    [[nodiscard]] bool is_card() const override { return true; }
    [[nodiscard]] bool moving() const override { return !report_; }
    void tick(Effects& /*effects*/) override { report_ = check_.poll(); }

    lay::Node view() override {
        std::optional<FairnessFinding> finding;
        if (report_) {
            finding = {report_->fault.empty() && !foul_, words_for(*report_)};
        }
        return lay::card(page(), tr("Fair play"), finding_note(strings(), finding, words_for({})),
                         {main_back_button(strings())}, 20);
    }

private:
    [[nodiscard]] std::string words_for(const review::Verification& report) const {
        if (!report.fault.empty() && (!foul_ || report.fault != describe(*foul_))) {
            return tr(
                "This game does not match its signatures. Its saved file may have been "
                "changed.");
        }
        if (!foul_ && report.result == review::Verification::Result::unproven) {
            return tr(
                "The answers agree with the fleets. But the end is not signed, so the record "
                "proves nothing to anyone else: the game is from an earlier version, or the last "
                "signature never came.");
        }
        if (!foul_) {
            return tr(
                "Both fleets were sealed before the first shot, and every move was signed. "
                "The seals are open now: no ship was moved, and every answer was true.");
        }
        return description_of(strings(), *foul_) + ' ' +
               (foul_->proved()
                    ? tr("The opponent’s own signature proves it.")
                    : tr("Without the opponent’s fleet, the answers could not be checked."));
    }

    std::optional<game::Foul> foul_;
    os::Task<review::Verification> check_;
    std::optional<review::Verification> report_;
};

}  // namespace

ScenePtr signatures_card(Ambient& ambient, const game::Record& record) {
    return std::make_unique<SignaturesCard>(ambient, record);
}

}  // namespace seabattle::ui
