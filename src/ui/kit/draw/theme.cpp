#include "ui/kit/draw/theme.hpp"

namespace seabattle::ui {

Rgb rgb_of(Colour colour, Palette palette) {
    const auto pick = [&](std::uint32_t paper, std::uint32_t night, std::uint32_t stark_paper,
                          std::uint32_t stark_night) {
        if (!palette.dark) {
            return Rgb{palette.high_contrast ? stark_paper : paper};
        }
        return Rgb{palette.high_contrast ? stark_night : night};
    };
    switch (colour) {
        case Colour::ink: return pick(0x1f3a93, 0xe8eef5, 0x000c3d, 0xffffff);
        case Colour::red: return pick(0xc62828, 0xff8a7a, 0x8a0000, 0xffb8ad);
        case Colour::pencil: return pick(0x5f646d, 0xa3b3b0, 0x3b3f46, 0xc9d3d1);
        case Colour::green: return pick(0x1b7a4b, 0x8fe3b0, 0x004a26, 0x9df5c0);
        case Colour::marker: return pick(0xffe27a, 0x4f6b58, 0xffe566, 0x3d3a00);
        case Colour::flame: return pick(0xf2a33c, 0xffc46b, 0xd96a00, 0xffc46b);
        case Colour::wash: return pick(0xbcd3f2, 0x3f5a66, 0xcfe2fb, 0x14364d);
        case Colour::paper: return pick(0xfbf7ec, 0x22302e, 0xfdfdfd, 0x040404);
        case Colour::card: return pick(0xfffdf6, 0x2b3b39, 0xffffff, 0x0d1110);
        case Colour::grid: return pick(0xd3e1ec, 0x31433f, 0xeef2f6, 0x141a19);
        case Colour::squares: return pick(0xa9c4e0, 0x4a615b, 0x5d7ba0, 0x74908a);
        case Colour::margin: return pick(0xe89a9a, 0x7a4f4c, 0xf3c4c4, 0x4a2a28);
        case Colour::heat: return pick(0x0b8aa6, 0x45b8ec, 0x22b4d6, 0x0a5c99);
        case Colour::amber: return pick(0xa85a00, 0xffc46b, 0x633400, 0xffd08a);
        case Colour::shadow: break;
    }
    return pick(0x3a3528, 0x060a09, 0x000000, 0x000000);
}

}  // namespace seabattle::ui
