#include "ui/academy/academy_scene.hpp"

#include <algorithm>
#include <memory>

#include "ui/academy/lessons.hpp"
#include "ui/kit/draw/decor.hpp"
#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

Box lesson_place(const Page& page, std::size_t index) {
    const int columns = page.tall ? 1 : 2;
    const int rows = static_cast<int>(career::kLessonCount) / columns;
    const Box body = page.parts().body;
    const int place = static_cast<int>(index);
    return body.top_part(body.h / static_cast<float>(rows))
        .row(place % rows)
        .column(place / rows, columns, 0.8F)
        .inset(0, page.tall ? 0.15F : 0.35F);
}

class AcademyScene final : public Scene {
public:
    using Scene::Scene;

    [[nodiscard]] std::string_view name() const override { return "academy"; }

    Controls controls() override {
        Controls controls;
        bool pointed = false;
        for (const Lesson& lesson : lessons(strings())) {
            const std::size_t index = controls.size();
            controls.push_back({.id = fmt::format("lesson-{}", index + 1),
                                .box = lesson_place(page(), index),
                                .kind = Control::Kind::option,
                                .name = lesson.title,
                                .value = done(lesson) ? tr("done") : "",
                                .selected = !done(lesson) && !std::exchange(pointed, true),
                                .press = reporting(StartLesson{index})});
        }
        controls.push_back({.id = "drills",
                            .box = page().parts().forward,
                            .label = tr("Drills"),
                            .icon = "icon-target",
                            .tip = tr("Practise choosing shots, also where you once went wrong"),
                            .selected = !pointed,
                            .press = reporting(Open::drills)});
        controls.push_back(in_box(page().parts().back, back_button(session())));
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_title(frame, tr("Academy"));
        std::size_t index = 0;
        for (const Lesson& lesson : lessons(strings())) {
            const Box place = lesson_place(page(), index++);
            frame.outline(place, Colour::pencil, 0.035F);
            Box row = place.inset(0.25F, 0.12F);
            const float side = std::min(row.h, 2.2F);
            frame.add(
                Sprite{lesson.picture, Box::around(row.cut_left(side, 0.3F).centre(), side, side)});
            const Box mark = Box::around(row.cut_right(1.2F).centre(), 1.1F, 1.1F);
            frame.add(Text{fmt::format("{}. {}", index, lesson.title), row, kLabel});
            if (done(lesson)) {
                frame.add(Sprite{"tick", mark, Colour::green});
            }
        }
    }

private:
    [[nodiscard]] bool done(const Lesson& lesson) const {
        return session().user_data.current().progress.lessons.contains(std::string{lesson.id});
    }
};

}  // namespace

ScenePtr academy_scene(Session& session) {
    return std::make_unique<AcademyScene>(session);
}

}  // namespace seabattle::ui
