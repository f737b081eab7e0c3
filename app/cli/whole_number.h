// An option that takes a whole number in decimal. CLI11's own would read 010 as eight, and wrap -1.
#pragma once

#include <CLI/CLI.hpp>

#include <charconv>

namespace steading::cli {

inline CLI::Option* addWholeNumber(CLI::App& command, const std::string& name, std::uint64_t least, std::uint64_t most,
                                   const std::string& about, const std::function<void(std::uint64_t)>& take)
{
    const auto read = [=](const std::string& word) {
        std::uint64_t number = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
        if (error != std::errc() || end != word.data() + word.size() || number < least || number > most)
            throw CLI::ValidationError(name, "'" + word + "' is not a whole number from " + std::to_string(least) +
                                                 " to " + std::to_string(most));
        take(number);
    };
    return command.add_option_function<std::string>(name, read, about)->type_name("N");
}

} // namespace steading::cli
