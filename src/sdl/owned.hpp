#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace seabattle::sdl {

template <auto Destroy>
struct Destroyer {
    void operator()(auto* object) const { Destroy(object); }
};

template <typename T, auto Destroy>
using Owned = std::unique_ptr<T, Destroyer<Destroy>>;

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;
using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;

/// Throws with SDL's own reason unless the call succeeded.
inline void check(bool succeeded, std::string_view attempt) {
    if (!succeeded) {
        throw std::runtime_error("cannot " + std::string{attempt} + ": " + SDL_GetError());
    }
}

template <typename T>
T* checked(T* made, std::string_view attempt) {
    check(made != nullptr, attempt);
    return made;
}

/// Calls a library's shutdown function when it goes.
template <auto Quit>
class Shutdown {
public:
    Shutdown() = default;
    Shutdown(const Shutdown&) = delete;
    Shutdown(Shutdown&&) = delete;
    Shutdown& operator=(const Shutdown&) = delete;
    Shutdown& operator=(Shutdown&&) = delete;
    ~Shutdown() { Quit(); }
};

}  // namespace seabattle::sdl
