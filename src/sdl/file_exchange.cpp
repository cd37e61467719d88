#include "sdl/file_exchange.hpp"

#include <memory>
#include <utility>

#include "os/file_dialog.hpp"
#include "rules/text.hpp"

namespace seabattle::sdl {

void FileExchange::save(ui::FileToSave file) {
    const auto shared = std::make_shared<const ui::FileToSave>(std::move(file));
    start(
        session_.strings().tr("The file could not be saved"),
        [shared](ui::Effects& effects) { effects.save_file(*shared); },
        [shared]() -> Text {
            if (const auto place = os::choose_file(shared->name)) {
                store::write_export(*place, shared->text);
            }
            return std::nullopt;
        });
}

void FileExchange::open(std::optional<std::filesystem::path> file) {
    start(session_.strings().tr("The file could not be opened"), &ui::Effects::open_file,
          [file = std::move(file)]() -> Text {
              const auto place = file ? file : os::choose_file(std::nullopt);
              return place ? Text{store::read_export(*place)} : std::nullopt;
          });
}

void FileExchange::start(std::string failure, ui::Action retry, std::function<Text()> work) {
    if (!task_) {
        failure_ = {std::move(failure), {}, session_.strings().tr("Try again"), std::move(retry)};
        task_.emplace(os::one_step(std::move(work)), os::Scheduling::thread);
    }
}

void FileExchange::poll() {
    try {
        std::optional<Text> result = task_ ? task_->poll() : std::nullopt;
        if (!result) {
            return;
        }
        if (Text& text = *result) {
            stage_.handle(ui::FileOpened{std::move(*text)});
        }
    } catch (const os::NoFileDialog&) {
        failure_.detail = session_.strings().tr(
            "To choose a file, install the program zenity. You can also use seabattle-cli export "
            "and import, or drop a file on this window.");
        stage_.report(failure_);
    } catch (const std::runtime_error& error) {
        failure_.detail = printable(error.what());
        stage_.report(failure_);
    }
    task_.reset();
    failure_ = {};
}

}  // namespace seabattle::sdl
