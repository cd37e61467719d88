#include "sdl/frame_loop.hpp"

#include <utility>

#include "sdl/events.hpp"

namespace seabattle::sdl {

FrameLoop::FrameLoop(Window& window, const std::filesystem::path& assets,
                     const ui::Session& session, ui::Stage& stage, Present present)
    : window_(window),
      session_(session),
      stage_(stage),
      present_(std::move(present)),
      painter_(window.renderer(), assets, window.embedded()) {}

void FrameLoop::frame() {
    // Time passes before the input is taken, so a sleep does not count towards what a click starts.
    const Clock::time_point previous = std::exchange(frame_start_, Clock::now());
    stage_.resize(window_.viewport().page());
    if (window_.visible()) {
        stage_.advance(frame_start_ - previous);
    } else {
        stage_.work();
    }
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        for (const SDL_Event& passed : focus_filter_.pass(event)) {
            handle(passed);
        }
#if SDL_VERSION_ATLEAST(2, 0, 22)
        if (event.type == SDL_TEXTEDITING_EXT) {
            SDL_free(event.editExt.text);
        }
#endif
    }
    window_.note_state();
    // A page hands over the letters for a board by itself: with SDL's text input on, the key that
    // opens a field would be typed into it too.
    const ui::Control* const typed_on =
        window_.embedded() ? stage_.panel().field() : stage_.panel().typed_on();
    window_.take_text(typed_on != nullptr ? std::optional{typed_on->box} : std::nullopt);
    if (window_.visible()) {
        draw();
    }
    if (!gamepads_) {
        gamepads_.emplace();
    }
}

void FrameLoop::handle(const SDL_Event& event) {
    last_event_ = frame_start_;
    if (event.type == SDL_QUIT) {
        closed_ = true;
    } else if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F11 &&
               event.key.repeat == 0) {
        window_.toggle_full_screen();
    } else if (event.type == SDL_RENDER_TARGETS_RESET || event.type == SDL_RENDER_DEVICE_RESET) {
        painter_.reread_assets();
    } else if (event.type == SDL_DROPFILE) {
        dropped_file_ = Owned<char, SDL_free>{event.drop.file}.get();
    } else if (event.type == SDL_WINDOWEVENT) {
        exposed_ = true;
        if (event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
            painter_.forget();
        }
        stage_.resize(window_.viewport().page());
    }
    if (gamepads_) {
        gamepads_->handle(event);
    }
    if (const auto input = input_of(event, window_.viewport(), window_.points())) {
        stage_.handle(*input);
    }
}

void FrameLoop::draw() {
    window_.set_title(session_.strings().tr("Sea Battle"));
    // A new scene on a dense screen is too much for one task of a page.
    constexpr std::chrono::milliseconds kSlice{30};
    const auto deadline = window_.embedded() ? Clock::now() + kSlice : Clock::time_point::max();
    const bool resumed = painter_.unfinished();
    if (resumed) {
        painter_.paint_on(deadline);
    }
    const bool changed = resumed || painter_.paint(stage_.draw(), window_.viewport(), deadline);
    behind_ = resumed || painter_.unfinished();
    if (!painter_.unfinished() && (std::exchange(exposed_, false) || changed)) {
        present_(painter_);
    }
}

}  // namespace seabattle::sdl
