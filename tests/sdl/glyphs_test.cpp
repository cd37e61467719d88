#include "ui/text/glyphs.hpp"

#include <SDL_ttf.h>

#include <cstdint>
#include <memory>

#include "sdl/owned.hpp"
#include "support/catch.hpp"

namespace seabattle::testing {

TEST_CASE("both print fonts have ink for the characters that a name may hold") {
    REQUIRE(TTF_Init() == 0);
    const sdl::Shutdown<TTF_Quit> library;
    const bool plain = GENERATE(false, true);
    const std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)> font{
        TTF_OpenFont(plain ? SEABATTLE_SOURCE_DIR "/assets/fonts/Inter-Medium.otf"
                           : SEABATTLE_SOURCE_DIR "/assets/fonts/Pangolin-Regular.ttf",
                     40),
        &TTF_CloseFont};
    REQUIRE(font);
    std::vector<std::uint32_t> missing;
    for (std::uint32_t code = '!'; code <= 0x10'ffff; ++code) {
        if (ui::is_drawable(code)) {
            int left = 0;
            int right = 0;
            TTF_GlyphMetrics32(font.get(), code, &left, &right, nullptr, nullptr, nullptr);
            if (TTF_GlyphIsProvided32(font.get(), code) == 0 || left == right) {
                missing.push_back(code);
            }
        }
    }
    // Inter itself lacks the capital digraph DŽ as one character.
    CHECK(missing == (plain ? std::vector<std::uint32_t>{0x1c4} : std::vector<std::uint32_t>{}));
}

}  // namespace seabattle::testing
