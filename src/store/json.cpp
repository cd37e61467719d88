#include "store/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <system_error>

#include "base/text.hpp"
#include "os/files.hpp"
#include "store/formats.hpp"

namespace seabattle::store {
namespace {

constexpr int kMaxNesting = 16;
/// The parser's time grows with the square of this.
constexpr int kMaxValues = 5'000;
constexpr const char* kTooLarge = "it is larger than 1 MB, which no file of this game is";

}  // namespace

Json parse_json(std::string_view text) {
    using Event = Json::parse_event_t;
    int values = 0;
    std::map<int, std::set<std::string>> keys_by_depth;
    const auto check = [&](int depth, Event event, const Json& parsed) {
        const bool opens = event == Event::object_start || event == Event::array_start;
        if (opens && depth == kMaxNesting) {
            throw BadInput(fmt::format("it is nested more than {} deep", kMaxNesting));
        }
        if ((opens || event == Event::value) && ++values > kMaxValues) {
            throw BadInput(fmt::format("it has more than {} values", kMaxValues));
        }
        if (opens) {
            keys_by_depth.erase(depth + 1);
        } else if (event == Event::key &&
                   !keys_by_depth[depth].insert(parsed.get<std::string>()).second) {
            throw BadInput(
                fmt::format("the key {} is given twice", in_quotes(parsed.get<std::string>())));
        }
        return true;
    };
    try {
        return Json::parse(text, check);
    } catch (const Json::parse_error& error) {
        if (error.byte > text.size()) {
            throw BadInput(trimmed(text).empty() ? "it is empty" : "it is cut short");
        }
        if (text.find('\n') == std::string_view::npos) {
            throw BadInput("it is not valid JSON in UTF-8");
        }
        throw BadInput(fmt::format("line {} is not valid JSON in UTF-8",
                                   std::ranges::count(text.substr(0, error.byte - 1), '\n') + 1));
    } catch (const Json::out_of_range&) {
        throw BadInput("it has a number that is too large");
    }
}

std::optional<std::string> read_document(const std::filesystem::path& file) {
    try {
        return os::read_file(file, kMaxFileBytes);
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::file_too_large) {
            throw BadInput(kTooLarge);
        }
        if (std::error_code unknown; !std::filesystem::is_regular_file(file, unknown) && !unknown) {
            throw BadInput("it cannot be read: it is not a plain file");
        }
        throw Unreadable("it cannot be read: " + error.code().message());
    }
}

Json new_document(const Format& format) {
    return {{"format", format.name}, {"version", format.version}};
}

std::string document_text(const Json& document) {
    return document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

int version_of(const Field& root) {
    return root["version"].number(1, std::numeric_limits<int>::max());
}

Json parse_document(std::string_view text, const Format& format) {
    if (text.size() > kMaxFileBytes) {
        throw BadInput(kTooLarge);
    }
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
        throw BadInput("it is in UTF-16; save it as UTF-8");
    }
    Json document = parse_json(text);
    const Field root{document};
    if (const std::string name = root["format"].text(); name != format.name) {
        throw BadInput(fmt::format("its format is {}, not \"{}\"", in_quotes(name), format.name));
    }
    const int version = version_of(root);
    if (version > format.version) {
        throw NewerVersion(
            fmt::format("a newer release wrote it: its version is {}, and this "
                        "release reads up to {}",
                        version, format.version));
    }
    return document;
}

Field Field::operator[](const std::string& key) const {
    if (const std::optional<Field> field = find(key)) {
        return *field;
    }
    throw BadInput(place_of(key) + " is missing");
}

std::optional<Field> Field::find(const std::string& key) const {
    if (!value_->is_object()) {
        refuse("must be a JSON object");
    }
    const auto found = value_->find(key);
    if (found == value_->end() || found->is_null()) {
        return std::nullopt;
    }
    return Field{*found, place_of(key)};
}

std::vector<Field> Field::items(std::size_t most) const {
    if (!value_->is_array() || value_->size() > most) {
        refuse(fmt::format("must be a list of at most {} items", most));
    }
    std::vector<Field> fields;
    for (const Json& item : *value_) {
        fields.emplace_back(item, place_ + '[' + std::to_string(fields.size()) + ']');
    }
    return fields;
}

const std::string& Field::text() const {
    if (!value_->is_string()) {
        refuse("must be text in quotes");
    }
    return value_->get_ref<const std::string&>();
}

const std::string& Field::hex(std::size_t digits) const {
    if (!is_hex(text(), digits)) {
        refuse(fmt::format("must be {} lower-case hex digits", digits));
    }
    return text();
}

bool Field::flag() const {
    if (!value_->is_boolean()) {
        refuse("must be true or false");
    }
    return value_->get<bool>();
}

int Field::number(int least, int most) const {
    // Some tools write 1 as 1.0.
    const double value = value_->is_number() ? value_->get<double>() : least - 1.0;
    if (value < least || value > most || value != static_cast<int>(value)) {
        refuse(fmt::format("must be a whole number from {} to {}", least, most));
    }
    return static_cast<int>(value);
}

void Field::refuse(std::string_view complaint) const {
    throw BadInput(fmt::format("{} {}", place_.empty() ? "it" : place_, complaint));
}

std::string Field::place_of(const std::string& key) const {
    return place_.empty() ? key : place_ + '.' + key;
}

}  // namespace seabattle::store
