#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "base/bad_input.hpp"
#include "base/text.hpp"

namespace seabattle {

/// The words that files, flags and the protocol use for an enumeration, in its order.
template <typename Enum, std::size_t Count>
struct Keywords {
    /// What the word is called in an error.
    std::string_view subject;
    std::array<std::string_view, Count> words;

    [[nodiscard]] constexpr std::string_view name(Enum value) const {
        return words.at(static_cast<std::size_t>(value));
    }

    /// Accepts either letter case. Throws BadInput, listing the words.
    [[nodiscard]] Enum parse(std::string_view text) const {
        const std::string lowered = lower_case(text);
        std::string listed;
        for (std::size_t index = 0; index < Count; ++index) {
            if (words[index] == lowered) {
                return static_cast<Enum>(index);
            }
            if (index > 0) {
                listed += index + 1 == Count ? " or " : ", ";
            }
            listed += words[index];
        }
        throw BadInput(std::string{subject} + " is " + listed + ", not " + in_quotes(text));
    }

    [[nodiscard]] constexpr std::array<Enum, Count> values() const {
        std::array<Enum, Count> all{};
        for (std::size_t index = 0; index < Count; ++index) {
            all[index] = static_cast<Enum>(index);
        }
        return all;
    }
};

}  // namespace seabattle
