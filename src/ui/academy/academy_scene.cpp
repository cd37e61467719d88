#include "ui/academy/academy_scene.hpp"

#include <memory>
#include <utility>
#include <vector>

#include "ui/academy/lessons.hpp"
#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

class AcademyScene final : public Scene {
public:
    AcademyScene(Ambient& ambient, store::Players& household)
        : Scene(ambient), household_(household) {}

    [[nodiscard]] std::string_view name() const override { return "academy"; }

    lay::Node view() override {
        std::vector<lay::Nodes> lists(page().tall ? 1 : 2);
        std::size_t index = 0;
        bool pointed = false;
        for (const Lesson& lesson : lessons(strings())) {
            const bool next = !done(lesson) && !std::exchange(pointed, true);
            lists.at(index * lists.size() / career::kLessonCount)
                .push_back(entry(lesson, index, next));
            ++index;
        }
        lay::Nodes columns;
        lists.back().resize(lists.front().size(), lay::space().grow());
        for (const lay::Nodes& list : lists) {
            columns.push_back(
                lay::column(list).gap(page().tall || page().low() ? 0.2F : 0.5F).share());
        }
        const Control drills{.id = "drills",
                             .label = tr("Drills"),
                             .icon = "icon-target",
                             .tip = tr("Practise choosing shots, also where you once went wrong"),
                             .selected = !pointed,
                             .press = reporting(Practise{})};
        return lay::titled_page(
            page(), lay::title(page(), tr("Academy")), lay::row(columns).gap(0.8F).pad(0, 0.2F),
            lay::footer(page(), back_button(strings()), drills, help_button(ambient())));
    }

private:
    [[nodiscard]] lay::Node entry(const Lesson& lesson, std::size_t index, bool next) const {
        return lay::row({lay::picture(lesson.picture).width(2.2F),
                         lay::text(fmt::format("{}. {}", index + 1, lesson.title), kLabel).widen(),
                         lay::picture("tick", 1, Colour::green).width(1.1F).hidden(!done(lesson))})
            .gap(0.2F)
            .pad(0.25F, 0.12F)
            .tight()
            .grow()
            .over([](Frame& frame, const Box& box) { frame.outline(box, Colour::pencil, 0.035F); })
            .acting({.id = fmt::format("lesson-{}", index + 1),
                     .kind = Control::Kind::option,
                     .name = lesson.title,
                     .value = done(lesson) ? tr("done") : "",
                     .selected = next,
                     .press = reporting(StartLesson{index})});
    }

    [[nodiscard]] bool done(const Lesson& lesson) const {
        return household_.current().progress.lessons.contains(std::string{lesson.id});
    }

    store::Players& household_;
};

}  // namespace

ScenePtr academy_scene(Ambient& ambient, store::Players& household) {
    return std::make_unique<AcademyScene>(ambient, household);
}

}  // namespace seabattle::ui
