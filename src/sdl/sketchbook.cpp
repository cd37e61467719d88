#include "sdl/sketchbook.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <array>
#include <cstdlib>

#include "base/random.hpp"
#include "base/text.hpp"
#include "os/files.hpp"
#include "sdl/colour.hpp"

namespace seabattle::sdl {
namespace {

constexpr std::array kSpriteColours{ui::Colour::ink,   ui::Colour::red,  ui::Colour::pencil,
                                    ui::Colour::paper, ui::Colour::wash, ui::Colour::flame};

std::string hex(ui::Rgb colour) {
    return fmt::format("#{:06x}", static_cast<Uint32>(colour));
}

void recolour(std::string& svg, ui::Colour tint, ui::Palette palette) {
    std::map<std::string, std::string, std::less<>> swaps;
    for (const ui::Colour colour : kSpriteColours) {
        swaps[hex(rgb_of(colour, {}))] =
            hex(rgb_of(colour == ui::Colour::ink ? tint : colour, palette));
    }
    const std::size_t length = swaps.begin()->first.size();
    for (std::size_t at = svg.find('#'); at != std::string::npos; at = svg.find('#', at + 1)) {
        if (const auto swap = swaps.find(std::string_view{svg}.substr(at, length));
            swap != swaps.end()) {
            svg.replace(at, length, swap->second);
        }
    }
}

Surface rasterise_svg(std::string_view body, PixelSize size) {
    const std::string svg =
        fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}">{}</svg>)",
                    size.width, size.height, body);
    const Owned<SDL_RWops, SDL_RWclose> stream{
        checked(SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())), "read a sprite")};
    const Surface drawn{checked(IMG_LoadSVG_RW(stream.get()), "draw a sprite")};
    // The software renderer has its fast paths for this format.
    return Surface{checked(SDL_ConvertSurfaceFormat(drawn.get(), SDL_PIXELFORMAT_ARGB8888, 0),
                           "convert a sprite")};
}

}  // namespace

const Sketchbook::Drawing& Sketchbook::drawing(const std::string& name) {
    if (const auto known = drawings_.find(name); known != drawings_.end()) {
        return known->second;
    }
    const std::filesystem::path file = folder_ / (name + ".svg");
    const std::string text = os::read_asset(file);
    const std::vector<std::string_view> lines = split(text, "\r\n");
    const std::vector<std::string_view> header = split(lines.empty() ? "" : lines.front(), " \">");
    const auto number_from_end = [&](std::size_t place) {
        return header.size() < place ? 0
                                     : parse_unsigned(header[header.size() - place]).value_or(0);
    };
    if (lines.size() < 3 || number_from_end(1) == 0 || number_from_end(2) == 0) {
        throw std::runtime_error("the asset " + file.string() + " is damaged");
    }
    return drawings_[name] = {static_cast<float>(number_from_end(2)),
                              static_cast<float>(number_from_end(1)),
                              {lines.begin() + 1, lines.end() - 1}};
}

std::size_t Sketchbook::elements_drawn(const ui::Sprite& sprite) {
    const auto all = static_cast<float>(drawing(sprite.name).elements.size());
    return static_cast<std::size_t>(std::ceil(all * std::clamp(sprite.drawn, 0.0F, 1.0F)));
}

Surface Sketchbook::rasterise(const ui::Sprite& sprite, PixelSize size, ui::Palette palette) {
    const Drawing& source = drawing(sprite.name);
    const auto width = static_cast<float>(size.width);
    const auto height = static_cast<float>(size.height);
    std::string body = sprite.upright
                           ? fmt::format(R"svg(<g transform="matrix(0 {:f} {:f} 0 {} 0)">)svg",
                                         height / source.width, -width / source.height, size.width)
                           : fmt::format(R"svg(<g transform="scale({:f} {:f})">)svg",
                                         width / source.width, height / source.height);
    const std::size_t count = elements_drawn(sprite);
    for (std::size_t index = 0; index < count; ++index) {
        body += source.elements[index];
    }
    recolour(body, sprite.colour, palette);
    return rasterise_svg(body + "</g>", size);
}

Surface rasterise_stroke(SDL_Point reach, float width, int margin, ui::Rgb colour) {
    const auto edge = static_cast<float>(margin);
    const ui::Point along{static_cast<float>(reach.x), static_cast<float>(reach.y)};
    const ui::Point start{edge + 0.5F + std::max(0.0F, -along.x),
                          edge + 0.5F + std::max(0.0F, -along.y)};
    const float length = std::max(1.0F, std::hypot(along.x, along.y));
    const ui::Point aside =
        ui::Point{-along.y, along.x} * (std::min(edge - width, length / 110) / length);

    // The same line always wavers the same way, so it does not shiver from frame to frame.
    Random random{Seed{static_cast<Uint64>(reach.x * 7919LL + reach.y)}};
    const auto point = [&](float share, float waver) {
        const ui::Point at =
            start + along * share + aside * (waver * static_cast<float>(2 * random.fraction() - 1));
        return fmt::format("{:.2f} {:.2f} ", at.x, at.y);
    };
    std::string path = "M" + point(0, 0.3F);
    path += "C" + point(0.15F, 1);
    path += point(0.35F, 1);
    path += point(0.5F, 0.3F);
    path += "S" + point(0.85F, 1);
    path += point(1, 0.3F);
    return rasterise_svg(
        fmt::format(
            R"(<path d="{}" fill="none" stroke="{}" stroke-width="{:.2f}" stroke-linecap="round"/>)",
            path, hex(colour), width),
        {std::abs(reach.x) + 2 * margin + 1, std::abs(reach.y) + 2 * margin + 1});
}

Surface rasterise_grain(ui::Palette palette) {
    constexpr int kDepth = 5;
    Surface tile{checked(
        SDL_CreateRGBSurfaceWithFormat(0, kGrainSide, kGrainSide, 0, SDL_PIXELFORMAT_RGB888),
        "make the paper")};
    const SDL_Color base = colour_of(ui::Colour::paper, palette);
    Random random{Seed{}};
    for (SDL_Rect fibre{0, 0, 0, 1}; fibre.y < kGrainSide; ++fibre.y) {
        for (fibre.x = 0; fibre.x < kGrainSide; fibre.x += fibre.w) {
            fibre.w = 1 + random.below(3);
            const int shade = random.below(kDepth) - kDepth / 2;
            SDL_FillRect(
                tile.get(), &fibre,
                SDL_MapRGB(tile->format, static_cast<Uint8>(base.r + shade),
                           static_cast<Uint8>(base.g + shade), static_cast<Uint8>(base.b + shade)));
        }
    }
    return tile;
}

}  // namespace seabattle::sdl
