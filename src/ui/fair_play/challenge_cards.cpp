#include "ui/fair_play/challenge_cards.hpp"

#include <memory>
#include <utility>

#include "game/challenge.hpp"
#include "game/game.hpp"
#include "ui/fair_play/tool_card.hpp"
#include "ui/kit/layout/text_field.hpp"
#include "ui/outcomes/link.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/names.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

std::optional<std::string> code_in_link(const std::string& text) {
    const std::optional<SceneOutcome> linked = outcome_of_link(text);
    const auto* const link = linked ? std::get_if<ChallengeLink>(&*linked) : nullptr;
    return link == nullptr ? std::nullopt : std::optional{link->code};
}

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
    SendCard(Ambient& ambient, std::string code, std::string own_code)
        : Scene(ambient), code_(std::move(code)), other_code_(std::move(own_code)) {}

    [[nodiscard]] std::string_view name() const override { return "send challenge"; }
    [[nodiscard]] bool is_card() const override { return true; }

    lay::Node view() override {
        lay::Nodes tools{copy_button(strings(), code_, copied_)};
        if (const std::optional<std::string>& address = ambient().platform.page_address) {
            Control link = copy_button(strings(), challenge_link(*address, code_), link_copied_);
            link.id = "link";
            link.label = link_copied_ ? link.label : tr("Link");
            tools.emplace_back(link);
        }
        const Control fleet{.id = "fleet",
                            .kind = Control::Kind::choice,
                            .name = tr("The fleet to sink"),
                            .value = own_ ? tr("your own fleet") : tr("the enemy’s fleet"),
                            .step = [this](int /*delta*/) {
                                std::swap(code_, other_code_);
                                own_ = !own_;
                                copied_ = link_copied_ = false;
                            }};
        const lay::Node remark = lay::stack(
            {lay::text(tr("With this code a friend fires at the fleet that you hid."), kBody,
                       Align::centre)
                 .hidden(!own_),
             lay::text(tr("Send this code to a friend. Under “More games” it gives them the same "
                          "rules, level and enemy fleet, so you can compare your shots."),
                       kBody, Align::centre)
                 .hidden(own_)});
        const lay::Node code = lay::text(in_lines(code_, page().tall ? 3 : 6), {Face::print, 0.85F},
                                         Align::centre, Colour::red)
                                   .tight();
        return tool_card(ambient(), tr("Challenge a friend"),
                         lay::column({code, remark,
                                      lay::when(!other_code_.empty(), lay::Node{fleet}.width(10))}),
                         tools);
    }

private:
    std::string code_;
    /// For the other fleet; empty if that was on paper.
    std::string other_code_;
    bool own_ = false;
    bool copied_ = false;
    bool link_copied_ = false;
};

class AcceptCard final : public Scene {
public:
    AcceptCard(Ambient& ambient, std::string_view code) : Scene(ambient) { field_.set(code); }

    [[nodiscard]] std::string_view name() const override { return "accept challenge"; }
    [[nodiscard]] std::string fragment() const override {
        const auto* const challenge = std::get_if<game::Challenge>(&decoded_);
        return challenge == nullptr ? "" : challenge_link("", game::encode(*challenge));
    }
    [[nodiscard]] bool is_card() const override { return true; }

    lay::Node view() override {
        decode();
        const Control accept{
            .id = "accept",
            .kind = Control::Kind::primary,
            .label = tr("Play"),
            .enabled = std::holds_alternative<game::Challenge>(decoded_),
            .press = [this](Effects& effects) {
                const auto& challenge = std::get<game::Challenge>(decoded_);
                effects.report(game::Scenario{challenge.rules,
                                              {{}, {challenge.level, challenge.fleet}},
                                              game::Purpose::challenge,
                                              challenge.shots});
            }};
        const lay::Node field = field_.node(tr("Challenge code"), tr("Type or paste the code"));
        // There is room for a usual code and its rules, so that the buttons stay where they are.
        const lay::Node body = lay::column({field.height(1.7F, lay::kAny), remark().tight().grow()})
                                   .height(page().tall ? 7.7F : 5.6F, lay::kAny)
                                   .grow(0);
        return lay::card(page(), tr("Challenge code"), body,
                         {paste_button(strings(), field_), cancel_button(strings()), accept}, 23);
    }

private:
    [[nodiscard]] lay::Node remark() const {
        if (const auto* const challenge = std::get_if<game::Challenge>(&decoded_)) {
            return lay::text(tr("Your opponent: {}.", name_of(strings(), challenge->level)) + ' ' +
                                 description_of(strings(), challenge->rules),
                             kBody, Align::centre, Colour::green);
        }
        return lay::text(words_for(std::get<game::CodeFault>(decoded_)), kBody, Align::centre,
                         Colour::red);
    }

    /// Only when the text has changed, since it may search for a fleet.
    void decode() {
        if (std::exchange(decoded_text_, field_.text()) != field_.text()) {
            decoded_ = game::decode(field_.text());
        }
    }

    [[nodiscard]] std::string words_for(game::CodeFault fault) const {
        switch (fault) {
            case game::CodeFault::bad_character:
                return tr("A code has only Latin letters and digits.");
            case game::CodeFault::mistyped:
                return tr("The code is not complete yet, or has a typo.");
            case game::CodeFault::newer_version:
                return tr("This code is from a newer version of the game.");
            case game::CodeFault::impossible:
                return tr("This code is not a game that can be played.");
            case game::CodeFault::empty: break;
        }
        return {};
    }

    /// Room for the longest code with a space after each character.
    static constexpr std::size_t kLongestInput = 140;

    TextField field_{kLongestInput, code_in_link};
    std::string decoded_text_;
    std::variant<game::Challenge, game::CodeFault> decoded_ = game::CodeFault::empty;
};

}  // namespace

ScenePtr challenge_to_send(Ambient& ambient, const game::Record& finished) {
    const Observation seen = game::Game{finished.setup, finished.log}.seen_by(Side::home);
    game::Challenge challenge{finished.setup.rules, finished.computer().level,
                              finished.setup.sides.away.fleet.value()};
    if (seen.all_sunk() && !finished.assisted && finished.purpose != game::Purpose::practice) {
        challenge.shots = static_cast<int>(seen.shots().size());
    }
    const std::optional<Fleet>& own = finished.setup.sides.home.fleet;
    return std::make_unique<SendCard>(
        ambient, game::encode(challenge),
        own ? game::encode({challenge.rules, challenge.level, *own}) : "");
}

ScenePtr challenge_to_accept(Ambient& ambient, std::string_view code) {
    return std::make_unique<AcceptCard>(ambient, code);
}

}  // namespace seabattle::ui
