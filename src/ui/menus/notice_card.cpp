#include "ui/menus/notice_card.hpp"

#include <memory>
#include <utility>

#include "ui/scene/buttons.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

class NoticeCard final : public Scene {
public:
    NoticeCard(Ambient& ambient, std::vector<store::Notice> notices)
        : Scene(ambient), notices_(std::move(notices)) {}

    [[nodiscard]] std::string_view name() const override { return "notice"; }
    [[nodiscard]] bool is_card() const override { return true; }

    lay::Node view() override {
        return lay::card(page(), tr("About your saved files"), lay::text(words()).pad(0, 0.2F),
                         {main_back_button(strings())}, 23);
    }

private:
    [[nodiscard]] std::string words() const {
        // A browser has no disk or folder that the player could look at.
        const bool by_browser = ambient().platform.page_address && notices_.size() == 1 &&
                                notices_.front().kind == store::Notice::Kind::cannot_write;
        return by_browser
                   ? tr("This browser lets the game save nothing just now: its storage is full or "
                        "switched off. You can play on, but what is new will be lost when you "
                        "close the page.")
                   : description_of(strings(), notices_);
    }

    std::vector<store::Notice> notices_;
};

}  // namespace

ScenePtr notice_card(Ambient& ambient, std::vector<store::Notice> notices) {
    return std::make_unique<NoticeCard>(ambient, std::move(notices));
}

}  // namespace seabattle::ui
