// Telling text from other bytes.
#pragma once

#include <algorithm>
#include <bit>
#include <string_view>

namespace steading {

constexpr bool isUtf8(std::string_view text)
{
    int toFollow = 0;
    for (const char letter : text) {
        const int leadingOnes = std::countl_one(static_cast<unsigned char>(letter));
        if ((leadingOnes == 1) != (toFollow > 0) || leadingOnes > 4)
            return false;
        toFollow = leadingOnes == 1 ? toFollow - 1 : std::max(leadingOnes - 1, 0);
    }
    return toFollow == 0;
}

constexpr bool isControlCharacter(char letter)
{
    return static_cast<unsigned char>(letter) < ' ' || letter == '\x7F';
}

} // namespace steading
