#include "ui/fair_play/challenge_cards.hpp"

#include <memory>
#include <utility>

#include "play/game.hpp"
#include "store/challenge.hpp"
#include "ui/draw/decor.hpp"
#include "ui/fair_play/copy_button.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/names.hpp"
#include "ui/text/rule_words.hpp"
#include "ui/widgets/text_field.hpp"

namespace seabattle::ui {
namespace {

constexpr Box kChallengeCard{3, 4.4F, 23, 11.4F};
constexpr Box kCode{4, 7.2F, 21, 1.5F};
constexpr Box kCodeRemark{4, 9.2F, 21, 3.8F};
constexpr Box kChallengeButtons{4, 13.5F, 21, 1.5F};

class SendCard final : public Scene {
public:
    SendCard(Session& session, std::string code) : Scene(session), code_(std::move(code)) {}

    [[nodiscard]] std::string_view name() const override { return "send challenge"; }
    [[nodiscard]] bool is_card() const override { return true; }

    Controls controls() override {
        const Box row = kChallengeButtons.inset(3.5F, 0);
        return {copy_button(strings(), row.column(0, 2, 0.6F), code_, copied_),
                done_button(strings(), row.column(1, 2, 0.6F))};
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_card(frame, kChallengeCard, tr("Challenge a friend"));
        frame.add(
            Text{code_, kCode.inset(0, -0.4F), {Face::print, 0.85F}, Align::centre, Colour::red});
        frame.add(Text{tr("Send this code to a friend. Under “More games” it gives them the same "
                          "rules, level and enemy fleet, so you can compare your shots."),
                       kCodeRemark, kBody, Align::centre});
    }

private:
    std::string code_;
    bool copied_ = false;
};

class AcceptCard final : public Scene {
public:
    using Scene::Scene;

    [[nodiscard]] std::string_view name() const override { return "accept challenge"; }
    [[nodiscard]] bool is_card() const override { return true; }

    Controls controls() override {
        return {field_.control(kCode, tr("Challenge code"),
                               [this] { decoded_ = store::decode(field_.text()); }),
                {.id = "paste",
                 .box = kChallengeButtons.column(0, 3, 0.6F),
                 .label = tr("Paste"),
                 .icon = "icon-paste",
                 .press =
                     [this](Effects& effects) {
                         field_.set("");
                         decoded_ = store::CodeFault::empty;
                         effects.paste();
                     }},
                {.id = "cancel",
                 .box = kChallengeButtons.column(1, 3, 0.6F),
                 .label = tr("Cancel"),
                 .shortcut = Command::back,
                 .press = &Effects::close},
                {.id = "accept",
                 .box = kChallengeButtons.column(2, 3, 0.6F),
                 .kind = Control::Kind::primary,
                 .label = tr("Play"),
                 .enabled = std::holds_alternative<store::Challenge>(decoded_),
                 .press = [this](Effects& effects) {
                     const auto& challenge = std::get<store::Challenge>(decoded_);
                     effects.report(play::Scenario{challenge.rules,
                                                   {{}, {challenge.level, challenge.fleet}},
                                                   play::Purpose::challenge,
                                                   challenge.shots});
                 }}};
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_card(frame, kChallengeCard, tr("Challenge code"));
        field_.draw(frame, kCode, tr("Type or paste the code"));
        if (const auto* const challenge = std::get_if<store::Challenge>(&decoded_)) {
            frame.add(Text{tr("Your opponent: {}.", name_of(strings(), challenge->level)) + ' ' +
                               description_of(strings(), challenge->rules),
                           kCodeRemark, kBody, Align::centre, Colour::green});
        } else {
            frame.add(Text{words_for(std::get<store::CodeFault>(decoded_)), kCodeRemark, kBody,
                           Align::centre, Colour::red});
        }
    }

private:
    [[nodiscard]] std::string words_for(store::CodeFault fault) const {
        switch (fault) {
            case store::CodeFault::bad_character:
                return tr("A code has only Latin letters and digits.");
            case store::CodeFault::mistyped:
                return tr("The code is not complete yet, or has a typo.");
            case store::CodeFault::newer_version:
                return tr("This code is from a newer version of the game.");
            case store::CodeFault::impossible:
                return tr("This code is not a game that can be played.");
            case store::CodeFault::empty: break;
        }
        return {};
    }

    /// Room for the longest code with a space after each character.
    static constexpr std::size_t kLongestInput = 140;

    TextField field_{kLongestInput};
    std::variant<store::Challenge, store::CodeFault> decoded_ = store::CodeFault::empty;
};

}  // namespace

ScenePtr challenge_to_send(Session& session, const play::Record& finished) {
    const Observation seen = play::Game{finished.setup, finished.log}.seen_by(Side::home);
    store::Challenge challenge{finished.setup.rules, finished.computer().value().level,
                               finished.setup.seats.away.fleet.value()};
    if (seen.all_sunk() && !finished.assisted && finished.purpose != play::Purpose::practice) {
        challenge.shots = static_cast<int>(seen.shots().size());
    }
    return std::make_unique<SendCard>(session, store::encode(challenge));
}

ScenePtr challenge_to_accept(Session& session) {
    return std::make_unique<AcceptCard>(session);
}

}  // namespace seabattle::ui
