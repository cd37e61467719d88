#include "ui/battle/friend_panel.hpp"

#include <algorithm>
#include <utility>

#include "ui/battle/overdue_card.hpp"
#include "ui/battle/side_panels.hpp"
#include "ui/text/friend_words.hpp"
#include "ui/text/glyphs.hpp"

namespace seabattle::ui {

FriendPanel::FriendPanel(const Ambient& ambient, std::shared_ptr<const online::FriendStatus> status)
    : ambient_(ambient), status_(std::move(status)), announced_(status_->presence) {}

Control FriendPanel::say_button() const {
    const Strings& strings = ambient_.strings();
    Choice phrases{strings.tr("Say")};
    for (const online::Phrase phrase : online::kPhraseWords.values()) {
        phrases.entries.push_back({words_of(strings, phrase), reporting(phrase)});
    }
    return {.id = "say",
            .label = strings.tr("Say"),
            .icon = "icon-speech",
            .enabled = present(),
            .press = reporting(std::move(phrases))};
}

lay::Node FriendPanel::toolbar() const {
    const Strings& strings = ambient_.strings();
    Control say = say_button();
    if (!status_->may_claim() && !status_->claimed) {
        return lay::row({lay::Node{say}.width(4.8F)});
    }
    say.name = std::exchange(say.label, {});
    const Control way_out = status_->may_claim()
                                ? Control{.id = "overdue",
                                          .label = strings.tr("Claim"),
                                          .icon = "icon-clock",
                                          .selected = true,
                                          .press = reporting(Open::overdue)}
                                : Control{.id = "drop",
                                          .label = strings.tr("End the game"),
                                          .selected = true,
                                          .press = reporting(offer_to_drop(strings))};
    return lay::row({lay::Node{say}.width(ambient_.page.target()), lay::Node{way_out}.width(5.8F)})
        .gap(0.25F);
}

bool FriendPanel::moving() const {
    return phrase_.home || phrase_.away || phrases_shown_ != status_->phrases ||
           announced_ != status_->presence;
}

void FriendPanel::tick(Effects& effects) {
    constexpr Seconds kPhraseTime{4};
    const Strings& strings = ambient_.strings();
    const auto announce = [&](const std::string& words) {
        effects.announce(fmt::format("{}: {}", friend_name(strings, status_->name), words));
    };
    if (std::exchange(announced_, status_->presence) != status_->presence) {
        announce(name_of(strings, announced_));
    }
    // One phrase at a time, however fast they come.
    for (const Side side : kBothSides) {
        std::optional<online::Phrase>& phrase = phrase_[side];
        phrase_left_[side] -= phrase ? kTick : Seconds{};
        if (phrase_left_[side] > Seconds{}) {
            continue;
        }
        const bool fresh =
            std::exchange(phrases_shown_[side], status_->phrases[side]) != status_->phrases[side];
        phrase = fresh ? status_->phrase[side] : std::nullopt;
        phrase_left_[side] = phrase ? kPhraseTime : Seconds{};
        if (phrase && side == Side::away) {
            effects.play(Sound::page);
            announce(words_of(strings, *phrase));
        }
    }
}

lay::Node FriendPanel::panel(std::string portrait, float height) const {
    const Strings& strings = ambient_.strings();
    const auto draw_face = [name = std::move(portrait), here = present()](Frame& frame,
                                                                          const Box& box) {
        frame.add(Sprite{name, box, Colour::ink, here ? 1 : 0.35F});
    };
    const lay::Node face = lay::canvas(draw_face).shaped(1);
    if (phrase_.away) {
        return portrait_panel(ambient_, face, lay::stack({speech(Side::away)}).pad(0, 0.3F),
                              height);
    }
    const Colour colour = present() ? Colour::green : Colour::red;
    const BySide<int> wins = status_->wins;
    const lay::Node presence =
        lay::row(
            {lay::picture(present() ? "tick" : "forbidden", 1, colour).width(0.65F),
             lay::text(name_of(strings, status_->presence), kSmall, Align::left, colour).share()})
            .gap(0.15F);
    const std::string score =
        wins.home + wins.away > 0 ? strings.tr("score {} : {}", wins.home, wins.away) : "";
    // A clock that started at every shot would only hurry people.
    constexpr std::chrono::seconds kUnhurried{15};
    const auto waited = status_->waited.count();
    const std::string whose = status_->awaited == Side::home ? strings.tr("You") + ' ' : "";
    const lay::Node clock =
        lay::row({lay::picture("icon-clock", 1, Colour::pencil).width(0.65F),
                  lay::text(fmt::format("{}{}:{:02}", whose, waited / 60, waited % 60), kSmall,
                            Align::left,
                            status_->waited >= online::kFairWait ? Colour::red : Colour::ink)
                      .share()})
            .gap(0.15F);
    const lay::Node lines = lay::column(
        {panel_line(lay::text(brief_name(friend_name(strings, status_->name))), height),
         panel_line(presence, height),
         panel_line(
             status_->waited >= kUnhurried && !status_->claimed ? clock : lay::text(score, kSmall),
             height)});
    return portrait_panel(ambient_, face, lines.gap(0), height);
}

lay::Node FriendPanel::speech(Side side) const {
    const std::optional<online::Phrase>& phrase = phrase_[side];
    if (!phrase) {
        return {};
    }
    return lay::text(words_of(ambient_.strings(), *phrase), {Face::script, 0.85F}, Align::centre)
        .pad(0.15F, 0)
        .over([](Frame& frame, const Box& box) {
            frame.add(Fill{box, Colour::card});
            frame.add(Sprite{"highlight", box.inset(0.08F), Colour::marker, 0.8F});
            frame.outline(box);
        });
}

}  // namespace seabattle::ui
