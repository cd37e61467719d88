#include "sdl/speaker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace seabattle::sdl {
namespace {

constexpr int kSampleRate = 44'100;
constexpr int kBufferSamples = 1024;
constexpr int kChannels = 24;
constexpr int kSeaChannel = 0;
constexpr int kTakes = 3;
/// Enough for the takes of a shot, a splash, a hit and a click. All of them would take 10 MB.
constexpr std::size_t kEffectsKept = 12;
constexpr int kFadeMs = 80;
constexpr int kForever = -1;
constexpr int kAnyChannel = -1;

int mixer_volume(store::Volume volume) {
    // The ear hears equal steps in a power of the amplitude.
    return static_cast<int>(std::lround(std::pow(volume.share(), 1.5F) * MIX_MAX_VOLUME));
}

bool is_playing(const Mix_Chunk* chunk) {
    for (int channel = 0; channel < kChannels; ++channel) {
        if (Mix_Playing(channel) != 0 && Mix_GetChunk(channel) == chunk) {
            return true;
        }
    }
    return false;
}

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

/// With no sound card, ALSA would print eight lines of errors. Null where there is no ALSA.
void* load_quiet_alsa() {
    void* const library = SDL_LoadObject("libasound.so.2");
    if (library == nullptr) {
        return nullptr;
    }
    if (void* const set_handler = SDL_LoadFunction(library, "snd_lib_error_set_handler")) {
        using SetHandler = int (*)(decltype(&ignore_alsa_error));
        reinterpret_cast<SetHandler>(set_handler)(ignore_alsa_error);
    }
    return library;
}

}  // namespace

Speaker::Speaker(std::filesystem::path folder)
    : folder_(std::move(folder)),
      alsa_(load_quiet_alsa()),
      open_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
            Mix_OpenAudio(kSampleRate, AUDIO_S16SYS, 2, kBufferSamples) == 0) {
    if (!open_) {
        return;
    }
    Mix_AllocateChannels(kChannels);
    Mix_ReserveChannels(kSeaChannel + 1);
    set_volumes({0}, {0});
    set_tense(false);
    sea_ = decode("sea");
    Mix_PlayChannel(kSeaChannel, sea_.get(), kForever);
}

Speaker::Chunk Speaker::decode(const std::string& name) const {
    const std::string file = (folder_ / (name + ".ogg")).string();
    return Chunk{checked(Mix_LoadWAV(file.c_str()), "read the asset " + file)};
}

Mix_Chunk* Speaker::effect(const std::string& name) {
    const auto kept = std::ranges::find(effects_, name, &decltype(effects_)::value_type::first);
    if (kept != effects_.end()) {
        std::rotate(kept, kept + 1, effects_.end());
        return effects_.back().second.get();
    }
    const auto oldest = std::ranges::find_if(
        effects_, [](const auto& each) { return !is_playing(each.second.get()); });
    if (effects_.size() >= kEffectsKept && oldest != effects_.end()) {
        effects_.erase(oldest);
    }
    return effects_.emplace_back(name, decode(name)).second.get();
}

void Speaker::play(std::span<const ui::Sound> sounds) {
    if (!open_) {
        return;
    }
    for (const ui::Sound sound : std::set(sounds.begin(), sounds.end())) {
        int& take = last_take_[sound];
        take = (take + 1 + random_.below(kTakes - 1)) % kTakes;
        // A sound gives way to its own next take, so that a burst of them cannot pile up and clip.
        const int group = static_cast<int>(sound);
        Mix_FadeOutGroup(group, kFadeMs);
        const int channel = Mix_PlayChannel(
            kAnyChannel, effect(fmt::format("{}-{}", ui::kSoundWords.name(sound), take)), 0);
        if (channel >= 0) {
            Mix_GroupChannel(channel, group);
            Mix_Volume(channel, effects_volume_);
        }
    }
}

void Speaker::set_tense(bool tense) {
    constexpr int kChangeMs = 400;
    if (!open_ || (tense == tense_ && Mix_PlayingMusic() != 0)) {
        return;
    }
    if (Mix_PlayingMusic() == 0) {
        const std::string file = (folder_ / (tense ? "music-tense.ogg" : "music.ogg")).string();
        music_.reset(checked(Mix_LoadMUS(file.c_str()), "read the asset " + file));
        Mix_FadeInMusic(music_.get(), kForever, kChangeMs);
        tense_ = tense;
    } else if (Mix_FadingMusic() != MIX_FADING_OUT) {
        Mix_FadeOutMusic(kChangeMs);
    }
}

void Speaker::set_volumes(store::Volume sound, store::Volume music) {
    if (!open_) {
        return;
    }
    Mix_VolumeMusic(mixer_volume(music));
    if (effects_volume_ != mixer_volume(sound)) {
        effects_volume_ = mixer_volume(sound);
        Mix_Volume(kAnyChannel, effects_volume_);
    }
}

}  // namespace seabattle::sdl
