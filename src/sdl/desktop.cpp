#include "sdl/desktop.hpp"

#include <utility>

#include "sdl/events.hpp"

namespace seabattle::sdl {

Desktop::Desktop(Window& window, const std::filesystem::path& assets, const ui::Session& session,
                 ui::Stage& stage)
    : window_(window),
      assets_(assets),
      session_(session),
      stage_(stage),
      painter_(window.renderer(), assets) {}

void Desktop::frame() {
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
    const ui::Control* const field = stage_.panel().field();
    window_.set_text_field(field != nullptr ? std::optional{field->box} : std::nullopt);
    if (window_.visible()) {
        draw();
    }
    if (!speaker_) {
        constexpr PixelSize kIconSize{128, 128};
        window_.set_icon(Sketchbook{assets_ / "sprites"}.rasterise({"app-icon"}, kIconSize, {}));
        speaker_.emplace(assets_ / "sounds");
    }
    grant(stage_.take_requests());
}

void Desktop::handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) {
        closed_ = true;
    } else if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F11 &&
               event.key.repeat == 0) {
        window_.toggle_full_screen();
    } else if (event.type == SDL_RENDER_TARGETS_RESET || event.type == SDL_RENDER_DEVICE_RESET) {
        painter_.forget();
    } else if (event.type == SDL_WINDOWEVENT) {
        exposed_ = true;
        if (event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
            painter_.forget();
        }
        stage_.resize(window_.viewport().page());
    }
    if (const auto input = input_of(event, window_.viewport(), window_.points())) {
        stage_.handle(*input);
    }
}

void Desktop::grant(const ui::Requests& requests) {
    if (speaker_) {
        speaker_->set_volumes(session_.settings.sound, session_.settings.music);
        speaker_->play(requests.sounds);
    }
    if (requests.clipboard) {
        SDL_SetClipboardText(requests.clipboard->c_str());
    }
    if (requests.paste) {
        const Owned<char, SDL_free> text{SDL_GetClipboardText()};
        stage_.handle(ui::TextEntered{text ? text.get() : ""});
        draw();
    }
    closed_ = closed_ || requests.quit;
}

void Desktop::draw() {
    window_.set_title(session_.strings().tr("Sea Battle"));
    const bool changed = painter_.paint(stage_.draw(), window_.viewport());
    if (std::exchange(exposed_, false) || changed) {
        painter_.show();
        SDL_RenderPresent(window_.renderer());
    }
}

void Desktop::wait() const {
    // Even a flood of mouse events gets no more frames than the screen can show.
    const auto early = std::chrono::floor<std::chrono::milliseconds>(
        frame_start_ + window_.refresh_period() - Clock::now());
    if (early.count() > 0) {
        SDL_Delay(static_cast<Uint32>(early.count()));
    }
    if (window_.visible() ? !stage_.moving() : !stage_.working()) {
        // A signal to quit may reach another thread and not end the wait, so it has a limit.
        constexpr int kLongestSleepMs = 500;
        SDL_WaitEventTimeout(nullptr, kLongestSleepMs);
    }
}

}  // namespace seabattle::sdl
