#include "sdl/typesetter.hpp"

#include <algorithm>
#include <cmath>

#include "ui/kit/draw/measure.hpp"

namespace seabattle::sdl {
namespace {

constexpr float kUnnoticedShrink = 0.8F;
constexpr std::size_t kMaxOpenFonts = 32;

const char* font_file(ui::Face face, bool plain) {
    if (plain) {
        return "Inter-Medium.otf";
    }
    return face == ui::Face::print ? "Pangolin-Regular.ttf" : "Caveat-Bold.ttf";
}

int width_of(TTF_Font* font, const std::string& line) {
    int width = 0;
    TTF_SizeUTF8(font, line.c_str(), &width, nullptr);
    return width;
}

int indent(ui::Align align, int spare) {
    if (align == ui::Align::centre) {
        return spare / 2;
    }
    return align == ui::Align::right ? spare : 0;
}

}  // namespace

Typesetter::Typesetter(std::filesystem::path folder) : folder_(std::move(folder)) {
    check(TTF_Init() == 0, "start the font library");
}

void Typesetter::use(ui::Typography typography) {
    if (std::exchange(typography_, typography).plain != typography.plain) {
        fonts_.clear();
    }
}

TTF_Font* Typesetter::font(ui::Face face, int size) {
    if (fonts_.size() >= kMaxOpenFonts && !fonts_.contains({face, size})) {
        fonts_.clear();
    }
    auto& font = fonts_[{face, size}];
    if (!font) {
        const std::string file = (folder_ / font_file(face, typography_.plain)).string();
        font.reset(checked(TTF_OpenFont(file.c_str(), size), "read the asset " + file));
        TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return font.get();
}

Typesetter::Layout Typesetter::lay_out(const ui::Text& text, const Viewport& viewport) {
    const SDL_Rect box = viewport.sized(text.box);
    const ui::TypeSizes sizes = ui::sizes_of(text.lettering, typography_, viewport.page());
    // It stops at each size that the layout has reckoned with.
    const auto smaller = [&sizes](int size) {
        const int next = size - std::max(1, sizes.usual / 16);
        return std::max(
            {next, size > sizes.usual ? sizes.usual : 0, size > sizes.least ? sizes.least : 0});
    };
    Layout layout;
    for (int size = sizes.wanted; !layout.inside && 2 * size > sizes.usual; size = smaller(size)) {
        layout = {font(text.lettering.face, size), size};
        // What is enlarged keeps a margin, since boxes may meet.
        const int margin = size > sizes.usual ? size / 4 : 0;
        layout.lines = ui::wrap(text.text, box.w - margin, [&](const std::string& line) {
            return width_of(layout.font, line);
        });
        const int height =
            size + ui::line_pitch(size) * (static_cast<int>(layout.lines.size()) - 1);
        layout.inside = height + (layout.lines.size() > 1 ? margin : 0) <= box.h &&
                        std::ranges::all_of(layout.lines, [&](const std::string& line) {
                            return width_of(layout.font, line) + margin <= box.w;
                        });
    }
    return layout;
}

bool Typesetter::fits(const ui::Text& text, const Viewport& viewport) {
    const Layout layout = lay_out(text, viewport);
    return layout.inside && layout.size >= ui::sizes_of({text.lettering.face,
                                                         text.lettering.size * kUnnoticedShrink},
                                                        typography_, viewport.page())
                                               .usual;
}

Typesetter::Block Typesetter::set(const ui::Text& text, const Viewport& viewport,
                                  SDL_Color colour) {
    const Layout layout = lay_out(text, viewport);
    const SDL_Rect box = viewport.sized(text.box);
    std::vector<Surface> lines;
    int width = 1;
    for (const std::string& line : layout.lines) {
        // A line of only zero-width characters gives no surface, and is rightly left out.
        if (Surface drawn{TTF_RenderUTF8_Blended(layout.font, line.c_str(), colour)}) {
            width = std::max(width, drawn->w);
            lines.push_back(std::move(drawn));
        }
    }
    const int pitch = ui::line_pitch(layout.size);
    const int first_to_last = pitch * std::max(0, static_cast<int>(lines.size()) - 1);
    Surface block{checked(
        SDL_CreateRGBSurfaceWithFormat(0, width, first_to_last + TTF_FontHeight(layout.font), 0,
                                       SDL_PIXELFORMAT_ARGB8888),
        "set text")};
    SDL_FillRect(block.get(), nullptr, SDL_MapRGBA(block->format, colour.r, colour.g, colour.b, 0));
    int top = 0;
    for (const Surface& line : lines) {
        SDL_Rect place{indent(text.align, width - line->w), top, 0, 0};
        SDL_BlitSurface(line.get(), nullptr, block.get(), &place);
        top += pitch;
    }

    // The eye centres text by its capitals, whatever room the font keeps above and below them.
    int capital = 0;
    TTF_GlyphMetrics(layout.font, 'H', nullptr, nullptr, nullptr, &capital, nullptr);
    const int baseline =
        text.align == ui::Align::top ? layout.size : (box.h - first_to_last + capital) / 2;
    return {std::move(block),
            {indent(text.align, box.w - width), baseline - TTF_FontAscent(layout.font)}};
}

}  // namespace seabattle::sdl
