#pragma once

#include <SDL_mixer.h>

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "sdl/owned.hpp"
#include "store/settings.hpp"
#include "ui/kit/widgets/sound.hpp"

namespace seabattle::sdl {

/// The effects, the sea and the music. With no sound device it stays silent.
class Speaker {
public:
    explicit Speaker(std::filesystem::path folder);

    void play(std::span<const ui::Sound> sounds);
    /// To be called on every frame. One tune fades out, and then the other fades in.
    void set_tense(bool tense);
    void set_volumes(store::Volume sound, store::Volume music);

private:
    using Chunk = Owned<Mix_Chunk, Mix_FreeChunk>;

    [[nodiscard]] Chunk decode(const std::string& name) const;
    Mix_Chunk* effect(const std::string& name);

    std::filesystem::path folder_;
    Owned<void, SDL_UnloadObject> alsa_;
    bool open_ = false;
    Shutdown<Mix_Quit> decoders_;
    Shutdown<Mix_CloseAudio> device_;
    Chunk sea_;
    /// Those that were played last, the latest at the end.
    std::vector<std::pair<std::string, Chunk>> effects_;
    Owned<Mix_Music, Mix_FreeMusic> music_;
    /// Which tune that is.
    std::optional<bool> tense_;
    std::map<ui::Sound, int> last_take_;
    int effects_volume_ = MIX_MAX_VOLUME;
    Random random_{fresh_seed()};
};

}  // namespace seabattle::sdl
