#include "game/profile/machine.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <thread>

namespace steading::profile {
namespace {

#ifdef __clang__
constexpr std::string_view compiler = "clang " __clang_version__;
#else
constexpr std::string_view compiler = "g++ " __VERSION__;
#endif

#ifdef __OPTIMIZE__
constexpr std::string_view optimisation = "optimised";
#else
constexpr std::string_view optimisation = "not optimised";
#endif

/// The value of the first "key: value" line with that key, in one of the kernel's status files.
std::string kernelValue(const char* path, std::string_view key)
{
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        const std::size_t colon = line.find(':');
        if (line.starts_with(key) && colon != std::string::npos) {
            return line.substr(std::min(line.find_first_not_of(" \t", colon + 1), line.size()));
        }
    }
    return {};
}

} // namespace

Machine thisMachine()
{
    const std::string model = kernelValue("/proc/cpuinfo", "model name");
    return {
        fmt::format("{}, {}", compiler, optimisation),
        fmt::format("{}, {} threads", model.empty() ? "unknown processor" : model, std::thread::hardware_concurrency()),
        {}};
}

std::int64_t peakResidentBytes()
{
    return std::strtoll(kernelValue("/proc/self/status", "VmHWM").c_str(), nullptr, 10) * 1024;
}

} // namespace steading::profile
