#pragma once

#include <memory>
#include <optional>

#include "online/status.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The player at the other end of the network: whether they are there, and what they last said.
class FriendPanel {
public:
    /// The ambient state must outlive it.
    FriendPanel(const Ambient& ambient, std::shared_ptr<const online::FriendStatus> status);

    [[nodiscard]] const online::FriendStatus& status() const { return *status_; }
    [[nodiscard]] bool present() const { return status_->presence == online::Presence::here; }
    /// Opens the list of phrases.
    [[nodiscard]] Control say_button() const;

    [[nodiscard]] bool moving() const;
    void tick(Effects& effects);
    [[nodiscard]] lay::Node panel(std::string portrait, float height) const;
    /// What they have just said, or nothing.
    [[nodiscard]] lay::Node speech() const;

private:
    const Ambient& ambient_;
    std::shared_ptr<const online::FriendStatus> status_;
    online::Presence announced_;
    std::optional<online::Phrase> phrase_;
    Seconds phrase_left_{};
    int phrases_shown_;
};

}  // namespace seabattle::ui
