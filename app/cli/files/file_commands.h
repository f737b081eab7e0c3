// The subcommands that read saves and replays. Their options are declared in app/cli/command_line.cpp.
#pragma once

#include "app/cli/subcommand.h"

#include <vector>

namespace steading::cli {

struct VerifyOptions {
    std::vector<std::string> paths;
    unsigned jobs = 0; ///< 0 means every core.
    std::string shard; ///< "2/4", counted from 1.
    std::string junit;
    bool json = false;
};
ExitStatus verifyFiles(const VerifyOptions& options);

struct DiffOptions {
    std::string a;
    std::string b;
    std::size_t limit = 100;
    bool json = false;
};
ExitStatus diffFiles(const DiffOptions& options);

struct InspectOptions {
    std::string file;
    std::optional<Tick> at;
    std::string path;
    std::optional<int> depth;
    bool orders = false;
    bool history = false;
    bool figures = false;
    bool json = false;
};
ExitStatus inspectFile(const InspectOptions& options);

} // namespace steading::cli
