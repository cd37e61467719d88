#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "sdl/painter.hpp"

namespace seabattle::testing {

inline constexpr const char* kAssets = SEABATTLE_SOURCE_DIR "/assets";

/// Rows of 0x00RRGGBB pixels.
using Pixels = std::vector<std::uint32_t>;

/// Copies an area out of a picture `width` pixels wide.
inline Pixels crop(std::span<const std::uint32_t> picture, int width, const SDL_Rect& area) {
    constexpr std::uint32_t kColourBits = 0xffffffU;
    Pixels part(static_cast<std::size_t>(area.w) * static_cast<std::size_t>(area.h));
    // Plain pointers, because iterators are slow in a build that is not optimised.
    std::uint32_t* to = part.data();
    for (std::ptrdiff_t y = area.y; y < area.y + area.h; ++y) {
        const std::uint32_t* const row = picture.data() + y * width + area.x;
        for (int x = 0; x < area.w; ++x) {
            *to++ = row[x] & kColourBits;
        }
    }
    return part;
}

/// Paints frames into memory, with no window.
class OffscreenPainter {
public:
    explicit OffscreenPainter(sdl::PixelSize size)
        : viewport_(size),
          surface_(sdl::checked(
              SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 0, SDL_PIXELFORMAT_RGB888),
              "make a picture")),
          renderer_(sdl::checked(SDL_CreateSoftwareRenderer(surface_.get()), "paint in memory")),
          painter_(renderer_.get(), kAssets) {}

    [[nodiscard]] const sdl::Viewport& viewport() const { return viewport_; }
    [[nodiscard]] sdl::Painter& painter() { return painter_; }

    /// False if the picture already showed this frame.
    bool paint(ui::Frame frame) {
        const bool changed = painter_.paint(std::move(frame), viewport_);
        painter_.show();
        SDL_RenderFlush(renderer_.get());
        return changed;
    }
    [[nodiscard]] Pixels pixels(const SDL_Rect& area) const {
        const auto count =
            static_cast<std::size_t>(surface_->w) * static_cast<std::size_t>(surface_->h);
        return crop({static_cast<const std::uint32_t*>(surface_->pixels), count}, surface_->w,
                    area);
    }

private:
    sdl::Viewport viewport_;
    sdl::Surface surface_;
    sdl::Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    sdl::Painter painter_;
};

}  // namespace seabattle::testing
