#include "sdl/desktop.hpp"

#include <utility>

namespace seabattle::sdl {

Desktop::Desktop(Window& window, const std::filesystem::path& assets, const ui::Session& session,
                 ui::Stage& stage)
    : window_(window),
      assets_(assets),
      session_(session),
      stage_(stage),
      loop_(window, assets, session, stage, [&window](Painter& painter) {
          painter.show();
          SDL_RenderPresent(window.renderer());
      }) {}

void Desktop::frame() {
    files_.poll();
    loop_.frame();
    if (std::optional<std::filesystem::path> dropped = loop_.take_dropped_file()) {
        stage_.handle(ui::FileOpened{std::move(*dropped)});
    }
    if (!std::exchange(has_icon_, true)) {
        constexpr PixelSize kIconSize{128, 128};
        window_.set_icon(Sketchbook{assets_ / "sprites"}.rasterise({"app-icon"}, kIconSize, {}));
    }
    // The mixer's thread would go on mixing silence.
    if (session_.settings.sound.steps + session_.settings.music.steps == 0) {
        speaker_.reset();
    } else if (!speaker_) {
        speaker_.emplace(assets_ / "sounds");
    }
    grant(stage_.take_requests());
}

void Desktop::grant(ui::Requests requests) {
    if (speaker_) {
        speaker_->set_volumes(session_.settings.sound, session_.settings.music);
        speaker_->set_tense(stage_.tense());
        speaker_->play(requests.sounds);
    }
    window_.keep_screen_on(stage_.keeps_awake());
    if (requests.call) {
        window_.call_attention();
    }
    if (requests.clipboard) {
        SDL_SetClipboardText(requests.clipboard->c_str());
    }
    if (requests.paste) {
        const Owned<char, SDL_free> text{SDL_GetClipboardText()};
        stage_.handle(ui::TextEntered{text ? text.get() : ""});
        loop_.draw();
    }
    if (requests.save_file || requests.open_file) {
        files_.choose(requests.save_file);
    }
    closed_ = closed_ || requests.quit;
}

std::chrono::milliseconds Desktop::longest_sleep(FrameLoop::Clock::time_point now) const {
    using namespace std::chrono_literals;
    if (stage_.online()) {
        return ui::Stage::kNetworkPeriod;
    }
    // A signal to quit may reach the mixer's or the dialog's thread, and not end the wait.
    const bool left_alone = !speaker_ && !files_.choosing() && now - loop_.last_event() > 5s;
    // Even then it wakes for midnight, and for what other copies of the game have changed.
    return left_alone ? 60s : 500ms;
}

void Desktop::wait() const {
    // Even a flood of mouse events gets no more frames than the screen can show.
    const auto early = std::chrono::floor<std::chrono::milliseconds>(
        loop_.frame_start() + window_.refresh_period() - FrameLoop::Clock::now());
    if (early.count() > 0) {
        SDL_Delay(static_cast<Uint32>(early.count()));
    }
    if (window_.visible() ? !stage_.moving() : !stage_.working()) {
        SDL_WaitEventTimeout(nullptr,
                             static_cast<int>(longest_sleep(FrameLoop::Clock::now()).count()));
    }
}

}  // namespace seabattle::sdl
