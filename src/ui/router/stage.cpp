#include "ui/router/stage.hpp"

#include <algorithm>
#include <utility>

#include "base/utf8.hpp"
#include "ui/board/coordinates.hpp"
#include "ui/kit/draw/decor.hpp"
#include "ui/menus/cell_card.hpp"
#include "ui/menus/letter_card.hpp"
#include "ui/menus/notice_card.hpp"
#include "ui/outcomes/link.hpp"
#include "ui/records/backup_cards.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

Narrator::Cause cause_of(const Input& input) {
    if (std::holds_alternative<KeyPressed>(input) || std::holds_alternative<PadPressed>(input)) {
        return Narrator::Cause::command;
    }
    const auto* const touched = std::get_if<Touched>(&input);
    const bool ends = std::holds_alternative<PointerReleased>(input) ||
                      std::holds_alternative<TextEntered>(input) ||
                      (touched != nullptr && touched->kind == Pointer::Kind::released);
    return ends ? Narrator::Cause::pointer : Narrator::Cause::time;
}

}  // namespace

Stage::Stage(Session& session, ScenePtr first) : session_(session), router_(session) {
    take(first ? Route::go(std::move(first)) : router_.first_route(effects_));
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

void Stage::handle(const Input& input) {
    if (const std::optional<PadButton> button = pad_.take(input)) {
        receive(PadPressed{*button});
    } else if (!std::holds_alternative<PadTilted>(input) &&
               !std::holds_alternative<PadReleased>(input)) {
        receive(input);
    }
}

void Stage::receive(const Input& input) {
    if (is_press(input)) {
        catch_up();
    }
    if (!guard_.drops(input, session_.now())) {
        deliver(input);
        settle(cause_of(input));
    }
}

bool Stage::pass_on_news() {
    const std::string player = session_.user_data.players().key();
    const career::Profile profile = session_.user_data.players().current().profile;
    const career::Day today = session_.today();
    const bool new_day = std::exchange(today_, today) != today;
    if (!session_.catch_up() && !new_day) {
        return false;
    }
    if (player != session_.user_data.players().key()) {
        const Strings& strings = session_.strings();
        effects_.report(MainMenu{});
        effects_.report(Question{shown_name(strings, profile),
                                 strings.tr("This player has been removed in another window.")});
        return true;
    }
    if (online()) {
        router_.friends().value().catch_up();
    }
    for (const Layer& layer : layers_.all()) {
        layer.scene->catch_up(effects_);
    }
    return true;
}

void Stage::catch_up() {
    since_catching_up_ = {};
    if (pass_on_news() && settle()) {
        guard_.raise();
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
    } else if (const auto* const touched = std::get_if<Touched>(&input)) {
        touch(*touched);
    } else if (std::holds_alternative<FocusLost>(input)) {
        follow(touch_.cancel().value_or(Pointer{Kind::cancelled, pointer_.value_or(Point{})}));
    } else if (const auto* const file = std::get_if<FileOpened>(&input)) {
        take(Route::open(layers_.over_menu() ? import_card(session_, session_.user_data, file->file)
                                             : import_later_card(session_)));
    } else if (const auto* const place = std::get_if<PlaceChosen>(&input)) {
        take(Route::open(export_card(session_, session_.user_data, place->file)));
    } else if (std::holds_alternative<KeyPressed>(input)) {
        session_.device = Device::keyboard;
    } else if (std::holds_alternative<PadPressed>(input)) {
        session_.device = Device::gamepad;
    } else if (const auto* const entered = std::get_if<TextEntered>(&input)) {
        enter(entered->text);
    } else if (field != nullptr) {
        field->type(std::get<TextComposed>(input).text, true, effects_);
    }
    offer(input);
}

void Stage::offer(const Input& input) {
    const bool had_field = panel().field() != nullptr;
    const bool used = std::ranges::any_of(commands_of(input), [this](Command command) {
        return obey(command) || layers_.top().panel.obey(command, effects_) ||
               layers_.top().scene->obey(command, effects_);
    });
    guard_.note_key(input, used && !had_field);
}

void Stage::enter(const std::string& text) {
    if (guard_.take_spent_letter() && characters(text).size() == 1) {
        return;
    }
    if (const Control* const typed = panel().typed_on(); typed != nullptr && typed->type) {
        typed->type(text, false, effects_);
    } else if (characters(text).size() == 1) {
        // Only the text tells which letter a key has: Windows and browsers name keys in Latin.
        type_cell(text);
    }
}

bool Stage::obey(Command command) {
    const Control* const field = panel().field();
    if (command == Command::pick_letters && field != nullptr && panel().focus() == field) {
        const auto as_it_is = [this, below = layers_.all().size() - 1, first = *field] {
            const Control* const now = layers_.all().at(below).panel.field();
            return now == nullptr ? first : *now;
        };
        take(Route::open(letter_card(session_, as_it_is)));
        return true;
    }
    return reader_.obey(command, controls(), effects_) ||
           (command == Command::type_cell && type_cell(""));
}

bool Stage::type_cell(const std::string& begun) {
    const auto board = std::ranges::find_if(controls(), [](const Control& control) {
        return control.cells && !control.cells->action.empty();
    });
    if (board == controls().end()) {
        return false;
    }
    const BoardCells& cells = board->cells.value();

    if (!begun.empty() &&
        !(cells.typed_freely && Coordinates{session_, cells.layout.size}.find(begun + '1'))) {
        return false;
    }
    layers_.top().panel.focus_on(board->id);
    take(Route::open(cell_card(session_, *board, begun)));
    return true;
}

void Stage::touch(const Touched& touched) {
    if (const std::optional<Pointer> pointer = touch_.take(touched)) {
        follow(*pointer);
    }
}

void Stage::follow(const Pointer& pointer) {
    pointer_ = pointer.finger ? std::nullopt : std::optional{pointer.at};
    if (pointer.kind != Pointer::Kind::cancelled) {
        session_.device = pointer.finger ? Device::touch : Device::mouse;
    }
    Layer& top = layers_.top();
    if (!top.panel.follow(pointer, effects_)) {
        top.scene->follow(pointer, effects_);
    }
}

Narration Stage::narration() const {
    return reader_.with_cursor(narration_of(scene(), panel(), session_.page));
}

void Stage::focus(const std::string& id) {
    layers_.top().panel.focus_on(id);
    settle(Cause::pointer);
}

void Stage::activate(const std::string& id) {
    layers_.top().panel.activate(id, effects_);
    settle(Cause::pointer);
}

void Stage::step(const std::string& id, int delta) {
    layers_.top().panel.step(id, delta, effects_);
    settle(Cause::pointer);
}

void Stage::focus(const std::string& board, Cell cell) {
    reader_.point(layers_.top().panel, board, cell);
    settle(Cause::pointer);
}

void Stage::activate(const std::string& board, Cell cell) {
    if (const Control* const pointed = reader_.point(layers_.top().panel, board, cell);
        pointed != nullptr && !pointed->cells.value().action.empty()) {
        pointed->obey(Command::select, effects_);
    }
    settle(Cause::pointer);
}

bool Stage::moving() const {
    return scene().moving() || guard_.raised() || touch_.timing() || pad_.timing() || working();
}

std::string Stage::fragment() const {
    const std::string own = layers_.fragment();
    return own.empty() ? router_.fragment() : own;
}

bool Stage::work() {
    const bool news = online() && router_.friends().value().poll();
    if (!news && !working()) {
        return false;
    }
    for (const Layer& layer : layers_.all()) {
        layer.scene->work();
    }
    if (settle()) {
        guard_.raise();
    }
    return true;
}

void Stage::advance(Seconds elapsed) {
    constexpr int kMostTicks = 6;
    guard_.advance(elapsed);
    since_catching_up_ += elapsed;
    if (constexpr Seconds kCatchUpPeriod{0.4F}; since_catching_up_ > kCatchUpPeriod) {
        catch_up();
    }
    if (const std::optional<Pointer> held = touch_.advance(elapsed)) {
        follow(*held);
        settle(Cause::pointer);
    }
    if (const std::optional<PadButton> repeated = pad_.advance(elapsed)) {
        receive(PadPressed{*repeated});
    }
    work();
    unspent_ = std::min(unspent_ + elapsed, kMostTicks * kTick);
    for (; unspent_ >= kTick && scene().moving(); unspent_ -= kTick) {
        layers_.top().scene->tick(effects_);
        if (!scene().only_animated() && settle()) {
            guard_.raise();
        }
    }
    if (!scene().moving()) {
        unspent_ = {};
    }
}

bool Stage::settle(Cause cause) {
    session_.save_settings();
    bool changed = false;
    for (bool more = true; more;) {
        std::vector<SceneOutcome> outcomes = effects_.take_outcomes();
        if (outcomes.empty() && session_.user_data.saves().behind()) {
            pass_on_news();
            outcomes = effects_.take_outcomes();
        }
        for (SceneOutcome& outcome : outcomes) {
            take(router_.route(std::move(outcome), effects_));
        }
        more = !outcomes.empty();
        changed = changed || more;
    }
    if (online()) {
        Route next = router_.friends().value().next_route(effects_);
        changed = changed || next.scene;
        take(std::move(next));
    }
    if (std::vector<store::Notice> notices = session_.user_data.take_notices(); !notices.empty()) {
        take(Route::open(notice_card(session_, std::move(notices))));
        changed = true;
    }
    if (effects_.take_moved_on()) {
        guard_.note_scene_change(session_.now());
    }
    layers_.lay_out();
    narrator_.tell(*layers_.top().scene, panel(), session_, cause, effects_);
    return changed;
}

void Stage::take(Route route) {
    if (route.kind == Route::Kind::stay) {
        return;
    }
    guard_.note_scene_change(session_.now());
    narrator_.note_arrival(!route.scene);
    reader_.forget();
    if (const std::optional<Pointer> cut_short = touch_.cancel()) {
        follow(*cut_short);
    }
    layers_.take(std::move(route));
    layers_.top().panel.point_at(pointer_);
}

Frame Stage::draw() const {
    const Settings& chosen = session_.settings;
    Frame frame{.page = session_.page,
                .paper = {{chosen.theme == Theme::night, chosen.high_contrast}},
                .typography = session_.typography()};
    draw_doodles(frame);
    layers_.draw(frame, session_, unspent_);
    return frame;
}

}  // namespace seabattle::ui
