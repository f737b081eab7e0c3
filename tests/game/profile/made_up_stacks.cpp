#include "tests/game/profile/made_up_stacks.h"

#include <algorithm>
#include <sstream>

namespace steading::profile {
namespace {

template <class Row>
std::size_t indexIn(std::vector<Row>& rows, const Row& row)
{
    const auto index = static_cast<std::size_t>(std::ranges::find(rows, row) - rows.begin());
    if (index == rows.size())
        rows.push_back(row);
    return index;
}

} // namespace

Stacks madeUpStacks(std::initializer_list<std::string> lines)
{
    Stacks stacks;
    for (const std::string& line : lines) {
        std::istringstream words(line);
        CallStack stack{.firstFrame = static_cast<std::uint32_t>(stacks.frames.size()), .samples = 1};
        std::string word;
        words >> stack.weight >> word;
        for (std::istringstream zones(word); std::getline(zones, word, '/') && word != "-";)
            stack.zone =
                static_cast<std::int32_t>(indexIn(stacks.zones, {word, "game/" + word + ".cpp", 1, stack.zone}));
        for (; words >> word; ++stack.frameCount) {
            const std::size_t colon = word.find(':');
            const std::string name = word.substr(0, colon);
            const bool ours = colon != std::string::npos;
            const std::size_t function =
                indexIn(stacks.functions, {name, ours ? "game/" + name + ".cpp" : "<libc.so.6>"});
            stacks.frames.push_back(
                {static_cast<std::uint32_t>(function), ours ? std::stoi(word.substr(colon + 1)) : 0});
        }
        stacks.stacks.push_back(stack);
    }
    return stacks;
}

} // namespace steading::profile
