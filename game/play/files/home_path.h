// Keeps the user's home folder, which tells their name, out of what they hand to others.
#pragma once

#include <string>

namespace steading::play {

/// With "~" in its place, also where it is spelt with its links followed.
std::string withoutHome(std::string text);

} // namespace steading::play
