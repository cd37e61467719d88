#include "sdl/painter.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "sdl/colour.hpp"

namespace seabattle::sdl {
namespace {

/// Room beside a stroke for its width and its wavering, in page units.
constexpr float kStrokeMargin = 0.07F;
constexpr float kMarginLine = 1;

int number(ui::Colour colour) {
    return static_cast<int>(colour);
}

SDL_Rect grown(const SDL_Rect& rect, int margin) {
    return {rect.x - margin, rect.y - margin, rect.w + 2 * margin, rect.h + 2 * margin};
}

SDL_Rect span(const ui::Stroke& stroke, const Viewport& viewport) {
    const SDL_Point from = viewport.to_pixels(stroke.from);
    const SDL_Point to = viewport.to_pixels(stroke.to);
    return {std::min(from.x, to.x), std::min(from.y, to.y), std::abs(to.x - from.x) + 1,
            std::abs(to.y - from.y) + 1};
}

int margin_of(const ui::Stroke& stroke, const Viewport& viewport) {
    return viewport.pixels(stroke.width + kStrokeMargin) + 1;
}

bool is_software(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    return SDL_GetRendererInfo(renderer, &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

}  // namespace

Painter::Painter(SDL_Renderer* renderer, const std::filesystem::path& assets, bool off_screen)
    : renderer_(renderer),
      sketchbook_(assets / "sprites"),
      typesetter_(assets / "fonts"),
      needs_canvas_(off_screen || !is_software(renderer)) {}

bool Painter::paint(ui::Frame frame, const Viewport& viewport, Deadline deadline) {
    const bool restyled =
        viewport.unit() != viewport_.unit() || viewport.density() != viewport_.density() ||
        frame.paper.palette != frame_.paper.palette || frame.typography != frame_.typography;
    if (restyled) {
        stamps_.clear();
        stamp_pixels_ = 0;
        typesetter_.use(frame.typography);
    }
    const bool fresh = std::exchange(blank_, false) || viewport.output() != viewport_.output();
    viewport_ = viewport;
    const SDL_Rect whole = viewport.whole();
    if (fresh && needs_canvas_) {
        canvas_.reset(checked(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888,
                                                SDL_TEXTUREACCESS_TARGET, whole.w, whole.h),
                              "make a canvas"));
    }
    const SDL_Rect changed =
        fresh || restyled || frame.paper != frame_.paper ? whole : damage(frame);
    frame_ = std::move(frame);
    SDL_Rect area{};
    if (SDL_IntersectRect(&changed, &whole, &area) == SDL_FALSE) {
        return false;
    }

    ++paintings_;
    painted_ = area;
    next_step_ = 0;
    paint_on(deadline);
    return true;
}

void Painter::paint_on(Deadline deadline) {
    check(SDL_SetRenderTarget(renderer_, canvas_.get()) == 0, "draw on the canvas");
    std::size_t step = next_step_.value();
    // The paper, each item, and a last step that leaves the time to show the picture.
    const std::size_t steps = frame_.items.size() + 2;
    do {
        paint_step(step++);
    } while (step < steps && Deadline::clock::now() < deadline);
    next_step_ = step < steps ? std::optional{step} : std::nullopt;
    SDL_RenderSetClipRect(renderer_, nullptr);
    SDL_SetRenderTarget(renderer_, nullptr);
}

void Painter::paint_step(std::size_t step) {
    if (step == 0) {
        SDL_RenderSetClipRect(renderer_, &painted_);
        paint_paper(painted_);
    } else if (step <= frame_.items.size()) {
        const ui::Item& item = frame_.items[step - 1];
        const SDL_Rect covered = reach(item);
        if (SDL_Rect part{}; SDL_IntersectRect(&covered, &painted_, &part) == SDL_TRUE) {
            // Ink beyond an item's reach, as of a text too long for its box, would never be erased.
            SDL_RenderSetClipRect(renderer_, &part);
            std::visit([this](const auto& shape) { paint_item(shape); }, item);
        }
    } else {
        drop_stale_stamps();
    }
}

void Painter::show() {
    if (canvas_) {
        SDL_RenderCopy(renderer_, canvas_.get(), nullptr, nullptr);
    }
}

void Painter::forget() {
    blank_ = true;
    next_step_.reset();
    canvas_.reset();
    stamps_.clear();
    stamp_pixels_ = 0;
}

void Painter::reread_assets() {
    sketchbook_.forget();
    typesetter_.forget();
    forget();
}

void Painter::read(const SDL_Rect& area, SDL_Surface& into) {
    SDL_SetRenderTarget(renderer_, canvas_.get());
    const int status =
        SDL_RenderReadPixels(renderer_, &area, into.format->format, into.pixels, into.pitch);
    SDL_SetRenderTarget(renderer_, nullptr);
    check(status == 0, "read the picture");
}

void Painter::save_png(const std::filesystem::path& file) {
    const PixelSize size = viewport_.output();
    const Surface picture{checked(
        SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 0, SDL_PIXELFORMAT_RGB24),
        "make a screenshot")};
    read(viewport_.whole(), *picture);
    check(IMG_SavePNG(picture.get(), file.string().c_str()) == 0, "save " + file.string());
}

SDL_Rect Painter::damage(const ui::Frame& next) const {
    SDL_Rect area{};
    const auto include = [&](const ui::Item& item) {
        const SDL_Rect covered = reach(item);
        SDL_UnionRect(&area, &covered, &area);
    };
    // Items that both frames have, in the same order, look the same.
    auto unmatched = frame_.items.begin();
    for (const ui::Item& item : next.items) {
        const auto match = std::find(unmatched, frame_.items.end(), item);
        if (match == frame_.items.end()) {
            include(item);
        } else {
            std::for_each(unmatched, match, include);
            unmatched = std::next(match);
        }
    }
    std::for_each(unmatched, frame_.items.end(), include);
    return area;
}

SDL_Rect Painter::reach(const ui::Item& item) const {
    if (const auto* const sprite = std::get_if<ui::Sprite>(&item)) {
        return viewport_.sized(sprite->box);
    }
    if (const auto* const text = std::get_if<ui::Text>(&item)) {
        return grown(viewport_.sized(text->box), viewport_.pixels(text->lettering.size / 2));
    }
    if (const auto* const stroke = std::get_if<ui::Stroke>(&item)) {
        return grown(span(*stroke, viewport_), margin_of(*stroke, viewport_));
    }
    return viewport_.edges(std::get<ui::Fill>(item).box);
}

void Painter::paint_paper(const SDL_Rect& area) {
    const ui::Paper& paper = frame_.paper;
    for (int y = area.y - area.y % kGrainSide; y < area.y + area.h; y += kGrainSide) {
        for (int x = area.x - area.x % kGrainSide; x < area.x + area.w; x += kGrainSide) {
            stamp("grain", {x, y}, 1,
                  [&] { return Typesetter::Block{rasterise_grain(paper.palette)}; });
        }
    }
    const SDL_Rect whole = viewport_.whole();
    const int thickness = std::max(1, viewport_.pixels(0.026F));
    const SDL_Color grid = colour_of(ui::Colour::grid, paper.palette);
    const int lines = std::max(whole.w, whole.h) / std::max(1, viewport_.pixels(paper.square) - 1);
    for (int line = -lines; line <= lines; ++line) {
        const SDL_Point at = viewport_.to_pixels(
            paper.crossing + ui::Point{1, 1} * (paper.square * static_cast<float>(line)));
        fill({at.x - thickness / 2, 0, thickness, whole.h}, grid);
        fill({0, at.y - thickness / 2, whole.w, thickness}, grid);
    }
    if (!frame_.page.tall && !frame_.page.low()) {
        fill({viewport_.to_pixels({kMarginLine, 0}).x - thickness, 0, 2 * thickness, whole.h},
             colour_of(ui::Colour::margin, paper.palette));
    }
}

void Painter::paint_item(const ui::Sprite& sprite) {
    const SDL_Rect place = viewport_.sized(sprite.box);
    const SDL_Rect whole = viewport_.whole();
    SDL_Rect visible{};
    SDL_IntersectRect(&place, &whole, &visible);
    if (sprite.optional && SDL_RectEquals(&place, &visible) == SDL_FALSE) {
        return;
    }
    const std::string key =
        fmt::format("sprite {} {} {} {} {} {}", sprite.name, place.w, place.h,
                    number(sprite.colour), sprite.upright, sketchbook_.elements_drawn(sprite));
    stamp(key, {place.x, place.y}, sprite.opacity, [&] {
        return Typesetter::Block{
            sketchbook_.rasterise(sprite, {place.w, place.h}, frame_.paper.palette)};
    });
}

void Painter::paint_item(const ui::Text& text) {
    const SDL_Rect place = viewport_.sized(text.box);
    const std::string key = fmt::format(
        "text {} {} {} {} {} {} {}", place.w, place.h, static_cast<int>(text.lettering.face),
        text.lettering.size, static_cast<int>(text.align), number(text.colour), text.text);
    stamp(key, {place.x, place.y}, 1, [&] {
        return typesetter_.set(text, viewport_, colour_of(text.colour, frame_.paper.palette));
    });
}

void Painter::paint_item(const ui::Stroke& stroke) {
    const SDL_Point from = viewport_.to_pixels(stroke.from);
    const SDL_Point to = viewport_.to_pixels(stroke.to);
    const SDL_Point along{to.x - from.x, to.y - from.y};
    const int margin = margin_of(stroke, viewport_);
    const SDL_Rect place = grown(span(stroke, viewport_), margin);
    const std::string key =
        fmt::format("stroke {} {} {} {}", along.x, along.y, stroke.width, number(stroke.colour));
    stamp(key, {place.x, place.y}, 1, [&] {
        return Typesetter::Block{rasterise_stroke(along, stroke.width * viewport_.unit(), margin,
                                                  rgb_of(stroke.colour, frame_.paper.palette))};
    });
}

void Painter::paint_item(const ui::Fill& patch) {
    fill(viewport_.edges(patch.box), colour_of(patch.colour, frame_.paper.palette, patch.opacity));
}

void Painter::fill(const SDL_Rect& area, SDL_Color colour) {
    const SDL_Rect whole = viewport_.whole();
    SDL_Rect visible{};
    if (SDL_IntersectRect(&area, &whole, &visible) == SDL_TRUE) {
        SDL_SetRenderDrawBlendMode(
            renderer_, colour.a == SDL_ALPHA_OPAQUE ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(renderer_, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderFillRect(renderer_, &visible);
    }
}

template <typename Make>
void Painter::stamp(const std::string& key, SDL_Point at, float opacity, Make make) {
    Stamp& kept = stamps_[key];
    if (!kept.texture) {
        const Typesetter::Block block = make();
        kept.texture.reset(checked(SDL_CreateTextureFromSurface(renderer_, block.surface.get()),
                                   "make a texture"));
        kept.place = {block.offset.x, block.offset.y, block.surface->w, block.surface->h};
        stamp_pixels_ += std::int64_t{kept.place.w} * kept.place.h;
    }
    kept.last_used = paintings_;
    const SDL_Rect place{at.x + kept.place.x, at.y + kept.place.y, kept.place.w, kept.place.h};
    SDL_SetTextureAlphaMod(kept.texture.get(), alpha_of(opacity));
    SDL_RenderCopy(renderer_, kept.texture.get(), nullptr, &place);
}

void Painter::drop_stale_stamps() {
    const std::int64_t budget =
        std::int64_t{viewport_.output().width} * viewport_.output().height * 2 / 3;
    if (stamp_pixels_ <= budget) {
        return;
    }
    std::uint64_t oldest = paintings_;
    for (const auto& [key, kept] : stamps_) {
        oldest = std::min(oldest, kept.last_used);
    }
    const std::uint64_t stale = oldest + (paintings_ - oldest) / 2;
    std::erase_if(stamps_, [&](const auto& entry) {
        const Stamp& kept = entry.second;
        stamp_pixels_ -= kept.last_used < stale ? std::int64_t{kept.place.w} * kept.place.h : 0;
        return kept.last_used < stale;
    });
}

}  // namespace seabattle::sdl
