// Options whose values are checked as they are read. CLI11's own numbers would read 010 as eight, and wrap -1.
#pragma once

#include "game/base/numbers.h"
#include "game/base/time.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace steading::cli {

inline CLI::Option* addWholeNumber(CLI::App& command, const std::string& name, std::uint64_t least, std::uint64_t most,
                                   const std::string& about, const std::function<void(std::uint64_t)>& take)
{
    const auto read = [=](const std::string& word) {
        const auto number = numberFrom(word, least, most);
        if (!number)
            throw CLI::ValidationError(name,
                                       fmt::format("'{}' is not a whole number from {} to {}", word, least, most));
        take(*number);
    };
    return command.add_option_function<std::string>(name, read, about)->type_name("N");
}

inline void addFraction(CLI::App& command, const std::string& name, float least, float most, const std::string& about,
                        const std::function<void(float)>& take)
{
    const auto read = [=](const std::string& word) {
        const auto number = numberFrom(word, least, most);
        if (!number)
            throw CLI::ValidationError(name, fmt::format("'{}' is not a number from {} to {}", word, least, most));
        take(*number);
    };
    command.add_option_function<std::string>(name, read, about)->type_name("X");
}

/// `tick` must outlive the parsing.
inline void addTick(CLI::App& command, const std::string& name, std::optional<Tick>& tick, const std::string& about)
{
    addWholeNumber(command, name, 0, lastTick.value, about,
                   [&tick](std::uint64_t number) { tick = Tick::of(static_cast<Ticks>(number)); });
}

/// One of `words`, in any letter case.
inline void addChoice(CLI::App& command, const std::string& name, std::string& value, std::vector<std::string> words,
                      const std::string& about)
{
    command.add_option(name, value, about)->transform(CLI::IsMember(std::move(words), CLI::ignore_case));
}

inline void addJsonFlag(CLI::App& command, bool& json)
{
    command.add_flag("--json", json, "Prints one JSON object and nothing else");
}

} // namespace steading::cli
