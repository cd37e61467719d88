#include "ui/router/stage.hpp"

#include <algorithm>
#include <utility>

#include "ui/draw/decor.hpp"
#include "ui/menus/notice_card.hpp"
#include "ui/records/backup_cards.hpp"

namespace seabattle::ui {
namespace {

/// A little longer than the gap between the presses of someone who is hurrying an animation.
constexpr Seconds kGuardTime{0.7F};

}  // namespace

Stage::Stage(Session& session, ScenePtr first) : session_(session), router_(session) {
    take(first ? Route::go(std::move(first)) : router_.route(MainMenu{}, effects_));
    scene_changed_since_press_ = false;
    settle();
}

void Stage::resize(const Page& page) {
    if (std::exchange(session_.page, page) != page) {
        settle();
    }
}

void Stage::report(SceneOutcome outcome) {
    effects_.report(std::move(outcome));
    settle();
}

bool Stage::meant_for_last_scene(const Input& input) {
    const auto* const pressed = std::get_if<PointerPressed>(&input);
    // A double click on a button must not go on to press what the next scene has in its place.
    if (pressed != nullptr && std::exchange(scene_changed_since_press_, false) && pressed->second) {
        return true;
    }
    const bool guarded =
        guard_ > Seconds{} && (pressed != nullptr || std::holds_alternative<KeyPressed>(input));
    guard_ = guarded ? std::max(guard_, kGuardTime / 2) : guard_;
    return guarded;
}

void Stage::handle(const Input& input) {
    if (!meant_for_last_scene(input)) {
        deliver(input);
        session_.save_settings();
        settle();
    }
}

void Stage::deliver(const Input& input) {
    using Kind = Pointer::Kind;
    const Control* const field = panel().field();
    if (const auto* const moved = std::get_if<PointerMoved>(&input)) {
        follow({Kind::moved, moved->at});
    } else if (const auto* const pressed = std::get_if<PointerPressed>(&input)) {
        follow({pressed->button == MouseButton::left ? Kind::pressed : Kind::moved, pressed->at});
    } else if (const auto* const released = std::get_if<PointerReleased>(&input)) {
        follow({Kind::released, released->at});
    } else if (const auto* const wheel = std::get_if<WheelTurned>(&input)) {
        follow({Kind::moved, wheel->at});
    } else if (std::holds_alternative<FocusLost>(input)) {
        follow({Kind::cancelled, pointer_.value_or(Point{})});
    } else if (const auto* const file = std::get_if<FileOpened>(&input)) {
        const bool in_menus = layers_.front().scene->name() == "menu";
        take(Route::open(in_menus ? import_card(session_, file->text)
                                  : import_later_card(session_)));
    } else if (std::holds_alternative<KeyPressed>(input)) {
        session_.device = Device::keyboard;
    } else if (const auto* const entered = std::get_if<TextEntered>(&input); field != nullptr) {
        field->type(entered != nullptr ? entered->text : std::get<TextComposed>(input).text,
                    entered == nullptr, effects_);
    }
    Layer& top = layers_.back();
    for (const Command command : commands_of(input)) {
        if (top.panel.obey(command, effects_) || top.scene->obey(command, effects_)) {
            break;
        }
    }
}

void Stage::follow(const Pointer& pointer) {
    pointer_ = pointer.at;
    session_.device = Device::mouse;
    Layer& top = layers_.back();
    if (!top.panel.follow(pointer, effects_)) {
        top.scene->follow(pointer, effects_);
    }
}

bool Stage::working() const {
    return std::ranges::any_of(layers_, [](const Layer& layer) { return layer.scene->working(); });
}

bool Stage::moving() const {
    return scene().moving() || guard_ > Seconds{} || working();
}

void Stage::work() {
    if (working()) {
        for (const Layer& layer : layers_) {
            layer.scene->work();
        }
        guard_ = settle() ? kGuardTime : guard_;
    }
}

void Stage::advance(Seconds elapsed) {
    constexpr int kMaxCatchUp = 6;
    guard_ = std::max(guard_ - elapsed, Seconds{});
    work();
    unspent_ = std::min(unspent_ + elapsed, kMaxCatchUp * kTick);
    for (; unspent_ >= kTick && scene().moving(); unspent_ -= kTick) {
        layers_.back().scene->tick(effects_);
        guard_ = settle() ? kGuardTime : guard_;
    }
    if (!scene().moving()) {
        unspent_ = {};
    }
}

bool Stage::settle() {
    bool changed = false;
    for (SceneOutcome& outcome : effects_.take_outcomes()) {
        take(router_.route(std::move(outcome), effects_));
        changed = true;
    }
    if (std::vector<store::Notice> notices = session_.user_data.take_notices(); !notices.empty()) {
        take(Route::open(notice_card(session_, std::move(notices))));
        changed = true;
    }
    // A card may have changed what the scenes below it show, such as the language.
    for (Layer& layer : layers_) {
        layer.panel.show(layer.scene->controls());
    }
    return changed;
}

void Stage::take(Route route) {
    scene_changed_since_press_ = true;
    if (!layers_.empty()) {
        layers_.back().panel.point_at(std::nullopt);
    }
    // From the top down, since a card may refer to the scene that opened it.
    while (route.kind == Route::Kind::replace_all && !layers_.empty()) {
        layers_.pop_back();
    }
    if (route.scene) {
        layers_.push_back({std::move(route.scene)});
    } else if (layers_.size() > 1) {
        layers_.pop_back();
    }
    layers_.back().panel.point_at(pointer_);
}

Frame Stage::draw() const {
    Frame frame{.page = session_.page, .paper = {.theme = session_.settings.theme}};
    draw_doodles(frame);
    const auto page = std::find_if(layers_.rbegin(), std::prev(layers_.rend()),
                                   [](const Layer& layer) { return !layer.scene->is_card(); });
    const bool under_card = page != layers_.rbegin();
    page->panel.draw_under(frame);
    page->scene->draw(frame, under_card ? Seconds{} : unspent_);
    page->panel.draw_over(frame, session_.strings(), session_.device);
    if (under_card) {
        scene().draw(frame, unspent_);
        panel().draw_under(frame);
        panel().draw_over(frame, session_.strings(), session_.device);
    }
    return frame;
}

}  // namespace seabattle::ui
