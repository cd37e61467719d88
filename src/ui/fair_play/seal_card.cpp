#include "ui/fair_play/seal_card.hpp"

#include <array>
#include <memory>
#include <optional>
#include <utility>

#include "os/task.hpp"
#include "review/verify.hpp"
#include "rules/notation.hpp"
#include "ui/fair_play/finding.hpp"
#include "ui/kit/draw/decor.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/card_layout.hpp"

namespace seabattle::ui {
namespace {

Box seal_place(const Page& page) {
    return page.tall ? page.parts().title.right_part(3.8F)
                     : page.inner().top_part(2.2F).right_part(10.2F);
}

std::string in_two_lines(const std::string& digest) {
    return digest.substr(0, digest.size() / 2) + '\n' + digest.substr(digest.size() / 2);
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

Control details_button(const Strings& strings, const Box& box, bool& shown) {
    return {.id = "details",
            .box = box,
            .label = strings.tr("Details"),
            .selected = shown,
            .press = [&shown](Effects&) { shown = !shown; }};
}

CardLayout lay_out_seal(const Page& page) {
    return CardLayout::centred(page, 20, page.tall ? 13.5F : 11);
}

class ClosedSealCard final : public Scene {
public:
    ClosedSealCard(Session& session, std::string digest)
        : Scene(session), digest_(std::move(digest)) {}

    [[nodiscard]] std::string_view name() const override { return "seal"; }
    [[nodiscard]] bool is_card() const override { return true; }

    Controls controls() override {
        const CardLayout layout = lay_out_seal(page());
        return {details_button(strings(), layout.button(0, 3), detailed_),
                in_box(layout.button(1, 3),
                       icon_only(copy_button(strings(), digest_, copied_), page().tall)),
                in_box(layout.button(2, 3), done_button(strings()))};
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        const CardLayout layout = lay_out_seal(page());
        Box rest = layout.body;
        draw_card(frame, layout.card, tr("The computer’s seal"));
        draw_seal_pictures(frame, digest_, rest.cut_top(2));
        if (!detailed_) {
            frame.add(
                Text{tr("The computer has already hidden its fleet and sealed it, like a letter. "
                        "These pictures stand for the seal, which breaks if a ship is moved.\nWhen "
                        "the game ends, the seal is opened, and you will see the same pictures."),
                     rest.inset(0, 0.6F), kLabel, Align::centre});
            return;
        }
        frame.add(Text{in_two_lines(digest_), rest.cut_top(2.2F, 0.4F), kLabel, Align::centre,
                       Colour::red});
        frame.add(Text{tr("The computer has already hidden its fleet and picked the seed that "
                          "decides all its shots. "
                          "This number is the SHA-256 fingerprint of them, with the rules, the "
                          "level and what it "
                          "remembers of you. Any later change would give another number.\nCopy it "
                          "if you like: the "
                          "seal is opened when the game ends."),
                       rest, kBody, Align::top});
    }

private:
    std::string digest_;
    bool detailed_ = false;
    bool copied_ = false;
};

using SealStatus = review::Verification::Result;

class OpenedSealCard final : public Scene {
public:
    OpenedSealCard(Session& session, const game::Record& record)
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
        Control copy = in_box(lay_out_seal(page()).button(1, 3),
                              copy_button(strings(), game::committed_text(record_), copied_));
        copy.tip = tr("The sealed text, to check with sha256sum");
        return {details_button(strings(), lay_out_seal(page()).button(0, 3), detailed_), copy,
                in_box(lay_out_seal(page()).button(2, 3), done_button(strings()))};
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        const game::Commitment& seal = record_.commitment.value();
        const CardLayout layout = lay_out_seal(page());
        Box rest = layout.body;
        draw_card(frame, layout.card, tr("The seal is open"));
        if (detailed_) {
            frame.add(Text{in_two_lines(seal.digest), rest.cut_top(2.2F), kLabel, Align::centre,
                           Colour::red});
            frame.add(Text{tr("Seed {}\nSalt {}", to_string(record_.computer().seed), seal.salt),
                           rest.cut_top(1.7F, 0.4F), kSmall, Align::centre, Colour::pencil});
        } else {
            draw_seal_pictures(frame, seal.digest, rest.cut_top(4.3F).inset(0, 1.15F));
        }
        draw_finding(frame, strings(), rest, finding());
    }

private:
    [[nodiscard]] std::optional<FairnessFinding> finding() const {
        if (!status_) {
            return std::nullopt;
        }
        if (status_ == SealStatus::fails) {
            return FairnessFinding{
                false,
                tr("This game does not match its seal. Its saved file may have been changed.")};
        }
        const std::string fleet =
            tr("This is the seal that was set before the battle, so the computer never "
               "moved a ship, and all its answers were true.");
        return FairnessFinding{true,
                               fleet + '\n' +
                                   (status_ == SealStatus::holds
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

Control seal_button(Session& session, const std::string& digest) {
    Control button{.id = "seal",
                   .box = seal_place(session.page),
                   .kind = Control::Kind::option,
                   .tip = session.strings().tr("Click to see what that means"),
                   .name = session.strings().tr("The enemy fleet is sealed"),
                   .press = reporting(ExplainSeal{digest})};
    if (session.page.tall) {
        button.kind = Control::Kind::button;
        button.label = session.strings().tr("Seal");
        button.icon = "icon-lock";
    }
    return button;
}

void draw_seal(Frame& frame, const Strings& strings, const std::string& digest) {
    if (frame.page.tall) {
        return;
    }
    Box rest = seal_place(frame.page);
    frame.add(
        Sprite{"icon-lock", Box::around(rest.cut_left(1.5F).centre(), 1.1F, 1.1F), Colour::pencil});
    frame.add(Text{strings.tr("The enemy fleet is sealed"), rest.cut_top(0.85F), kSmall});
    draw_seal_pictures(frame, digest, rest.left_part(5.5F * rest.h));
}

ScenePtr closed_seal_card(Session& session, std::string digest) {
    return std::make_unique<ClosedSealCard>(session, std::move(digest));
}

ScenePtr opened_seal_card(Session& session, const game::Record& record) {
    return std::make_unique<OpenedSealCard>(session, record);
}

}  // namespace seabattle::ui
