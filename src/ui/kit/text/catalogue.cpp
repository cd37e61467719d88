#include "ui/kit/text/catalogue.hpp"

#include <algorithm>
#include <utility>

#include "base/bad_input.hpp"
#include "base/text.hpp"

namespace seabattle::ui {
namespace {

struct Entry {
    std::string context;
    std::string message;
    std::string plural;
    std::vector<std::string> forms;
    /// A guess by a tool, which no translator has confirmed.
    bool fuzzy = false;
};

std::string unquote(std::string_view line) {
    const std::size_t open = line.find('"');
    if (open == std::string_view::npos || open + 1 == line.size() || line.back() != '"') {
        throw BadInput("no string in the line " + in_quotes(line));
    }
    std::string text;
    for (std::size_t at = open + 1; at + 1 < line.size(); ++at) {
        const bool escaped = line[at] == '\\';
        at += escaped ? 1 : 0;
        text += escaped && line[at] == 'n' ? '\n' : line[at];
    }
    return text;
}

std::string& field_for(std::string_view line, std::vector<Entry>& entries) {
    const bool begins = line.starts_with("msgctxt ") || line.starts_with("msgid ");
    if (entries.empty() || (begins && !entries.back().forms.empty())) {
        entries.emplace_back();
    }
    Entry& entry = entries.back();
    if (begins) {
        return line.starts_with("msgid ") ? entry.message : entry.context;
    }
    if (line.starts_with("msgid_plural ")) {
        return entry.plural;
    }
    if (line.starts_with("msgstr")) {
        return entry.forms.emplace_back();
    }
    throw BadInput("no keyword in the line " + in_quotes(line));
}

}  // namespace

Catalogue parse_catalogue(std::string_view text) {
    std::vector<Entry> entries;
    std::string* field = nullptr;
    bool fuzzy = false;
    for (const std::string_view raw : split(text, "\n")) {
        const std::string_view line = trimmed(raw);
        if (line.empty() || line.front() == '#') {
            // The flags of an obsolete entry, which is all comments, go with it.
            fuzzy =
                !line.starts_with("#~") &&
                (fuzzy || (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos));
            continue;
        }
        if (field == nullptr || line.front() != '"') {
            field = &field_for(line, entries);
        }
        entries.back().fuzzy |= std::exchange(fuzzy, false);
        *field += unquote(line);
    }
    Catalogue catalogue;
    for (const Entry& entry : entries) {
        if (!entry.fuzzy && !entry.message.empty() && !entry.forms.empty() &&
            std::ranges::none_of(entry.forms, &std::string::empty)) {
            const std::string prefix = entry.context.empty() ? "" : entry.context + kContextMark;
            catalogue[prefix + entry.message] = entry.forms;
        }
    }
    return catalogue;
}

}  // namespace seabattle::ui
