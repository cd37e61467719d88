#pragma once

#include <optional>
#include <string>

#include "game/view.hpp"
#include "seats/table.hpp"
#include "ui/arms/strike_show.hpp"
#include "ui/arms/weapon_hand.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// A page with one board to pick cells on, and someone beside it who says what to do.
class SoloScene : public Scene {
public:
    explicit SoloScene(Ambient& ambient);

    lay::Node view() final;
    void follow(const Pointer& pointer, Effects& effects) final;
    void tick(Effects& effects) override;
    void draw(Frame& frame, Seconds ahead) const final;
    [[nodiscard]] bool moving() const override { return impact_ > Seconds{} || show_; }

protected:
    struct Words {
        std::string title;
        std::string portrait;
        std::string text;
        /// On the last pick.
        std::string remark;
        Colour remark_colour = Colour::pencil;
    };

    [[nodiscard]] virtual Words words() const = 0;
    /// False once there is nothing more to pick.
    [[nodiscard]] virtual bool open() const { return !table_.over(); }
    /// In words, for a cell that the table has refused.
    [[nodiscard]] virtual std::string objection_to(Cell cell);
    /// The table has taken it, or a strike that was laid on it.
    virtual void picked(Cell cell, Effects& effects) = 0;
    /// The one that may be used, under rules with weapons.
    [[nodiscard]] virtual std::optional<Weapon> weapon() const { return std::nullopt; }
    /// The button that leads on, if there is one now.
    virtual std::optional<Control> forward_button() = 0;
    /// More beside it, and one beside the title, each with only an icon.
    virtual Controls icon_buttons() { return {}; }
    virtual lay::Node title_button() { return {}; }
    [[nodiscard]] virtual bool marks_water() const { return true; }
    virtual void draw_under(Frame& /*frame*/, const BoardLayout& /*board*/) const {}
    virtual void draw_over(Frame& /*frame*/, const BoardLayout& /*board*/) const {}
    /// What a cell shows beyond its answer, in words.
    [[nodiscard]] virtual std::string marks_on(Cell /*cell*/) const { return {}; }

    [[nodiscard]] const Observation& seen() const { return view_.answers; }
    [[nodiscard]] const seats::Table& table() const { return table_; }
    void play(const game::Scenario& scenario);
    /// Whether the last pick met an objection, which then shows in place of the remark.
    [[nodiscard]] bool refused() const { return !objection_.empty(); }

private:
    lay::Node board(const std::string& title);
    lay::Node footer();
    [[nodiscard]] BoardLayout squares() const;
    bool steer(Command command, Effects& effects);
    void choose(Effects& effects);
    lay::Node rack();
    void lay_weapon(Cell cell, Effects& effects);
    void advance_strike(Seconds elapsed, Effects& effects);
    /// Its splash and its sound.
    void show_shot(const Shot& shot, Effects& effects);

    seats::Table table_;
    game::BoardView view_;
    std::optional<Cell> cursor_;
    /// A finger has aimed at the cursor's cell, and a second tap there picks it.
    std::optional<Cell> aimed_;
    std::string objection_;
    Seconds impact_{};
    WeaponHand hand_;
    std::optional<StrikeShow> show_;
};

}  // namespace seabattle::ui
