#include "ui/friends/send_card.hpp"

#include <utility>

#include "game/challenge.hpp"
#include "game/game.hpp"
#include "ui/fair_play/tool_card.hpp"
#include "ui/outcomes/link.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/friend_words.hpp"

namespace seabattle::ui {
namespace {

/// Breaks a code into lines after every so many of its groups.
std::string in_lines(std::string_view code, int groups) {
    std::string lines;
    int ended = 0;
    for (const char letter : code) {
        lines += letter;
        if (letter == '-' && ++ended % groups == 0) {
            lines += '\n';
        }
    }
    return lines;
}

class SendCard final : public Scene {
public:
    struct Version {
        std::string code;
        std::string remark;
        /// If there are several to choose from.
        std::string label;
    };
    struct Parcel {
        std::string title;
        std::vector<Version> versions;
        std::string_view mark;
        /// Empty if none is known, and then the bare code is sent.
        std::string page;
        std::string fragment;
        std::function<void()> sent;
        lay::Node extra;
    };

    SendCard(Ambient& ambient, Parcel parcel) : Scene(ambient), parcel_(std::move(parcel)) {}

    [[nodiscard]] std::string_view name() const override { return "send"; }
    [[nodiscard]] bool is_card() const override { return true; }
    [[nodiscard]] std::string fragment() const override { return parcel_.fragment; }

    lay::Node view() override {
        const Version& chosen = parcel_.versions[chosen_];
        // A challenge's code is short enough to read out.
        const bool readable = parcel_.mark == kChallengeMark;
        const lay::Node code = lay::text(readable ? in_lines(chosen.code, page().tall ? 3 : 6) : "",
                                         {Face::print, 0.85F}, Align::centre, Colour::red)
                                   .tight();
        lay::Nodes remarks;
        for (const Version& version : parcel_.versions) {
            remarks.push_back(
                lay::text(version.remark, kBody, Align::centre).hidden(&version != &chosen));
        }
        const Control choice{.id = "fleet",
                             .kind = Control::Kind::choice,
                             .name = tr("The fleet to sink"),
                             .value = chosen.label,
                             .step = [this](int /*delta*/) {
                                 chosen_ = (chosen_ + 1) % parcel_.versions.size();
                                 code_copied_ = link_copied_ = false;
                             }};
        return tool_card(
            ambient(), parcel_.title,
            lay::column({code, lay::stack(remarks),
                         lay::when(parcel_.versions.size() > 1, lay::Node{choice}.width(10)),
                         parcel_.extra}),
            tools(chosen.code, readable), !sent_);
    }

private:
    lay::Nodes tools(const std::string& code, bool readable) {
        const bool linked = !parcel_.page.empty();
        const std::string message =
            linked ? LinkParts{parcel_.page, code}.text(parcel_.mark) : code;
        std::vector<Control> tools;
        if (readable || !linked) {
            tools.push_back(sending(copy_button(strings(), code, code_copied_)));
        }
        // A phone has room for two.
        if (linked && !(readable && ambient().platform.can_share_text)) {
            Control link = copy_button(strings(), message, link_copied_);
            link.id = "link";
            link.label = link_copied_ || !readable ? link.label : tr("Link");
            tools.push_back(sending(link));
        }
        if (ambient().platform.can_share_text) {
            tools.push_back(sending(share_button(strings(), message)));
        }
        // Until it has gone, sending it is the thing to do.
        tools.back().kind = sent_ ? Control::Kind::button : Control::Kind::primary;
        tools.back().selected = false;
        return {tools.begin(), tools.end()};
    }

    Control sending(Control button) {
        button.press = [this, press = button.press](Effects& effects) {
            press(effects);
            parcel_.sent();
            sent_ = true;
        };
        return button;
    }

    Parcel parcel_;
    std::size_t chosen_ = 0;
    bool sent_ = false;
    bool code_copied_ = false;
    bool link_copied_ = false;
};

std::string remark_on_message(const Strings& strings, const online::HeldDuel& held) {
    if (held.carrier) {
        return strings.tr("One message brings your friend both the result and the rematch.");
    }
    if (held.duel.decided) {
        return strings.tr("Send the result, and your friend will watch the battle.");
    }
    if (held.side == Side::home) {
        return strings.tr(
                   "Send this to a friend in any messenger. They hide a fleet, fire at yours, and "
                   "send you their answer.") +
               '\n' + trust_remark(strings);
    }
    const std::vector<Cell>& shots = held.duel.hand(held.side).shots;
    CellSet afloat = held.duel.opener.fleet.cells();
    for (const Cell cell : shots) {
        afloat.erase(cell);
    }
    const std::string how = afloat.empty() ? strings.tr_n("You sank the fleet in {} shot!",
                                                          "You sank the fleet in {} shots!",
                                                          static_cast<int>(shots.size()))
                                           : strings.tr("You resigned") + '.';
    return how + ' ' +
           strings.tr("Send your answer. Your friend will fire back, and send you the result.");
}

}  // namespace

ScenePtr challenge_to_send(Ambient& ambient, const game::Record& finished) {
    const Strings& strings = ambient.strings();
    const Observation seen = game::Game{finished.setup, finished.log}.seen_by(Side::home);
    game::Challenge challenge{finished.setup.rules, finished.computer().level,
                              finished.setup.sides.away.fleet.value()};
    if (seen.all_sunk() && !finished.assisted && finished.purpose != game::Purpose::practice) {
        challenge.shots = seen.shots_made();
    }
    std::vector<SendCard::Version> versions{
        {game::encode(challenge),
         strings.tr("Send this code to a friend. Under “Play a friend” it gives them the same "
                    "rules, level and enemy fleet, so you can compare your shots."),
         strings.tr("the enemy’s fleet")}};
    if (const std::optional<Fleet>& own = finished.setup.sides.home.fleet) {
        versions.push_back(
            {game::encode(game::Challenge{challenge.rules.mirrored(), challenge.level, *own}),
             strings.tr("With this code a friend fires at the fleet that you hid."),
             strings.tr("your own fleet")});
    }
    return std::make_unique<SendCard>(
        ambient, SendCard::Parcel{.title = strings.tr("Challenge a friend"),
                                  .versions = std::move(versions),
                                  .mark = kChallengeMark,
                                  .page = ambient.platform.page_address.value_or(""),
                                  .sent = [] {}});
}

ScenePtr duel_to_send(Ambient& ambient, const online::HeldDuel& held, std::function<void()> sent) {
    const Strings& strings = ambient.strings();
    const std::string page = ambient.platform.page_address.value_or(held.page);
    const std::string how =
        page.empty()
            ? '\n' +
                  strings.tr(
                      "It is a code, which your friend pastes into the game under “Play a friend”.")
            : "";
    const Control rematch{.id = "rematch",
                          .label = strings.tr("Add a rematch"),
                          .icon = "icon-plus",
                          .press = reporting(ToDuel{held.id(), ToDuel::Step::rematch})};
    return std::make_unique<SendCard>(
        ambient,
        SendCard::Parcel{.title = strings.tr("Duel by link"),
                         .versions = {{held.code(), remark_on_message(strings, held) + how}},
                         .mark = kDuelMark,
                         .page = page,
                         .fragment = std::string{kHeldDuelMark} + held.id(),
                         .sent = std::move(sent),
                         .extra = lay::when(held.duel.decided && !held.duel.rematch, rematch)});
}

}  // namespace seabattle::ui
