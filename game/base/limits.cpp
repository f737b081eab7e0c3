#include "game/base/limits.h"

namespace steading::limits {

Result<> checkTomlNesting(std::string_view text, std::string_view fileName)
{
    std::size_t line = 1;
    std::size_t dots = 0;
    for (const char letter : text) {
        if (letter == '\n') {
            ++line;
            dots = 0;
        } else if (letter == '.' && ++dots > tomlDotsInALine) {
            return Error{"%1:%2: a line may hold at most %3 dots, so that keys cannot nest too deeply", fileName, line,
                         tomlDotsInALine};
        }
    }
    return {};
}

} // namespace steading::limits
