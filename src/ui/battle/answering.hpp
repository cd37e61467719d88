#pragma once

#include <optional>
#include <string>

#include "seats/paper_call.hpp"
#include "seats/table.hpp"
#include "ui/kit/layout/node.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// A person with a fleet on paper hears the shots of one volley, and answers them.
class Answering {
public:
    using TakeBack = std::function<void(std::size_t answers)>;

    /// The table must be waiting for this person's answers. It and the ambient state must outlive
    /// this.
    Answering(const Ambient& ambient, seats::Table& table, TakeBack take_back);

    [[nodiscard]] seats::PaperCall& call() { return call_; }
    [[nodiscard]] const seats::PaperCall& call() const { return call_; }
    /// Why the last answer was refused.
    [[nodiscard]] const std::string& complaint() const { return complaint_; }
    void take_back_to(std::size_t answers);

    /// Miss, Hit and, if the rules announce it, Sunk, which asks for the ship unless that is plain.
    /// For a radar, its count.
    lay::Node buttons();
    /// While call() is checking. An answer that was given meanwhile is then taken.
    void tick(Effects& effects);
    /// The called cells, with the answers given so far.
    void draw(Frame& frame, const BoardLayout& layout) const;

private:
    lay::Node count_buttons();
    void give_count(Effects& effects);
    void refuse(Effects& effects);
    void give(Outcome outcome, Effects& effects);
    void give(const Answer& answer, Effects& effects);
    [[nodiscard]] Question way_back() const;

    const Ambient& ambient_;
    seats::Table& table_;
    Side owner_;
    TakeBack take_back_;
    seats::PaperCall call_;
    std::optional<Outcome> early_answer_;
    int count_ = 0;
    /// The table has the answers, and the scene has yet to move on.
    bool submitted_ = false;
    std::string complaint_;
};

}  // namespace seabattle::ui
