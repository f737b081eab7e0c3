// Arguments as they are written in a line that a shell, or Python's shlex.split, is to read.
#pragma once

#include <string>
#include <string_view>

namespace steading::play {

/// One argument, quoted if it needs to be.
std::string shellWord(std::string_view text);

/// Whether it is UTF-8 with no control character or other line break, for which the two readers share no escape.
bool fitsOnALine(std::string_view text);

/// Whether it fits on a line, and a shell would do nothing with it but part the words and take the quotes off.
bool isPlainShellLine(std::string_view line);

} // namespace steading::play
