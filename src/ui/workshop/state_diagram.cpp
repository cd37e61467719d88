#include "ui/workshop/state_diagram.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

using ai::State;

constexpr float kDiagramLabel = 0.75F;
constexpr float kDiagramLoop = 0.5F;
constexpr float kDiagramNode = 1.2F;
constexpr float kDiagramHeight = 3 * kDiagramLabel + kDiagramLoop + kDiagramNode + 0.35F;

class DiagramPen {
public:
    DiagramPen(Frame& frame, const Box& box, const Strings& strings, const StateDiagram& diagram)
        : frame_(frame), box_(box), strings_(strings), diagram_(diagram) {}

    void draw() {
        const bool follows = !diagram_.level || ai::follows_hits(*diagram_.level);
        const bool silent = diagram_.rules.sinking == Sinking::silent;
        const std::string finished = silent ? strings_.tr("no lead left") : strings_.tr("sunk");
        const std::string stays = silent ? strings_.tr("no lead") : strings_.tr("miss or sunk");
        loop(State::hunt, follows ? stays : strings_.tr("any answer"));
        loop(State::direction, diagram_.rules.miss == Miss::nearby ? strings_.tr("until 2 hits")
                                                                   : strings_.tr("miss"));
        loop(State::destroy, strings_.tr("hit or miss"));
        // A salvo, or a named deck, can take two steps at once.
        const bool leaps = took(State::hunt, State::destroy);
        step(State::hunt, State::direction,
             diagram_.rules.miss == Miss::nearby ? strings_.tr("hit or near") : strings_.tr("hit"),
             leaps);
        if (took(State::destroy, State::direction)) {
            step(State::destroy, State::direction, strings_.tr("a new lead"), false);
        } else {
            step(State::direction, State::destroy, strings_.tr("second hit"), leaps);
        }
        back_to_hunt(finished);
        for (const State state : ai::kStateWords.values()) {
            node(state, follows || state == State::hunt);
        }
    }

private:
    [[nodiscard]] bool took(State from, State to) const {
        return diagram_.before == from && diagram_.present == to;
    }

    [[nodiscard]] Box box_of(State state) const {
        const float third = box_.w / 3;
        return Box::around({box_.x + third * (static_cast<float>(state) + 0.5F),
                            box_.y + kDiagramLabel + kDiagramLoop + kDiagramNode / 2},
                           third - 0.6F, kDiagramNode);
    }

    void label(std::string words, Point middle, bool lit) {
        frame_.add(Text{std::move(words), Box::around(middle, box_.w / 3 - 0.4F, kDiagramLabel),
                        kSmall, Align::centre, lit ? Colour::red : Colour::pencil, false});
    }

    void arrow(const std::vector<Point>& path, bool lit) {
        const Colour colour = lit ? Colour::red : Colour::pencil;
        const float width = lit ? 0.11F : 0.04F;
        for (std::size_t index = 1; index < path.size(); ++index) {
            frame_.add(Stroke{path[index - 1], path[index], colour, width});
        }
        const Point tip = path.back();
        const Point along = tip - path[path.size() - 2];
        const float scale = 0.26F / std::hypot(along.x, along.y);
        for (const float side : {-0.6F, 0.6F}) {
            frame_.add(Stroke{tip,
                              {tip.x - scale * (along.x + side * along.y),
                               tip.y - scale * (along.y - side * along.x)},
                              colour,
                              width});
        }
    }

    void loop(State state, std::string words) {
        const Box own = box_of(state);
        const float middle = own.centre().x;
        const float top = own.y - kDiagramLoop;
        arrow({{middle - 0.5F, own.y},
               {middle - 0.5F, top},
               {middle + 0.5F, top},
               {middle + 0.5F, own.y - 0.05F}},
              took(state, state));
        label(std::move(words), {middle, top - kDiagramLabel / 2 - 0.03F}, took(state, state));
    }

    void step(State from, State to, std::string words, bool also_lit) {
        const float aside = from < to ? 0.3F : -0.3F;
        const Point start{box_of(from).centre().x + aside, box_of(from).bottom()};
        const Point end{box_of(to).centre().x - aside, start.y + 0.05F};
        const float level = start.y + 0.55F;
        const bool lit = also_lit || took(from, to);
        arrow({start, {start.x, level}, {end.x, level}, end}, lit);
        tag(std::move(words), {(start.x + end.x) / 2, level}, lit);
    }

    /// On its arrow, so that it cannot be taken for another's.
    void tag(std::string words, Point middle, bool lit) {
        const Box slip = Box::around(middle, box_.w / 3 - 1.4F, kDiagramLabel - 0.06F);
        frame_.add(Fill{slip, Colour::card});
        frame_.add(Text{std::move(words), slip, kSmall, Align::centre,
                        lit ? Colour::red : Colour::pencil, false});
    }

    void back_to_hunt(std::string words) {
        const Box hunt = box_of(State::hunt);
        const float level = hunt.bottom() + kDiagramLabel + 0.65F;
        const auto from = [&](State state) {
            const float across = box_of(state).centre().x;
            arrow({{across, hunt.bottom()},
                   {across, level},
                   {hunt.centre().x - 0.3F, level},
                   {hunt.centre().x - 0.3F, hunt.bottom() + 0.05F}},
                  took(state, State::hunt));
        };
        // They share a line, so the lit one goes on top.
        const bool short_one = took(State::direction, State::hunt);
        from(short_one ? State::destroy : State::direction);
        from(short_one ? State::direction : State::destroy);
        tag(std::move(words), {(hunt.right() + box_of(State::direction).x) / 2, level},
            short_one || took(State::destroy, State::hunt));
    }

    void node(State state, bool reachable) {
        const Box own = box_of(state);
        const Colour colour = reachable ? Colour::ink : Colour::pencil;
        frame_.add(Fill{own, diagram_.present == state ? Colour::marker : Colour::card});
        frame_.outline(own, colour, diagram_.present == state ? 0.1F : 0.04F);
        frame_.add(Text{name_of(strings_, state), own.inset(0.12F, 0), kLabel, Align::centre,
                        colour, false});
    }

    Frame& frame_;
    Box box_;
    const Strings& strings_;
    const StateDiagram& diagram_;
};

}  // namespace

lay::Node state_diagram(const Strings& strings, const StateDiagram& diagram) {
    return lay::canvas([&strings, diagram](Frame& frame, const Box& box) {
               DiagramPen{frame, box, strings, diagram}.draw();
           })
        .height(kDiagramHeight);
}

}  // namespace seabattle::ui
