#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ui/sound.hpp"

namespace seabattle::ui {

class Scene;

using ScenePtr = std::unique_ptr<Scene>;

/// What the game asks of the desktop.
struct Requests {
    std::vector<Sound> sounds;
    std::optional<std::string> clipboard;
    /// The clipboard's text is wanted, as a TextEntered.
    bool paste = false;
    bool quit = false;
};

/// What a scene wants to happen. Scene changes wait until the scene has returned.
class Effects {
public:
    struct Change {
        enum class Kind : std::uint8_t { go, open, close };

        Kind kind = Kind::close;
        ScenePtr scene;
    };

    Effects();
    Effects(const Effects&) = delete;
    Effects(Effects&&) = delete;
    Effects& operator=(const Effects&) = delete;
    Effects& operator=(Effects&&) = delete;
    ~Effects();

    void play(Sound sound) { requests_.sounds.push_back(sound); }
    void copy(std::string text) { requests_.clipboard = std::move(text); }
    void paste() { requests_.paste = true; }
    void quit() { requests_.quit = true; }

    /// Replaces every scene.
    void go(ScenePtr scene);
    /// Puts a scene on top; those below it wait.
    void open(ScenePtr scene);
    /// Removes the top scene.
    void close();

    std::vector<Change> take_changes();
    Requests take_requests() { return std::exchange(requests_, {}); }

private:
    std::vector<Change> changes_;
    Requests requests_;
};

}  // namespace seabattle::ui
