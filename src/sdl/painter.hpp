#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <unordered_map>

#include "sdl/sketchbook.hpp"
#include "sdl/typesetter.hpp"

namespace seabattle::sdl {

/// Turns frames into pixels. It keeps the last picture and repaints only the part that changed,
/// since a software renderer cannot blend a whole window in one frame's time.
class Painter {
public:
    using Deadline = std::chrono::steady_clock::time_point;

    /// The renderer must outlive the painter. `off_screen` leaves the renderer's own target unused.
    Painter(SDL_Renderer* renderer, const std::filesystem::path& assets, bool off_screen = false);

    /// Brings the picture up to date. False if it already was. If the deadline leaves it
    /// unfinished, paint_on() must finish it before it is shown or painted again.
    bool paint(ui::Frame frame, const Viewport& viewport, Deadline deadline = Deadline::max());
    void paint_on(Deadline deadline);
    [[nodiscard]] bool unfinished() const { return next_step_.has_value(); }
    /// Copies the picture to the renderer's own target.
    void show();
    /// For when the textures, or the pixels of the renderer's target, are lost.
    void forget();
    /// Likewise, if the files may have changed too, as a page's do when the later ones come.
    void reread_assets();
    /// The part of the picture that was painted last.
    [[nodiscard]] const SDL_Rect& painted() const { return painted_; }
    /// Copies a part of the picture, in the surface's format, to the surface's corner.
    void read(const SDL_Rect& area, SDL_Surface& into);
    void save_png(const std::filesystem::path& file);

private:
    struct Stamp {
        Texture texture;
        /// Relative to the item's own position.
        SDL_Rect place{};
        std::uint64_t last_used = 0;
    };

    [[nodiscard]] SDL_Rect damage(const ui::Frame& next) const;
    [[nodiscard]] SDL_Rect reach(const ui::Item& item) const;
    void paint_step(std::size_t step);
    void paint_paper(const SDL_Rect& area);
    void paint_item(const ui::Sprite& sprite);
    void paint_item(const ui::Text& text);
    void paint_item(const ui::Stroke& stroke);
    void paint_item(const ui::Fill& patch);
    void fill(const SDL_Rect& area, SDL_Color colour);

    /// `make` gives a Typesetter::Block, and is called only if the key is new.
    template <typename Make>
    void stamp(const std::string& key, SDL_Point at, float opacity, Make make);
    void drop_stale_stamps();

    SDL_Renderer* renderer_;
    Sketchbook sketchbook_;
    Typesetter typesetter_;
    Viewport viewport_{{}};
    ui::Frame frame_;
    /// The software renderer's own target keeps its pixels, and so needs no canvas.
    bool needs_canvas_;
    Texture canvas_;
    SDL_Rect painted_{};
    std::optional<std::size_t> next_step_;
    bool blank_ = true;
    std::unordered_map<std::string, Stamp> stamps_;
    std::int64_t stamp_pixels_ = 0;
    std::uint64_t paintings_ = 0;
};

}  // namespace seabattle::sdl
