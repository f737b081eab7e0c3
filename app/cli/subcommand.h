// What every subcommand is made of. Each has a function `addNameCommand(CLI::App& app, Action& action)`, called from
// command_line.cpp, that declares its options and sets `action` in its callback.
#pragma once

#include "game/base/result.h"
#include "game/play/options.h"

#include <functional>
#include <memory>

namespace CLI { // NOLINT(readability-identifier-naming): the library's name
class App;
}

namespace steading::cli {

using play::ExitStatus;
using play::Stop;

/// Runs once all arguments have been read.
using Action = std::function<ExitStatus()>;

/// Declares a start and the options under it, --json among them. The values are filled in by parsing.
std::shared_ptr<play::PlayOptions> addPlayOptions(CLI::App& command);

bool namesAStart(const play::PlayOptions& options);

inline Stop badInput(const Error& error)
{
    return {ExitStatus::BadInput, error};
}

inline Result<void, Stop> asBadInput(const Result<>& result)
{
    return result ? Result<void, Stop>() : badInput(result.error());
}

/// Prints "steading: MESSAGE" to standard error, and gives the status.
ExitStatus fail(const Stop& stop);

} // namespace steading::cli
