#include "ui/friends/qr_code.hpp"

#include <qrcodegen/qrcodegen.hpp>

namespace seabattle::ui {

QrCode::QrCode(const std::string& text) {
    constexpr int kQuietZone = 4;
    const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
    const auto share = [&](int modules) {
        return static_cast<float>(modules) / static_cast<float>(code.getSize() + 2 * kQuietZone);
    };
    for (int row = 0; row < code.getSize(); ++row) {
        for (int start = 0, end = 0; start < code.getSize(); start = ++end) {
            // Past its edge the code reads as light.
            while (code.getModule(end, row)) {
                ++end;
            }
            if (end > start) {
                runs_.push_back({share(kQuietZone + start), share(kQuietZone + row),
                                 share(end - start), share(1)});
            }
        }
    }
}

void QrCode::draw(Frame& frame, const Box& box) const {
    frame.add(Fill{box, frame.paper.palette.dark ? Colour::ink : Colour::card});
    for (const Box& run : runs_) {
        frame.add(Fill{{box.x + run.x * box.w, box.y + run.y * box.h, run.w * box.w, run.h * box.h},
                       Colour::shadow});
    }
    frame.outline(box);
}

}  // namespace seabattle::ui
