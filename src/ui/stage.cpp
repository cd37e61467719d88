#include "ui/stage.hpp"

#include <algorithm>
#include <utility>

#include "ui/draw/decor.hpp"
#include "ui/menus/notice_card.hpp"

namespace seabattle::ui {

Stage::Stage(Session& session, ScenePtr first) : session_(session) {
    layers_.push_back({std::move(first)});
    settle();
}

void Stage::handle(const Input& input) {
    if (const auto* const moved = std::get_if<PointerMoved>(&input)) {
        pointer_ = moved->at;
    }
    if (const auto* const pressed = std::get_if<PointerPressed>(&input)) {
        // A double click on a button must not go on to press what the next scene has in its place.
        if (std::exchange(scene_changed_since_press_, false) && pressed->second) {
            return;
        }
    }
    Layer& top = layers_.back();
    if (!top.panel.handle(input, top.scene->steers(), effects_)) {
        top.scene->handle(input, effects_);
    }
    session_.save_settings();
    settle();
}

void Stage::advance(Seconds elapsed) {
    constexpr int kMaxCatchUp = 6;
    unspent_ = std::min(unspent_ + elapsed, kMaxCatchUp * kTick);
    for (; unspent_ >= kTick && scene().moving(); unspent_ -= kTick) {
        layers_.back().scene->tick(effects_);
        settle();
    }
    if (!scene().moving()) {
        unspent_ = {};
    }
}

void Stage::settle() {
    for (Effects::Change& change : effects_.take_changes()) {
        scene_changed_since_press_ = true;
        layers_.back().panel.point_at(std::nullopt);
        if (change.kind == Effects::Change::Kind::go) {
            // From the top down, since a card may refer to the scene that opened it.
            while (!layers_.empty()) {
                layers_.pop_back();
            }
        }
        if (change.scene) {
            layers_.push_back({std::move(change.scene)});
        } else if (layers_.size() > 1) {
            layers_.pop_back();
        }
        layers_.back().panel.point_at(pointer_);
    }
    // A card may have changed what the scenes below it show, such as the language.
    for (Layer& layer : layers_) {
        layer.panel.show(layer.scene->controls());
    }
    if (std::vector<store::Notice> notices = session_.user_data.take_notices(); !notices.empty()) {
        effects_.open(notice_card(session_, std::move(notices)));
        settle();
    }
}

Frame Stage::draw() const {
    Frame frame{.paper = {.theme = session_.settings.theme}};
    draw_doodles(frame);
    const auto draw_layer = [&](const Layer& layer) {
        layer.panel.draw_under(frame);
        layer.scene->draw(frame, &layer == &layers_.back() ? unspent_ : Seconds{});
        layer.panel.draw_over(frame);
    };
    const auto page = std::find_if(layers_.rbegin(), std::prev(layers_.rend()),
                                   [](const Layer& layer) { return !layer.scene->is_card(); });
    draw_layer(*page);
    if (page != layers_.rbegin()) {
        const Layer& card = layers_.back();
        card.scene->draw(frame, unspent_);
        card.panel.draw_under(frame);
        card.panel.draw_over(frame);
    }
    return frame;
}

}  // namespace seabattle::ui
