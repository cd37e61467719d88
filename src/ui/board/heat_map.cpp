#include "ui/board/heat_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace seabattle::ui {
namespace {

constexpr int kHeatBands = 8;

double hottest(const review::HeatMap& heat, const CellSet& blank) {
    return heat[review::peak_of(heat, CellSet::whole(kLargestBoard) - blank)];
}

/// From 1 to kHeatBands. The opacity grows faster at the top, where the cells worth comparing are.
Fill heat_patch(const Box& box, int band) {
    const float share = static_cast<float>(band) / kHeatBands;
    return {box, Colour::heat, 0.1F + 0.6F * share * share * std::sqrt(share)};
}

}  // namespace

std::string percent(double share) {
    constexpr double kRoundingError = 1e-9;
    const long whole = std::lround(100 * share);
    if (whole == 0 && share > kRoundingError) {
        return "<1%";
    }
    return whole == 100 && share < 1 - kRoundingError ? ">99%" : fmt::format("{}%", whole);
}

void draw_heat_map(Frame& frame, const BoardLayout& layout, const review::HeatMap& heat,
                   const CellSet& blank) {
    const CellSet cells = CellSet::whole(layout.size) - blank;
    const double top = cells.empty() ? 0 : hottest(heat, blank);
    for (const Cell cell : cells) {
        if (heat[cell] > 0) {
            const auto band = static_cast<int>(std::lround(kHeatBands * heat[cell] / top));
            frame.add(heat_patch(layout.box(cell).inset(0.03F), std::max(band, 1)));
        }
    }
}

void draw_heat_figures(Frame& frame, const BoardLayout& layout, const review::HeatMap& heat,
                       const CellSet& cells) {
    for (const Cell cell : cells) {
        std::string figure = percent(heat[cell]);
        figure.pop_back();
        frame.add(Text{std::move(figure),
                       layout.box(cell).inset(-0.1F),
                       {Face::print,
                        std::clamp(0.55F * layout.square, frame.page.tall ? 0.5F : 0, kSmall.size)},
                       Align::centre,
                       Colour::ink,
                       false});
    }
}

void draw_heat_tag(Frame& frame, const BoardLayout& layout, const review::HeatMap& heat,
                   Cell cell) {
    const Box square = layout.box(cell);
    const float across = std::min(square.centre().x, frame.page.with_wings().right() - 0.95F);
    const Box tag = Box::around({across, square.y - 0.5F}, 1.7F, 0.85F);
    frame.outline(square);
    frame.add(Fill{tag, Colour::card});
    frame.outline(tag, Colour::ink, 0.04F);
    frame.add(Text{percent(heat[cell]), tag, kBody, Align::centre});
}

void draw_heat_legend(Frame& frame, const Box& box, const review::HeatMap& heat,
                      const CellSet& blank) {
    const Box low = box.left_part(0.9F);
    const Box high = box.right_part(1.4F);
    const Box scale{low.right(), box.centre().y - 0.22F, high.x - low.right() - 0.15F, 0.44F};
    for (int band = 1; band <= kHeatBands; ++band) {
        frame.add(heat_patch(scale.column(band, kHeatBands + 1), band));
    }
    frame.outline(scale, Colour::pencil, 0.03F);
    frame.add(Text{percent(0), low, kSmall, Align::left, Colour::pencil});
    frame.add(Text{percent(hottest(heat, blank)), high, kSmall, Align::left, Colour::pencil});
}

}  // namespace seabattle::ui
