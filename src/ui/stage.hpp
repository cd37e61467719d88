#pragma once

#include <optional>
#include <vector>

#include "ui/scene.hpp"
#include "ui/widgets/panel.hpp"

namespace seabattle::ui {

/// The whole game without a window: input and time go in, frames and requests come out.
class Stage {
public:
    /// The session must outlive the stage.
    Stage(Session& session, ScenePtr first);

    void handle(const Input& input);
    /// Runs the ticks that are due. After a long stall it skips time rather than race through it.
    void advance(Seconds elapsed);
    [[nodiscard]] Frame draw() const;
    Requests take_requests() { return effects_.take_requests(); }

    [[nodiscard]] const Scene& scene() const { return *layers_.back().scene; }
    [[nodiscard]] const Controls& controls() const { return layers_.back().panel.controls(); }

private:
    struct Layer {
        ScenePtr scene;
        Panel panel;
    };

    void settle();

    Session& session_;
    std::vector<Layer> layers_;
    Effects effects_;
    Seconds unspent_{};
    std::optional<Point> pointer_;
    bool scene_changed_since_press_ = false;
};

}  // namespace seabattle::ui
