#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "sdl/owned.hpp"
#include "sdl/viewport.hpp"
#include "ui/kit/draw/frame.hpp"

namespace seabattle::sdl {

/// Rasterises the SVG sprites at the size needed, in a theme's colours.
///
/// A sprite file has its viewBox on the first line, then one element a line in the order that a
/// hand would draw them, in the colours of the paper theme.
class Sketchbook {
public:
    explicit Sketchbook(std::filesystem::path folder) : folder_(std::move(folder)) {}

    Surface rasterise(const ui::Sprite& sprite, PixelSize size, ui::Palette palette);
    /// How many of the sprite's elements are drawn so far.
    std::size_t elements_drawn(const ui::Sprite& sprite);
    /// The files are then read again.
    void forget() { drawings_.clear(); }

private:
    struct Drawing {
        float width = 0;
        float height = 0;
        std::vector<std::string> elements;
    };

    const Drawing& drawing(const std::string& name);

    std::filesystem::path folder_;
    std::map<std::string, Drawing> drawings_;
};

/// A slightly uneven pen line, with `margin` pixels all round the box of its two ends.
Surface rasterise_stroke(SDL_Point reach, float width, int margin, ui::Rgb colour);

inline constexpr int kGrainSide = 192;

/// A tile of the paper's grain.
Surface rasterise_grain(ui::Palette palette);

}  // namespace seabattle::sdl
