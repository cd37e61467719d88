#include "ui/menus/notice_card.hpp"

#include <memory>
#include <utility>

#include "ui/draw/decor.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

class NoticeCard final : public Scene {
public:
    NoticeCard(Session& session, std::vector<store::Notice> notices)
        : Scene(session), notices_(std::move(notices)) {}

    [[nodiscard]] std::string_view name() const override { return "notice"; }
    [[nodiscard]] bool is_card() const override { return true; }

    Controls controls() override {
        return {done_button(strings(),
                            Box::around({card().centre().x, card().bottom() - 1.4F}, 6, 1.5F))};
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_card(frame, card(), tr("About your saved files"));
        frame.add(
            Text{description_of(strings(), notices_), card().inset(1, 2.5F), kBody, Align::left});
    }

private:
    [[nodiscard]] Box card() const {
        return Box::around({14.5F, 10}, 23, notices_.size() == 1 ? 10.5F : 17);
    }

    std::vector<store::Notice> notices_;
};

}  // namespace

ScenePtr notice_card(Session& session, std::vector<store::Notice> notices) {
    return std::make_unique<NoticeCard>(session, std::move(notices));
}

}  // namespace seabattle::ui
