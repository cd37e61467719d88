#include "ui/house_rules/land_editor.hpp"

#include <algorithm>
#include <cstdlib>

#include "ui/board/board_drawing.hpp"
#include "ui/board/board_node.hpp"
#include "ui/house_rules/rule_pictures.hpp"
#include "ui/kit/input/bindings.hpp"

namespace seabattle::ui {

LandEditor::LandEditor(const Ambient& ambient, BoardSize size, const CellSet& land)
    : ambient_(ambient), size_(size), painted_(land) {
    for (const LandMap& map : land_maps(ambient.strings())) {
        if (map.on(size) == land) {
            map_ = map;
        }
    }
}

void LandEditor::resize(BoardSize size) {
    size_ = size;
    cursor_ = clamped(cursor_, size);
    if (map_) {
        painted_ = map_->on(size);
    }
}

void LandEditor::take(const std::optional<LandMap>& map) {
    map_ = map;
    painted_ = map ? map->on(size_) : CellSet{};
    lift_pen();
}

void LandEditor::begin_stroke(Cell cell, bool by_pointer) {
    stroke_ = Stroke{!painted_.contains(cell), by_pointer};
    map_.reset();
    cursor_ = cell;
    move_to(cell);
}

void LandEditor::move_to(Cell cell) {
    // A quick hand skips cells, and the line between is painted too.
    const Step way{cell.col - cursor_.col, cell.row - cursor_.row};
    const int steps = std::max({std::abs(way.cols), std::abs(way.rows), 1});
    CellSet line;
    for (int step = 0; step <= steps; ++step) {
        line.insert(cursor_ + Step{way.cols * step / steps, way.rows * step / steps});
    }
    if (stroke_) {
        painted_ = stroke_->paints ? painted_ | line : painted_ - line;
    }
    cursor_ = cell;
}

void LandEditor::follow(const Pointer& pointer, const Box& squares) {
    const std::optional<Cell> cell = BoardLayout::within(squares, size_).cell_at(pointer.at);
    const bool dragging = stroke_ && stroke_->by_pointer;
    if (!dragging || pointer.kind == Pointer::Kind::cancelled) {
        lift_pen();
    }
    if (cell && pointer.kind == Pointer::Kind::pressed) {
        begin_stroke(*cell, true);
    } else if (cell) {
        move_to(*cell);
    }
    // Off the board, a stroke ends: it may come back anywhere.
    if (!cell || pointer.kind == Pointer::Kind::released) {
        lift_pen();
    }
}

bool LandEditor::steer(Command command) {
    if (const std::optional<Step> step = step_of(command)) {
        move_to(clamped(cursor_ + *step, size_));
    } else if (command != Command::select && command != Command::pencil) {
        return false;
    } else if (stroke_) {
        lift_pen();
    } else {
        begin_stroke(cursor_, false);
        if (command == Command::select) {
            lift_pen();
        }
    }
    return true;
}

lay::Node LandEditor::board() {
    const Strings& strings = ambient_.strings();
    const auto describe = [this, &strings](Cell cell) {
        return Coordinates{ambient_, size_}.name(cell) + ", " +
               (painted_.contains(cell) ? strings.tr("land") : strings.tr("water"));
    };
    const Control control{
        .id = "board",
        .kind = Control::Kind::board,
        .name = strings.tr("Land"),
        .obey = [this](Command command, Effects&) { return steer(command); },
        .cells = BoardCells{.layout = {size_},
                            .cursor = cursor_,
                            .describe = describe,
                            .ships = [&strings] { return strings.tr("no ships"); },
                            .point =
                                [this](Cell cell) {
                                    lift_pen();
                                    cursor_ = cell;
                                },
                            .action = strings.tr("Paint or rub out")}};
    const bool pointed = ambient_.device != Device::touch;
    const auto contents = [this, pointed](Frame& frame, const BoardLayout& layout) {
        draw_land(frame, layout, land());
        if (pointed) {
            frame.outline(layout.box(cursor_), Colour::red, stroke_ ? 0.14F : 0.06F);
        }
    };
    return board_node(ambient_, {.size = size_,
                                 .control = control,
                                 .pointed = pointed ? std::optional{cursor_} : std::nullopt,
                                 .contents = contents});
}

Control LandEditor::map_choice() {
    const Strings& strings = ambient_.strings();
    const std::string unnamed =
        land().empty() ? strings.tr("Choose a map") : strings.tr("Your own map");
    return {.id = "map",
            .kind = Control::Kind::choice,
            .name = strings.tr("Map"),
            .value = map_ ? map_->name : unnamed,
            .step = [this, maps = land_maps(strings)](int delta) {
                const auto count = std::ssize(maps);
                const auto index =
                    std::ranges::find(maps, map_ ? map_->id : "", &LandMap::id) - maps.begin();
                const auto next = index == count && delta > 0 ? 0 : (index + delta + count) % count;
                take(maps.at(static_cast<std::size_t>(next)));
            }};
}

lay::Node LandEditor::tools() {
    const Strings& strings = ambient_.strings();
    const lay::Node clear = Control{.id = "clear",
                                    .label = strings.tr("Clear"),
                                    .icon = "icon-eraser",
                                    .enabled = !land().empty(),
                                    .press = [this](Effects&) { take(std::nullopt); }};
    if (ambient_.page.tall) {
        return lay::row({lay::Node{map_choice()}.share(8), clear.share(5)});
    }
    lay::Nodes tiles;
    for (const LandMap& map : land_maps(strings)) {
        const Rules rules{.size = size_, .land = map.on(size_)};
        tiles.push_back(picture_tile(
            small_board({Observation{rules}}).height(ambient_.page.low() ? 2.6F : 3.4F),
            {.id = fmt::format("map-{}", map.id),
             .name = map.name,
             .selected = map_ && map_->id == map.id,
             .press = [this, map](Effects&) { take(map); }}));
    }
    return lay::column({lay::grid(3, tiles).gap(0.1F), clear.width(6, lay::kAny).narrow()})
        .gap(0.2F);
}

std::string LandEditor::advice() const {
    const Strings& strings = ambient_.strings();
    const Device device = ambient_.device;
    if (device == Device::touch || device == Device::mouse) {
        return strings.tr("Draw on the board to paint land. Begin on land to rub it out.");
    }
    const auto key = [&](Command command) { return binding_name(strings, command, device); };
    return strings.tr(
        "{} paints or rubs out a cell, {} begins or ends a line, {} reaches the buttons.",
        key(Command::select), key(Command::pencil), key(Command::next));
}

}  // namespace seabattle::ui
