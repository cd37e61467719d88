#include "ui/fair_play/seal_card.hpp"

#include <array>
#include <memory>
#include <optional>
#include <utility>

#include "os/task.hpp"
#include "review/verify.hpp"
#include "rules/notation.hpp"
#include "ui/fair_play/finding.hpp"
#include "ui/fair_play/tool_card.hpp"
#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

lay::Node digest_in_two_lines(const std::string& digest) {
    const std::size_t half = digest.size() / 2;
    return lay::text(digest.substr(0, half) + '\n' + digest.substr(half), kLabel, Align::centre,
                     Colour::red)
        .unbroken();
}

/// A few pictures that follow from the digest, and are easier to compare. They fill the box's
/// height.
void draw_seal_pictures(Frame& frame, const std::string& digest, const Box& box) {
    constexpr std::array kPictures{"doodle-anchor",  "doodle-boat", "doodle-compass",
                                   "doodle-fish",    "doodle-gull", "doodle-lighthouse",
                                   "doodle-octopus", "doodle-waves"};
    constexpr int kShown = 5;
    const Box row = Box::around(box.centre(), 1.1F * kShown * box.h, box.h);
    for (int index = 0; index < kShown; ++index) {
        const std::size_t digit =
            std::string_view{"0123456789abcdef"}.find(digest.at(static_cast<std::size_t>(index)));
        frame.add(Sprite{kPictures.at(digit % kPictures.size()),
                         row.column(index, kShown, 0.1F * box.h)});
    }
}

lay::Node seal_pictures(const std::string& digest, float height) {
    return lay::canvas(
               [digest](Frame& frame, const Box& box) { draw_seal_pictures(frame, digest, box); })
        .size(5.5F * height, height);
}

Control details_button(const Strings& strings, bool& shown) {
    return {.id = "details",
            .label = strings.tr("Details"),
            .selected = shown,
            .press = [&shown](Effects&) { shown = !shown; }};
}

class ClosedSealCard final : public Scene {
public:
    ClosedSealCard(Ambient& ambient, std::string digest)
        : Scene(ambient), digest_(std::move(digest)) {}

    [[nodiscard]] std::string_view name() const override { return "seal"; }
    [[nodiscard]] bool is_card() const override { return true; }

    lay::Node view() override {
        const lay::Node simply = lay::text(
            tr("The computer has already hidden its fleet and sealed it, like a letter. "
               "These pictures stand for the seal, which breaks if a ship is moved.\nWhen "
               "the game ends, the seal is opened, and you will see the same pictures."),
            kLabel, Align::centre);
        const lay::Node in_detail =
            lay::column({digest_in_two_lines(digest_),
                         lay::text(tr("The computer has already hidden its fleet and picked the "
                                      "seed that decides all its shots. "
                                      "This number is the SHA-256 fingerprint of them, with the "
                                      "rules, the level and what it "
                                      "remembers of you. Any later change would give another "
                                      "number.\nCopy it if you like: the "
                                      "seal is opened when the game ends."),
                                   kBody, Align::top)});
        return tool_card(
            ambient(), tr("The computer’s seal"),
            lay::column({seal_pictures(digest_, 2),
                         lay::stack({simply.hidden(detailed_), in_detail.hidden(!detailed_)})}),
            {details_button(strings(), detailed_), copy_button(strings(), digest_, copied_)});
    }

private:
    std::string digest_;
    bool detailed_ = false;
    bool copied_ = false;
};

using SealStatus = review::Verification::Result;

class OpenedSealCard final : public Scene {
public:
    OpenedSealCard(Ambient& ambient, const game::Record& record)
        : Scene(ambient), record_(record), check_(review::verify_in_steps(record)) {}

    [[nodiscard]] std::string_view name() const override { return "opened seal"; }
    [[nodiscard]] bool is_card() const override { return true; }
    [[nodiscard]] bool moving() const override { return !status_; }

    void tick(Effects& /*effects*/) override {
        if (const std::optional<review::Verification> report = check_.poll()) {
            status_ = report->result;
        }
    }

    lay::Node view() override {
        const game::Commitment& seal = record_.commitment.value();
        const lay::Node numbers =
            lay::column(
                {digest_in_two_lines(seal.digest),
                 lay::text(tr("Seed {}\nSalt {}", to_string(record_.computer().seed), seal.salt),
                           kSmall, Align::centre, Colour::pencil)
                     .tight()})
                .gap(0.1F);
        const lay::Node body = lay::column(
            {lay::stack(
                 {seal_pictures(seal.digest, 2).hidden(detailed_), numbers.hidden(!detailed_)}),
             finding_note(strings(), status_ ? std::optional{finding(*status_)} : std::nullopt,
                          finding(SealStatus::holds).words)});
        Control copy = copy_button(strings(), game::committed_text(record_), copied_);
        copy.tip = tr("The sealed text, to check with sha256sum");
        return tool_card(ambient(), tr("The seal is open"), body,
                         {details_button(strings(), detailed_), copy});
    }

private:
    [[nodiscard]] FairnessFinding finding(SealStatus status) const {
        if (status == SealStatus::fails) {
            return FairnessFinding{
                false,
                tr("This game does not match its seal. Its saved file may have been changed.")};
        }
        const std::string fleet =
            tr("This is the seal that was set before the battle, so the computer never "
               "moved a ship, and all its answers were true.");
        return FairnessFinding{true,
                               fleet + '\n' +
                                   (status == SealStatus::holds
                                        ? tr("Each of its shots follows from the sealed seed and "
                                             "the answers alone, so it did not peek.")
                                        : tr("Its shots could not be replayed, since another "
                                             "version of the game played some of them."))};
    }

    game::Record record_;
    os::Task<review::Verification> check_;
    std::optional<SealStatus> status_;
    bool detailed_ = false;
    bool copied_ = false;
};

}  // namespace

lay::Node seal_badge(const Ambient& ambient, const std::string& digest) {
    if (digest.empty()) {
        return {};
    }
    const Strings& strings = ambient.strings();
    const Control button{
        .id = "seal",
        .label = ambient.page.tall ? strings.tr("Seal") : strings.tr("The enemy fleet is sealed"),
        .icon = "icon-lock",
        .tip = strings.tr("Click to see what that means"),
        .name = strings.tr("The enemy fleet is sealed"),
        .press = reporting(ExplainSeal{digest})};
    return lay::Node{button}.snug();
}

ScenePtr closed_seal_card(Ambient& ambient, std::string digest) {
    return std::make_unique<ClosedSealCard>(ambient, std::move(digest));
}

ScenePtr opened_seal_card(Ambient& ambient, const game::Record& record) {
    return std::make_unique<OpenedSealCard>(ambient, record);
}

}  // namespace seabattle::ui
