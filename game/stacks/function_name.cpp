#include "game/stacks/function_name.h"

#include <algorithm>

namespace steading::stacks {
namespace {

void eraseAll(std::string& text, std::string_view part)
{
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at))
        text.erase(at, part.size());
}

/// The length of the operator's name at the start of a text, whose brackets are not those of a list. 0 if there is
/// none.
std::size_t operatorLength(std::string_view text)
{
    constexpr std::string_view word = "operator";
    if (!text.starts_with(word))
        return 0;
    for (const std::string_view name : {"()", "[]", " new", " delete"})
        if (text.substr(word.size()).starts_with(name))
            return word.size() + name.size();
    return std::min(text.find_first_not_of("<>=!+-*/%&|^~", word.size()), text.size());
}

} // namespace

std::string shortFunctionName(std::string_view demangled)
{
    std::string name;
    int depth = 0;
    bool afterParameters = false;
    for (std::size_t at = 0; at < demangled.size(); ++at) {
        const std::string_view rest = demangled.substr(at);
        const char letter = rest.front();
        if (const std::size_t length = operatorLength(rest); length > 0) {
            name += depth == 0 ? rest.substr(0, length) : "";
            at += length - 1;
        } else if (std::string_view("<([{").find(letter) != std::string_view::npos) {
            name += depth == 0 && rest.starts_with("{lambda") ? "lambda" : "";
            afterParameters = afterParameters || (depth == 0 && letter == '(' && !name.empty() && name.back() != ':');
            ++depth;
        } else if (std::string_view(">)]}").find(letter) != std::string_view::npos) {
            depth = std::max(depth - 1, 0);
        } else if (depth == 0 && letter == ' ') {
            // What follows the parameters is a qualifier, and what comes before the name is its type.
            if (afterParameters)
                at += std::min(rest.find_first_of(":[", 1), rest.size()) - 1;
            else if (!name.ends_with('<'))
                name.clear();
        } else if (depth == 0) {
            name += letter;
        }
    }
    // An anonymous namespace has left its colons behind.
    for (std::size_t at = name.find("::::"); at != std::string::npos; at = name.find("::::"))
        name.erase(at, 2);
    for (const std::string_view part : {"steading::", "__cxx11::"})
        eraseAll(name, part);
    if (name.ends_with("lambda::operator()"))
        name.resize(name.rfind("::"));
    return name.starts_with("::") ? name.substr(2) : name;
}

} // namespace steading::stacks
