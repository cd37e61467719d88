#pragma once

#include <optional>

#include "ui/kit/layout/node.hpp"

namespace seabattle::ui::lay {

enum class Axis : std::uint8_t { across, down };

/// What was declared for one direction.
struct Bounds {
    float least = 0;
    float most = kAny;
    std::optional<float> weight;
    std::optional<float> gap;
    float pad_before = 0;
    float pad_after = 0;
    bool shared = false;
    bool stretched = true;
    Anchor anchor = Anchor::middle;
    Anchor content = Anchor::start;
};

/// What a node passes down to all that is in it.
struct Manner {
    bool hidden = false;
    bool unbroken = false;
    bool tight = false;
};

struct Node::Spec {
    enum class Shape : std::uint8_t { grid, tiles, stack };

    Shape shape = Shape::stack;
    std::size_t columns = 1;
    Nodes children;
    /// The way that a row or a column runs.
    std::optional<Axis> along;
    Bounds across;
    Bounds down;
    Manner manner;
    std::optional<Text> text;
    /// 0 for any.
    float aspect = 0;
    bool spare = false;
    Drawing drawing;
    std::shared_ptr<const std::function<Control(const Box&)>> control;
    std::string name;
};

}  // namespace seabattle::ui::lay
