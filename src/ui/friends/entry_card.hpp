#pragma once

#include <functional>
#include <string>

#include "ui/kit/layout/text_field.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// What a card makes of the text in its field so far.
struct EntryReading {
    std::string remark;
    /// Empty while the text will not do.
    Action take;
    /// In place of the form's.
    std::string button;
    /// For a page's address to end in.
    std::string fragment;
    /// The remark tells of a mistake or a danger, and not of what is still to be typed.
    bool wrong = false;
};

struct EntryForm {
    std::string_view name;
    std::string title;
    std::string hint;
    std::string button;
    std::string text;
    std::function<EntryReading(const std::string&)> read;
    TextField::Extractor extract;
    /// The text came by itself, and nobody could mend it, so there is no field.
    bool fixed = false;
};

/// A field, a remark on what is in it so far, and a button that takes it.
ScenePtr entry_card(Ambient& ambient, EntryForm form);

}  // namespace seabattle::ui
