#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ui/kit/widgets/narration.hpp"
#include "ui/kit/widgets/panel.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

Narration narration_of(const Scene& scene, const Panel& panel, const Page& page);

/// Announces what has changed in the top scene: its arrival, the focus, and its news.
class Narrator {
public:
    enum class Cause : std::uint8_t {
        time,     ///< or a pointer that only moved
        pointer,  ///< or a screen reader, which says where its own focus is
        command,
    };

    /// `returning` if the scene was there before, under the one that has closed.
    void note_arrival(bool returning) { arrival_ = returning ? Arrival::back : Arrival::fresh; }
    void tell(Scene& scene, const Panel& panel, const Ambient& ambient, Cause cause,
              Effects& effects);

private:
    enum class Arrival : std::uint8_t { none, fresh, back };

    struct Focus {
        std::string id;
        /// Empty for a board, whose cells change under the cursor without its moving.
        std::string words;
        std::optional<Cell> cursor;

        bool operator==(const Focus&) const = default;
    };

    /// Empty unless it has moved, or its control has changed.
    std::string focus_news(const Control* control, const Strings& strings);
    std::vector<std::string> new_texts(const Narration& now);

    Arrival arrival_ = Arrival::none;
    Focus focus_;
    std::vector<std::string> texts_;
    bool was_moving_ = false;
};

}  // namespace seabattle::ui
