#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "ui/effects.hpp"
#include "ui/session.hpp"
#include "ui/widgets/control.hpp"

namespace seabattle::ui {

using Seconds = std::chrono::duration<float>;

inline constexpr Seconds kTick{1.0F / 60};

/// One screen, or a card over one. Only the top scene gets input and ticks.
class Scene {
public:
    explicit Scene(Session& session) : session_(session) {}
    Scene(const Scene&) = delete;
    Scene(Scene&&) = delete;
    Scene& operator=(const Scene&) = delete;
    Scene& operator=(Scene&&) = delete;
    virtual ~Scene() = default;

    /// In English, for tests and tools.
    [[nodiscard]] virtual std::string_view name() const = 0;
    virtual Controls controls() = 0;
    /// Gets the input that no control used.
    virtual void handle(const Input& /*input*/, Effects& /*effects*/) {}
    /// Called every kTick while the scene is moving.
    virtual void tick(Effects& /*effects*/) {}
    /// `ahead` is the time since the last tick.
    virtual void draw(Frame& frame, Seconds ahead) const = 0;

    /// While this is false, the loop sleeps until there is input.
    [[nodiscard]] virtual bool moving() const { return false; }
    /// Whether the arrows move something of the scene's own, rather than the focus.
    [[nodiscard]] virtual bool steers() const { return false; }
    /// Whether the scene below shows around it.
    [[nodiscard]] virtual bool is_card() const { return false; }

protected:
    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Settings& settings() const { return session_.settings; }
    [[nodiscard]] const Strings& strings() const { return session_.strings(); }

    template <typename... Args>
    [[nodiscard]] std::string tr(std::string_view message, const Args&... args) const {
        return strings().tr(message, args...);
    }

private:
    Session& session_;
};

/// Where a page has the button that leads on.
inline constexpr Box kForwardButton{20, 17.6F, 7, 1.7F};

/// Closes the scene, on Enter and on Esc too.
inline Control done_button(const Strings& strings, const Box& box) {
    return {.id = "done",
            .box = box,
            .kind = Control::Kind::primary,
            .label = strings.tr("Done"),
            .shortcut = Key::escape,
            .press = &Effects::close};
}

/// The button at the bottom left of a page that Esc also presses. It closes the scene.
inline Control back_button(const Strings& strings) {
    return {.id = "back",
            .box = {2, 18, 4.4F, 1.3F},
            .label = strings.tr("Back"),
            .icon = "icon-left",
            .shortcut = Key::escape,
            .press = &Effects::close};
}

}  // namespace seabattle::ui
