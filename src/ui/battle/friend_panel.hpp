#pragma once

#include <memory>
#include <optional>

#include "online/peer.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The player at the other end of the network: whether they are there, and what they last said.
class FriendPanel {
public:
    /// The session must outlive it.
    FriendPanel(const Session& session, std::shared_ptr<online::Peer> peer);

    [[nodiscard]] const std::shared_ptr<online::Peer>& peer() const { return peer_; }
    [[nodiscard]] bool present() const { return peer_->presence() == online::Peer::Presence::here; }
    /// Opens the list of phrases.
    [[nodiscard]] Control say_button(const Box& box) const;

    [[nodiscard]] bool moving() const;
    void tick(Effects& effects);
    void draw(Frame& frame, Box panel, const std::string& portrait) const;
    /// Only what they have just said, if anything.
    void draw_speech(Frame& frame, const Box& box) const;

private:
    const Session& session_;
    std::shared_ptr<online::Peer> peer_;
    online::Peer::Presence announced_;
    std::optional<online::Phrase> phrase_;
    Seconds phrase_left_{};
};

}  // namespace seabattle::ui
