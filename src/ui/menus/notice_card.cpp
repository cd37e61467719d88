#include "ui/menus/notice_card.hpp"

#include <memory>
#include <utility>

#include "ui/kit/draw/decor.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/card_layout.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

class NoticeCard final : public Scene {
public:
    NoticeCard(Session& session, std::vector<store::Notice> notices)
        : Scene(session), notices_(std::move(notices)) {}

    [[nodiscard]] std::string_view name() const override { return "notice"; }
    [[nodiscard]] bool is_card() const override { return true; }

    Controls controls() override { return {in_box(layout().button(), done_button(strings()))}; }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_card(frame, layout().card, tr("About your saved files"));
        frame.add(Text{words(), layout().body});
    }

private:
    [[nodiscard]] std::string words() const {
        // A browser has no disk or folder that the player could look at.
        const bool by_browser = session().platform.page_address && notices_.size() == 1 &&
                                notices_.front().kind == store::Notice::Kind::cannot_write;
        return by_browser
                   ? tr("This browser lets the game save nothing just now: its storage is full or "
                        "switched off. You can play on, but what is new will be lost when you "
                        "close the page.")
                   : description_of(strings(), notices_);
    }

    [[nodiscard]] CardLayout layout() const {
        const float height = notices_.size() == 1 ? 5.5F : 12;
        return CardLayout::centred(page(), 23, page().tall ? 1.35F * height : height);
    }

    std::vector<store::Notice> notices_;
};

}  // namespace

ScenePtr notice_card(Session& session, std::vector<store::Notice> notices) {
    return std::make_unique<NoticeCard>(session, std::move(notices));
}

}  // namespace seabattle::ui
