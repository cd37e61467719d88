#include "ui/fair_play/seal_card.hpp"

#include <memory>
#include <optional>
#include <utility>

#include "os/task.hpp"
#include "review/verify.hpp"
#include "rules/notation.hpp"
#include "ui/draw/decor.hpp"
#include "ui/fair_play/copy_button.hpp"
#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

constexpr Box kSealPlace{16.8F, 0.3F, 10.6F, 2.3F};
constexpr Box kSealCard{4.5F, 2, 20, 16.2F};
constexpr Box kSealButtons{7.5F, 16, 14, 1.5F};

std::string in_two_lines(const std::string& digest) {
    return digest.substr(0, digest.size() / 2) + '\n' + digest.substr(digest.size() / 2);
}

Box card_strip(float top, float height) {
    return {kSealCard.x + 1, top, kSealCard.w - 2, height};
}

class ClosedSealCard final : public Scene {
public:
    ClosedSealCard(Session& session, std::string digest)
        : Scene(session), digest_(std::move(digest)) {}

    [[nodiscard]] std::string_view name() const override { return "seal"; }
    [[nodiscard]] bool is_card() const override { return true; }

    Controls controls() override {
        return {copy_button(strings(), kSealButtons.column(0, 2, 0.6F), digest_, copied_),
                done_button(strings(), kSealButtons.column(1, 2, 0.6F))};
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_card(frame, kSealCard, tr("The computer’s seal"));
        frame.add(Sprite{"icon-lock", Box::around({kSealCard.centre().x, 5.6F}, 1.8F, 1.8F)});
        frame.add(Text{in_two_lines(digest_), card_strip(6.7F, 2.2F), kLabel, Align::centre,
                       Colour::red});
        frame.add(Text{tr("The computer has already hidden its fleet and picked the seed that "
                          "decides all its shots. "
                          "This number is the SHA-256 fingerprint of them, with the rules, the "
                          "level and what it "
                          "remembers of you. Any later change would give another number.\nCopy it "
                          "if you like: the "
                          "seal is opened when the game ends."),
                       card_strip(9.3F, 6.3F), kBody, Align::top});
    }

private:
    std::string digest_;
    bool copied_ = false;
};

using Finding = review::Verification::Result;

class OpenedSealCard final : public Scene {
public:
    OpenedSealCard(Session& session, const play::Record& record)
        : Scene(session), record_(record), check_(review::verify_in_steps(record)) {}

    [[nodiscard]] std::string_view name() const override { return "opened seal"; }
    [[nodiscard]] bool is_card() const override { return true; }
    [[nodiscard]] bool moving() const override { return !status_; }

    void tick(Effects& /*effects*/) override {
        if (const std::optional<review::Verification> report = check_.poll()) {
            status_ = report->result;
        }
    }

    Controls controls() override {
        Control copy = copy_button(strings(), kSealButtons.column(0, 2, 0.6F),
                                   play::committed_text(record_), copied_);
        copy.tip = tr("The sealed text, to check with sha256sum");
        return {copy, done_button(strings(), kSealButtons.column(1, 2, 0.6F))};
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        const play::Commitment& seal = record_.commitment.value();
        draw_card(frame, kSealCard, tr("The seal is open"));
        frame.add(Text{in_two_lines(seal.digest), card_strip(4.5F, 2.2F), kLabel, Align::centre,
                       Colour::red});
        frame.add(
            Text{tr("Seed {}\nSalt {}", to_string(record_.computer().value().seed), seal.salt),
                 card_strip(6.7F, 1.7F), kSmall, Align::centre, Colour::pencil});
        const bool broken = status_ == Finding::fails;
        if (status_) {
            frame.add(Sprite{broken ? "forbidden" : "tick",
                             {kSealCard.x + 1, 8.9F, 1.4F, 1.4F},
                             broken ? Colour::red : Colour::green});
        }
        frame.add(Text{finding(), card_strip(8.8F, 4.6F).right_part(kSealCard.w - 3.8F), kBody,
                       Align::top});
        frame.add(Text{tr("You need not take the game’s word for it: “seabattle-cli verify” checks "
                          "the game’s file in the same way."),
                       card_strip(13.5F, 1.7F), kSmall, Align::centre, Colour::pencil});
    }

private:
    [[nodiscard]] std::string finding() const {
        if (!status_) {
            return tr("Checking…");
        }
        if (status_ == Finding::fails) {
            return tr("This game does not match its seal. Its saved file may have been changed.");
        }
        const std::string fleet =
            tr("This is the seal that you were shown before the battle, so the computer never "
               "moved a ship, and all its answers were true.");
        return fleet + '\n' +
               (status_ == Finding::holds ? tr("Each of its shots follows from the sealed seed and "
                                               "the answers alone, so it did not peek.")
                                          : tr("Its shots could not be replayed, since another "
                                               "version of the game played some of them."));
    }

    play::Record record_;
    os::Task<review::Verification> check_;
    std::optional<Finding> status_;
    bool copied_ = false;
};

}  // namespace

Control seal_button(Session& session, const std::string& digest) {
    return {.id = "seal",
            .box = kSealPlace,
            .kind = Control::Kind::option,
            .tip = session.strings().tr("Click to see what that means"),
            .press = reporting(ExplainSeal{digest})};
}

void draw_seal(Frame& frame, const Strings& strings, const std::string& digest) {
    const Box words = kSealPlace.right_part(kSealPlace.w - 1.5F);
    frame.add(Text{strings.tr("The enemy fleet is sealed"), words.top_part(0.9F).moved(0, 0.05F),
                   kSmall});
    frame.add(Sprite{"icon-lock", Box::around(kSealPlace.left_part(1.6F).centre(), 1.1F, 1.1F),
                     Colour::pencil});
    frame.add(Text{in_two_lines(digest),
                   words.top_part(1.3F).moved(0, 0.9F),
                   {Face::print, 0.47F},
                   Align::left,
                   Colour::pencil});
}

ScenePtr closed_seal_card(Session& session, std::string digest) {
    return std::make_unique<ClosedSealCard>(session, std::move(digest));
}

ScenePtr opened_seal_card(Session& session, const play::Record& record) {
    return std::make_unique<OpenedSealCard>(session, record);
}

}  // namespace seabattle::ui
