#pragma once

#include <SDL_ttf.h>

#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "sdl/owned.hpp"
#include "sdl/viewport.hpp"
#include "ui/kit/draw/frame.hpp"

namespace seabattle::sdl {

/// Breaks text into lines that fit its box, and draws it.
class Typesetter {
public:
    struct Block {
        Surface surface;
        /// From the top left of the text's box.
        SDL_Point offset{};
    };

    explicit Typesetter(std::filesystem::path folder);

    void use(ui::Typography typography);
    /// The files are then read again.
    void forget() { fonts_.clear(); }
    Block set(const ui::Text& text, const Viewport& viewport, SDL_Color colour);
    /// Whether the text goes into its box without shrinking more than a reader would notice.
    bool fits(const ui::Text& text, const Viewport& viewport);
    /// In pixels, as it would be set.
    int size_of(const ui::Text& text, const Viewport& viewport) {
        return lay_out(text, viewport).size;
    }

private:
    struct Layout {
        TTF_Font* font = nullptr;
        int size = 0;
        std::vector<std::string> lines;
        bool inside = false;
    };

    Layout lay_out(const ui::Text& text, const Viewport& viewport);
    TTF_Font* font(ui::Face face, int size);

    std::filesystem::path folder_;
    ui::Typography typography_;
    Shutdown<TTF_Quit> library_;
    std::map<std::pair<ui::Face, int>, Owned<TTF_Font, TTF_CloseFont>> fonts_;
};

}  // namespace seabattle::sdl
