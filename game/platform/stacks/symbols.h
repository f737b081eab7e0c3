// Names the code at an address, from the symbols and line tables of the program and its libraries.
#pragma once

#include "game/platform/stacks/return_addresses.h"

#include <string>
#include <vector>

namespace steading {

struct CodePlace {
    std::string function; ///< Demangled, and empty if the address has no symbol.
    std::string file;     ///< As the compiler was given it, and empty if there is no line table.
    int line = 0;
    bool inlined = false; ///< Into the place before it.
};

/// The function that holds an address, and then each that was inlined there, outermost first. There is always one.
/// The first call reads the tables, which takes a good part of a second. Any thread may call it.
std::vector<CodePlace> placesAt(CodeAddress address);

/// The name of the program's or library's file, without its folder. Empty for code that was made at run time.
std::string moduleAt(CodeAddress address);

} // namespace steading
