#include "os/encoding.hpp"

#include <iconv.h>

#include <bit>
#include <stdexcept>

namespace seabattle::os {

std::string to_utf8(std::string bytes, Encoding encoding) {
    const std::size_t unit = encoding == Encoding::windows_1251 ? 1 : 2;
    const std::string name = unit == 1                                ? "CP1251"
                             : encoding == Encoding::utf16_big_endian ? "UTF-16BE"
                                                                      : "UTF-16LE";
    std::string text(3 * bytes.size(), '\0');
    iconv_t converter = iconv_open("UTF-8", name.c_str());
    if (std::bit_cast<std::intptr_t>(converter) == -1) {
        throw std::runtime_error("this system cannot read " + name + "; save the file as UTF-8");
    }
    char* in = bytes.data();
    char* out = text.data();
    std::size_t left = bytes.size();
    for (std::size_t room = text.size();
         iconv(converter, &in, &left, &out, &room) == SIZE_MAX && left > unit; left -= unit) {
        in += unit;
    }
    iconv_close(converter);
    text.resize(static_cast<std::size_t>(out - text.data()));
    return text;
}

}  // namespace seabattle::os
