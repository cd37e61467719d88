#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/kit/input/gestures.hpp"
#include "ui/kit/widgets/panel.hpp"
#include "ui/router/narrator.hpp"
#include "ui/router/router.hpp"

namespace seabattle::ui {

/// The whole game without a window: input and time go in, frames and requests come out.
class Stage {
public:
    /// With no `first` scene, it starts at the main menu. The session must outlive the stage.
    explicit Stage(Session& session, ScenePtr first = nullptr);
    Stage(const Stage&) = delete;
    Stage(Stage&&) = delete;
    Stage& operator=(const Stage&) = delete;
    Stage& operator=(Stage&&) = delete;
    ~Stage() = default;

    void resize(const Page& page);
    /// As if the scene had reported it.
    void report(SceneOutcome outcome);
    void handle(const Input& input);
    /// Runs the ticks that are due. After a long stall it skips time rather than race through it.
    void advance(Seconds elapsed);
    /// What goes on even while nothing is shown. advance() includes it. True if anything happened.
    bool work();
    /// Shows what other copies of the game have changed, and a new date. advance() includes it.
    void catch_up();
    [[nodiscard]] Frame draw() const;
    Requests take_requests() { return effects_.take_requests(); }

    /// The top scene, for a screen reader.
    [[nodiscard]] Narration narration() const;
    /// What a screen reader does to the narration's controls. Each does nothing if the control or
    /// the cell is gone or disabled. None announces the focus, which the reader says itself.
    void focus(const std::string& id);
    void activate(const std::string& id);
    /// Of a choice or a slider, by -1 or +1.
    void step(const std::string& id, int delta);
    void focus(const std::string& board, Cell cell);
    void activate(const std::string& board, Cell cell);

    /// Whether work(), and advance(), have something to do.
    [[nodiscard]] bool working() const;
    [[nodiscard]] bool moving() const;
    /// Under a card too.
    [[nodiscard]] bool tense() const { return layers_.front().scene->tense(); }
    /// A game with a friend is under way, so work() wants a call every kNetworkPeriod.
    [[nodiscard]] bool online() const { return router_.friends().has_value(); }
    static constexpr std::chrono::milliseconds kNetworkPeriod{50};
    /// For a page's address to end in, so that a reload comes back here. It may be empty.
    [[nodiscard]] std::string fragment() const;

    /// How many steps back the main menu is.
    [[nodiscard]] std::size_t depth() const {
        return layers_.size() - (layers_.front().scene->name() == "menu" ? 1 : 0);
    }
    [[nodiscard]] const Scene& scene() const { return *layers_.back().scene; }
    [[nodiscard]] const Panel& panel() const { return layers_.back().panel; }
    [[nodiscard]] const Controls& controls() const { return panel().controls(); }

private:
    using Cause = Narrator::Cause;

    struct Layer {
        ScenePtr scene;
        Panel panel;
    };
    /// Where a screen reader is on a board that has no cursor of its own.
    struct Reading {
        std::string board;
        Cell cell;
    };

    [[nodiscard]] bool meant_for_last_scene(const Input& input);
    void receive(const Input& input);
    void deliver(const Input& input);
    void touch(const Touched& touched);
    void follow(const Pointer& pointer);
    void offer(const Input& input);
    /// The commands that are the same for every board and field.
    bool obey(Command command);
    void enter(const std::string& text);
    bool type_cell(const std::string& begun);
    void read_row();
    /// Null unless it is a board with that cell.
    const Control* point(const std::string& board, Cell cell);
    /// False if there is none.
    bool pass_on_news();

    /// True if the scene has changed.
    bool settle(Cause cause = Cause::time);
    void take(Route route);

    Session& session_;
    Router router_;
    std::vector<Layer> layers_;
    Effects effects_;
    TouchTracker touch_;
    PadTracker pad_;
    Narrator narrator_;
    std::optional<Reading> reading_;
    Seconds unspent_{};
    std::optional<Point> pointer_;
    DoublePressGuard double_press_;
    /// How much longer a letter is taken to come from a key that has done something else.
    Seconds letter_spent_{};
    Seconds since_catching_up_{};
    career::Day today_ = session_.today();
    /// How much longer a scene that came by itself ignores presses.
    Seconds guard_{};
};

}  // namespace seabattle::ui
