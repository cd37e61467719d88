#pragma once

#include <optional>
#include <vector>

#include "ui/router/router.hpp"
#include "ui/widgets/panel.hpp"

namespace seabattle::ui {

/// The whole game without a window: input and time go in, frames and requests come out.
class Stage {
public:
    /// With no `first` scene, it starts at the main menu. The session must outlive the stage.
    explicit Stage(Session& session, ScenePtr first = nullptr);
    Stage(const Stage&) = delete;
    Stage(Stage&&) = delete;
    Stage& operator=(const Stage&) = delete;
    Stage& operator=(Stage&&) = delete;
    ~Stage() = default;

    void resize(const Page& page);
    /// As if the scene had reported it.
    void report(SceneOutcome outcome);
    void handle(const Input& input);
    /// Runs the ticks that are due. After a long stall it skips time rather than race through it.
    void advance(Seconds elapsed);
    /// What goes on even while nothing is shown. advance() includes it.
    void work();
    [[nodiscard]] Frame draw() const;
    Requests take_requests() { return effects_.take_requests(); }

    /// Whether work(), and advance(), have something to do.
    [[nodiscard]] bool working() const;
    [[nodiscard]] bool moving() const;

    /// How many steps back the main menu is.
    [[nodiscard]] std::size_t depth() const {
        return layers_.size() - (layers_.front().scene->name() == "menu" ? 1 : 0);
    }
    [[nodiscard]] const Scene& scene() const { return *layers_.back().scene; }
    [[nodiscard]] const Panel& panel() const { return layers_.back().panel; }
    [[nodiscard]] const Controls& controls() const { return panel().controls(); }

private:
    struct Layer {
        ScenePtr scene;
        Panel panel;
    };

    [[nodiscard]] bool meant_for_last_scene(const Input& input);
    void deliver(const Input& input);
    void follow(const Pointer& pointer);
    /// True if the scene has changed.
    bool settle();
    void take(Route route);

    Session& session_;
    Router router_;
    std::vector<Layer> layers_;
    Effects effects_;
    Seconds unspent_{};
    std::optional<Point> pointer_;
    bool scene_changed_since_press_ = false;
    /// How much longer a scene that came by itself ignores presses.
    Seconds guard_{};
};

}  // namespace seabattle::ui
