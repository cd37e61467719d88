#include "ui/fair_play/challenge_cards.hpp"

#include <memory>
#include <utility>

#include "game/challenge.hpp"
#include "game/game.hpp"
#include "ui/kit/draw/decor.hpp"
#include "ui/kit/layout/text_field.hpp"
#include "ui/outcomes/link.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/card_layout.hpp"
#include "ui/text/names.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

struct ChallengeLayout : CardLayout {
    Box code;
    Box remark;
};

ChallengeLayout lay_out_challenge(const Page& page, float code_height) {
    const CardLayout card =
        CardLayout::centred(page, 23, code_height + page.button() + (page.tall ? 4.35F : 3.1F));
    Box rest = card.body;
    return {card, rest.cut_top(code_height, 0.3F), rest};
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
    SendCard(Session& session, std::string code, std::string own_code)
        : Scene(session), code_(std::move(code)), other_code_(std::move(own_code)) {}

    [[nodiscard]] std::string_view name() const override { return "send challenge"; }
    [[nodiscard]] bool is_card() const override { return true; }

    Controls controls() override {
        const std::optional<std::string>& address = session().platform.page_address;
        const int count = address ? 3 : 2;
        Controls controls{in_box(layout().button(0, count), copy_button(strings(), code_, copied_)),
                          in_box(layout().button(count - 1, count), done_button(strings()))};
        if (!other_code_.empty()) {
            controls.push_back(
                {.id = "fleet",
                 .box = Box::around(layout().remark.bottom_part(page().button()).centre(), 10,
                                    page().button()),
                 .kind = Control::Kind::choice,
                 .name = tr("The fleet to sink"),
                 .value = own_ ? tr("your own fleet") : tr("the enemy’s fleet"),
                 .step = [this](int /*delta*/) {
                     std::swap(code_, other_code_);
                     own_ = !own_;
                     copied_ = link_copied_ = false;
                 }});
        }
        if (address) {
            Control link =
                in_box(layout().button(1, count),
                       copy_button(strings(), challenge_link(*address, code_), link_copied_));
            link.id = "link";
            link.label = link_copied_ ? link.label : tr("Link");
            controls.insert(controls.begin() + 1, link);
        }
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_card(frame, layout().card, tr("Challenge a friend"));
        frame.add(Text{in_lines(code_, page().tall ? 4 : 7),
                       layout().code,
                       {Face::print, 0.85F},
                       Align::centre,
                       Colour::red});
        frame.add(Text{
            own_ ? tr("With this code a friend fires at the fleet that you hid.")
                 : tr("Send this code to a friend. Under “More games” it gives them the same "
                      "rules, level and enemy fleet, so you can compare your shots."),
            layout().remark.top_part(layout().remark.h - page().button()), kBody, Align::centre});
    }

private:
    [[nodiscard]] ChallengeLayout layout() const {
        return lay_out_challenge(page(), page().tall ? 3.4F : 2);
    }

    std::string code_;
    /// For the other fleet; empty if that was on paper.
    std::string other_code_;
    bool own_ = false;
    bool copied_ = false;
    bool link_copied_ = false;
};

class AcceptCard final : public Scene {
public:
    AcceptCard(Session& session, std::string_view code) : Scene(session) { field_.set(code); }

    [[nodiscard]] std::string_view name() const override { return "accept challenge"; }
    [[nodiscard]] std::string fragment() const override {
        const auto* const challenge = std::get_if<game::Challenge>(&decoded_);
        return challenge == nullptr ? "" : challenge_link("", game::encode(*challenge));
    }
    [[nodiscard]] bool is_card() const override { return true; }

    Controls controls() override {
        decode();
        return {code_field(),
                in_box(layout().button(0, 3), paste_button(strings(), field_)),
                in_box(layout().button(1, 3), cancel_button(strings())),
                {.id = "accept",
                 .box = layout().button(2, 3),
                 .kind = Control::Kind::primary,
                 .label = tr("Play"),
                 .enabled = std::holds_alternative<game::Challenge>(decoded_),
                 .press = [this](Effects& effects) {
                     const auto& challenge = std::get<game::Challenge>(decoded_);
                     effects.report(game::Scenario{challenge.rules,
                                                   {{}, {challenge.level, challenge.fleet}},
                                                   game::Purpose::challenge,
                                                   challenge.shots});
                 }}};
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_card(frame, layout().card, tr("Challenge code"));
        field_.draw(frame, layout().code, tr("Type or paste the code"));
        if (const auto* const challenge = std::get_if<game::Challenge>(&decoded_)) {
            frame.add(Text{tr("Your opponent: {}.", name_of(strings(), challenge->level)) + ' ' +
                               description_of(strings(), challenge->rules),
                           layout().remark, kBody, Align::centre, Colour::green});
        } else {
            frame.add(Text{words_for(std::get<game::CodeFault>(decoded_)), layout().remark, kBody,
                           Align::centre, Colour::red});
        }
    }

private:
    [[nodiscard]] ChallengeLayout layout() const { return lay_out_challenge(page(), 1.7F); }

    /// Only when the text has changed, since it may search for a fleet.
    void decode() {
        if (std::exchange(decoded_text_, field_.text()) != field_.text()) {
            decoded_ = game::decode(field_.text());
        }
    }

    Control code_field() {
        // NOLINTNEXTLINE(misc-const-correctness): clang-tidy 16 misses that it is changed.
        Control field = field_.control(layout().code, tr("Challenge code"));
        field.type = [this, type = field.type](const std::string& text, bool composed,
                                               Effects& effects) {
            const std::optional<SceneOutcome> linked = outcome_of_link(text);
            if (const auto* const link = linked ? std::get_if<ChallengeLink>(&*linked) : nullptr) {
                field_.set(link->code);
            } else {
                type(text, composed, effects);
            }
        };
        return field;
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

    TextField field_{kLongestInput};
    std::string decoded_text_;
    std::variant<game::Challenge, game::CodeFault> decoded_ = game::CodeFault::empty;
};

}  // namespace

ScenePtr challenge_to_send(Session& session, const game::Record& finished) {
    const Observation seen = game::Game{finished.setup, finished.log}.seen_by(Side::home);
    game::Challenge challenge{finished.setup.rules, finished.computer().level,
                              finished.setup.sides.away.fleet.value()};
    if (seen.all_sunk() && !finished.assisted && finished.purpose != game::Purpose::practice) {
        challenge.shots = static_cast<int>(seen.shots().size());
    }
    const std::optional<Fleet>& own = finished.setup.sides.home.fleet;
    return std::make_unique<SendCard>(
        session, game::encode(challenge),
        own ? game::encode({challenge.rules, challenge.level, *own}) : "");
}

ScenePtr challenge_to_accept(Session& session, std::string_view code) {
    return std::make_unique<AcceptCard>(session, code);
}

}  // namespace seabattle::ui
