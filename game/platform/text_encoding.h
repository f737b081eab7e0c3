// Turning bytes into text, however an editor has saved it. Nothing here depends on the locale.
#pragma once

#include "game/base/result.h"

#include <string>
#include <string_view>

namespace steading {

/// UTF-8 with "\n" line ends, from UTF-8 or marked UTF-16 with any line ends and perhaps a byte-order mark.
/// UTF-8 is not validated: its parser can name the line at fault, and can pass over a bad byte in a comment.
Result<std::string> decodeText(std::string_view bytes);

bool isUtf8(std::string_view bytes);

} // namespace steading
