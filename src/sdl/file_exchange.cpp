#include "sdl/file_exchange.hpp"

#include <stdexcept>

#include "base/text.hpp"
#include "os/file_dialog.hpp"

namespace seabattle::sdl {

void FileExchange::choose(const std::optional<std::string>& name_to_save) {
    if (!dialog_) {
        saving_ = name_to_save.has_value();
        dialog_.emplace(os::one_step([name_to_save] { return os::choose_file(name_to_save); }),
                        os::Scheduling::thread);
    }
}

void FileExchange::poll() {
    const ui::Strings& strings = session_.strings();
    try {
        const std::optional<Choice> result = dialog_ ? dialog_->poll() : std::nullopt;
        if (!result) {
            return;
        }
        if (const Choice& file = *result) {
            stage_.handle(saving_ ? ui::Input{ui::PlaceChosen{*file}} : ui::FileOpened{*file});
        }
    } catch (const os::NoFileDialog&) {
        stage_.report(ui::Question{
            strings.tr("No dialog for files"),
            strings.tr(
                "To choose a file, install the program zenity. You can also use seabattle-cli "
                "export and import, or import a file by dropping it on this window.")});
    } catch (const std::runtime_error& error) {
        stage_.report(ui::Question{saving_ ? strings.tr("The file could not be saved")
                                           : strings.tr("The file could not be opened"),
                                   printable(error.what())});
    }
    dialog_.reset();
}

}  // namespace seabattle::sdl
