#include "sdl/typesetter.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "base/utf8.hpp"

namespace seabattle::sdl {
namespace {

constexpr float kUnnoticedShrink = 0.8F;
constexpr std::size_t kMaxOpenFonts = 32;
/// In points.
constexpr float kLeastTextSize = 13;
constexpr float kLargerText = 1.35F;
/// In units. Headings are large enough as they are.
constexpr float kLargestEnlarged = 1.15F;

const char* font_file(ui::Face face, bool plain) {
    if (plain) {
        return "Inter-Medium.otf";
    }
    return face == ui::Face::print ? "Pangolin-Regular.ttf" : "Caveat-Bold.ttf";
}

int line_pitch(int size) {
    return size + size * 3 / 10;
}

int width_of(TTF_Font* font, const std::string& line) {
    int width = 0;
    TTF_SizeUTF8(font, line.c_str(), &width, nullptr);
    return width;
}

/// Breaks a last line that is a file's path, and too wide, into as many lines as it needs.
void break_path(TTF_Font* font, std::vector<std::string>& lines, int width) {
    const bool is_path = lines.back().find_first_of("/\\") != std::string::npos;
    while (is_path && width_of(font, lines.back()) > width) {
        const std::string line = lines.back();
        std::size_t cut = line.size() - 1;
        const auto inside_character = [&] {
            return first_character(line.substr(cut)).code == Character::kBroken;
        };
        while (cut > 0 && (inside_character() || width_of(font, line.substr(0, cut)) > width)) {
            --cut;
        }
        if (cut == 0) {
            return;
        }
        lines.back() = line.substr(0, cut);
        lines.push_back(line.substr(cut));
    }
}

/// A dash stays with the word before it, so that no line begins with one.
std::vector<std::string_view> words_of(std::string_view paragraph) {
    std::vector<std::string_view> words;
    for (const std::string_view word : split(paragraph, " ")) {
        if (word == "—" && !words.empty()) {
            words.back() = {words.back().begin(), word.end()};
        } else {
            words.push_back(word);
        }
    }
    return words;
}

std::vector<std::string> wrap(TTF_Font* font, std::string_view text, int width) {
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split(text, "\n")) {
        bool starts_line = true;
        for (const std::string_view word : words_of(paragraph)) {
            std::string longer = starts_line ? "" : lines.back() + ' ' + std::string{word};
            if (starts_line || width_of(font, longer) > width) {
                lines.emplace_back(word);
                break_path(font, lines, width);
            } else {
                lines.back() = std::move(longer);
            }
            starts_line = false;
        }
    }
    return lines;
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

int Typesetter::usual_size(ui::Lettering lettering, const Viewport& viewport) const {
    // The plain font's letters are larger than the handwritten ones of the same size.
    const float plain = lettering.face == ui::Face::print ? 0.92F : 0.74F;
    return std::max(1, viewport.pixels(lettering.size * (typography_.plain ? plain : 1)));
}

int Typesetter::wanted_size(ui::Lettering lettering, const Viewport& viewport) const {
    const float larger = std::clamp(kLargestEnlarged / lettering.size, 1.0F, kLargerText);
    const float size = std::max(static_cast<float>(usual_size(lettering, viewport)),
                                kLeastTextSize * viewport.density());
    return static_cast<int>(std::lround(size * (typography_.large ? larger : 1)));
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
    const int usual = usual_size(text.lettering, viewport);
    const auto smaller = [usual](int size) {
        const int next = size - std::max(1, usual / 16);
        return size > usual ? std::max(next, usual) : next;
    };
    Layout layout;
    for (int size = wanted_size(text.lettering, viewport); !layout.inside && 2 * size > usual;
         size = smaller(size)) {
        layout = {font(text.lettering.face, size), size};
        // What is enlarged keeps a margin, since boxes may meet.
        const int margin = size > usual ? size / 3 : 0;
        layout.lines = wrap(layout.font, text.text, box.w - margin);
        const int height = size + line_pitch(size) * (static_cast<int>(layout.lines.size()) - 1);
        layout.inside = height + (layout.lines.size() > 1 ? 2 * margin : 0) <= box.h &&
                        std::ranges::all_of(layout.lines, [&](const std::string& line) {
                            return width_of(layout.font, line) + margin <= box.w;
                        });
    }
    return layout;
}

bool Typesetter::fits(const ui::Text& text, const Viewport& viewport) {
    const Layout layout = lay_out(text, viewport);
    return layout.inside &&
           layout.size >=
               usual_size({text.lettering.face, text.lettering.size * kUnnoticedShrink}, viewport);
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
    const int pitch = line_pitch(layout.size);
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
