#include "ui/battle/friend_panel.hpp"

#include <algorithm>
#include <utility>

#include "ui/text/friend_words.hpp"
#include "ui/text/glyphs.hpp"

namespace seabattle::ui {

FriendPanel::FriendPanel(const Session& session, std::shared_ptr<const online::Status> status)
    : session_(session),
      status_(std::move(status)),
      announced_(status_->presence),
      phrases_shown_(status_->phrases) {}

Control FriendPanel::say_button(const Box& box) const {
    const Strings& strings = session_.strings();
    Choice phrases{strings.tr("Say")};
    for (const online::Phrase phrase : online::kPhraseWords.values()) {
        phrases.entries.push_back({words_of(strings, phrase), reporting(phrase)});
    }
    return {.id = "say",
            .box = box,
            .label = strings.tr("Say"),
            .icon = "icon-speech",
            .enabled = present(),
            .press = reporting(std::move(phrases))};
}

bool FriendPanel::moving() const {
    return phrase_ || phrases_shown_ != status_->phrases || announced_ != status_->presence;
}

void FriendPanel::tick(Effects& effects) {
    constexpr Seconds kPhraseTime{4};
    const Strings& strings = session_.strings();
    const auto announce = [&](const std::string& words) {
        effects.announce(fmt::format("{}: {}", friend_name(strings, status_->name), words));
    };
    if (std::exchange(announced_, status_->presence) != status_->presence) {
        announce(name_of(strings, announced_));
    }
    // One phrase at a time, however fast they come.
    phrase_left_ -= phrase_ ? kTick : Seconds{};
    if (phrase_left_ <= Seconds{}) {
        phrase_ = std::exchange(phrases_shown_, status_->phrases) != status_->phrases
                      ? status_->phrase
                      : std::nullopt;
        if (phrase_) {
            phrase_left_ = kPhraseTime;
            effects.play(Sound::page);
            announce(words_of(strings, *phrase_));
        }
    }
}

void FriendPanel::draw(Frame& frame, Box panel, const std::string& portrait) const {
    const Strings& strings = session_.strings();
    const float side = std::min(panel.h, panel.w / 2.5F);
    frame.add(Sprite{portrait, Box::around(panel.cut_left(side, 0.2F).centre(), side, side),
                     Colour::ink, present() ? 1 : 0.35F});
    if (phrase_) {
        draw_speech(frame, panel.inset(0, 0.3F));
        return;
    }
    const Colour colour = present() ? Colour::green : Colour::red;
    const BySide<int> wins = status_->wins;
    Box line = panel.top_part(panel.h / 3);
    frame.add(Text{brief_name(friend_name(strings, status_->name)), line, kBody});
    if (wins.home + wins.away > 0) {
        frame.add(Text{strings.tr("score {} : {}", wins.home, wins.away), line.row(2), kSmall});
    }
    line = line.row(1);
    frame.add(Sprite{present() ? "tick" : "forbidden", line.cut_left(line.h).inset(0.15F), colour});
    frame.add(Text{name_of(strings, status_->presence), line, kSmall, Align::left, colour});
}

void FriendPanel::draw_speech(Frame& frame, const Box& box) const {
    if (phrase_) {
        frame.add(Fill{box, Colour::card});
        frame.add(Sprite{"highlight", box.inset(0.08F), Colour::marker, 0.8F});
        frame.outline(box);
        frame.add(Text{words_of(session_.strings(), *phrase_),
                       box.inset(0.15F, 0),
                       {Face::script, 0.85F},
                       Align::centre});
    }
}

}  // namespace seabattle::ui
