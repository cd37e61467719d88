#pragma once

#include <memory>
#include <optional>

#include "online/status.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The player at the other end of the network: whether they are there, how long a move has been
/// due, and what each side last said. It goes from scene to scene, so that no phrase is lost
/// between them.
class FriendPanel {
public:
    /// The ambient state must outlive it.
    FriendPanel(const Ambient& ambient, std::shared_ptr<const online::FriendStatus> status);

    [[nodiscard]] const online::FriendStatus& status() const { return *status_; }
    [[nodiscard]] bool present() const { return status_->presence == online::Presence::here; }
    /// Opens the list of phrases.
    [[nodiscard]] Control say_button() const;
    /// That button, and the way out of a game that has stalled.
    [[nodiscard]] lay::Node toolbar() const;

    [[nodiscard]] bool moving() const;
    void tick(Effects& effects);
    [[nodiscard]] lay::Node panel(std::string portrait, float height) const;
    /// What that side has just said, or nothing.
    [[nodiscard]] lay::Node speech(Side side) const;

private:
    const Ambient& ambient_;
    std::shared_ptr<const online::FriendStatus> status_;
    online::Presence announced_;
    BySide<std::optional<online::Phrase>> phrase_;
    BySide<Seconds> phrase_left_{};
    BySide<int> phrases_shown_{};
};

}  // namespace seabattle::ui
