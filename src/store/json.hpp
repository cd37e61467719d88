#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/bad_input.hpp"

// For this folder only: the JSON library is slow to compile.
namespace seabattle::store {

using Json = nlohmann::ordered_json;

struct Format {
    std::string_view name;
    int version = 1;
};

/// An object that names its format, to add fields to.
Json new_document(const Format& format);
std::string document_text(const Json& document);
/// Throws BadInput at the first absurdity.
Json parse_json(std::string_view text);
/// Throws NewerVersion, or BadInput if the text is not a sane JSON object of this format.
Json parse_document(std::string_view text, const Format& format);

/// A value in a document that knows its place, so that every error can name it.
class Field {
public:
    /// The document must outlive the field.
    explicit Field(const Json& value, std::string place = {})
        : value_(&value), place_(std::move(place)) {}

    [[nodiscard]] Field operator[](const std::string& key) const;
    /// Empty if the key is missing or null.
    [[nodiscard]] std::optional<Field> find(const std::string& key) const;
    [[nodiscard]] std::vector<Field> items(std::size_t most) const;

    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] const std::string& hex(std::size_t digits) const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] int number(int least, int most) const;

    /// Gives the text to a parser, and puts the place before its errors.
    template <typename Error = BadInput, typename Parse, typename... Context>
    [[nodiscard]] auto parsed(Parse&& parse, const Context&... context) const {
        const std::string& words = text();
        try {
            return parse(words, context...);
        } catch (const BadInput& error) {
            throw Error(place_ + ": " + error.what());
        }
    }

    template <typename Words>
    [[nodiscard]] auto keyword(const Words& words) const {
        return parsed([&](std::string_view word) { return words.parse(word); });
    }

    /// Throws BadInput: the place, then the complaint.
    [[noreturn]] void refuse(std::string_view complaint) const;

private:
    [[nodiscard]] std::string place_of(const std::string& key) const;

    const Json* value_;
    std::string place_;
};

/// Of a document's format.
int version_of(const Field& root);

}  // namespace seabattle::store
