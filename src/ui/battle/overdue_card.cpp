#include "ui/battle/overdue_card.hpp"

#include "ui/kit/layout/sheets.hpp"
#include "ui/outcomes/outcome.hpp"
#include "ui/text/friend_words.hpp"

namespace seabattle::ui {
namespace {

class OverdueCard final : public Scene {
public:
    OverdueCard(Ambient& ambient, std::shared_ptr<const online::FriendStatus> status)
        : Scene(ambient), status_(std::move(status)) {}

    [[nodiscard]] std::string_view name() const override { return "overdue"; }
    [[nodiscard]] bool is_card() const override { return true; }
    [[nodiscard]] bool moving() const override { return !status_->may_claim(); }
    void tick(Effects& effects) override { effects.close(); }

    lay::Node view() override {
        const Control wait{.id = "wait",
                           .kind = Control::Kind::primary,
                           .label = tr("Wait on"),
                           .shortcut = Command::back,
                           .press = &Effects::close};
        const Control keep{.id = "later",
                           .label = tr("Keep for later"),
                           .icon = "icon-clock",
                           .press = reporting(MainMenu{})};
        const Control claim{.id = "claim",
                            .label = tr("Claim the win"),
                            .icon = "icon-flag",
                            .press = [](Effects& effects) {
                                effects.close();
                                effects.report(ToFriend::claim);
                            }};
        const std::string news = status_->claimed
                                     ? tr("Your friend says that they claimed the game first.")
                                     : fmt::format("{}: {}.", friend_name(strings(), status_->name),
                                                   name_of(strings(), status_->presence));
        const lay::Node words =
            lay::text(news + '\n' +
                          tr("Nobody can prove who stopped, so a claim counts only in your own "
                             "logbook, and is marked as unproven."),
                      kBody, Align::centre);
        return lay::card(
            page(), tr("No move for two minutes"),
            lay::column({words, lay::grid(page().tall ? 1 : 2, lay::sharing({keep, claim}))}),
            {wait}, 19);
    }

private:
    std::shared_ptr<const online::FriendStatus> status_;
};

}  // namespace

ScenePtr overdue_card(Ambient& ambient, std::shared_ptr<const online::FriendStatus> status) {
    return std::make_unique<OverdueCard>(ambient, std::move(status));
}

Question offer_to_drop(const Strings& strings) {
    return {strings.tr("Your friend did not wait"),
            strings.tr("The win that they claimed counts only in their own logbook. If you end the "
                       "game, it counts for nobody here."),
            strings.tr("End the game"), reporting(DropFriend{})};
}

}  // namespace seabattle::ui
