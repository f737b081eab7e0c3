#include "game/stacks/stack_namer.h"

#include "game/platform/stacks/symbols.h"
#include "game/profile/sites.h"
#include "game/stacks/function_name.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <ranges>

namespace steading::stacks {
namespace {

std::string libraryOf(const CodePlace& place, CodeAddress address)
{
    const std::string module = place.inlined ? std::string() : moduleAt(address);
    return fmt::format("<{}>", module.empty() ? "generated code" : module);
}

std::string fileOf(const CodePlace& place, CodeAddress address)
{
    constexpr std::array ourFolders{"game/", "app/", "panels/", "tests/"};
    const std::string path = profile::sourcePath(std::filesystem::path(place.file).lexically_normal().string());
    const bool isOurs = std::ranges::any_of(ourFolders, [&](const char* folder) { return path.starts_with(folder); });
    return isOurs ? path : libraryOf(place, address);
}

} // namespace

std::size_t StackNamer::add(std::span<const CodeAddress> addresses, double weight, std::int32_t samples,
                            std::span<const std::uint16_t> zones)
{
    std::vector<profile::StackFrame> frames;
    for (const CodeAddress address : std::views::reverse(addresses)) {
        for (const profile::StackFrame frame : framesAt(address)) {
            // A library without symbols would otherwise be a tall pile of one name.
            const bool repeats = !frames.empty() && frames.back() == frame && frame.line == 0;
            if (!repeats)
                frames.push_back(frame);
        }
    }
    const std::int32_t zone = indexOfZone(zones);
    const auto [place, isNew] = m_merged.try_emplace({zone, frames}, m_stacks.stacks.size());
    if (isNew) {
        m_stacks.stacks.push_back(
            {static_cast<std::uint32_t>(m_stacks.frames.size()), static_cast<std::uint32_t>(frames.size()), zone});
        m_stacks.frames.insert(m_stacks.frames.end(), frames.begin(), frames.end());
    }
    m_stacks.stacks[place->second].samples += samples;
    m_stacks.stacks[place->second].weight += weight;
    return place->second;
}

const std::vector<profile::StackFrame>& StackNamer::framesAt(CodeAddress address)
{
    const auto [known, isNew] = m_frames.try_emplace(address);
    if (!isNew)
        return known->second;
    for (const CodePlace& place : placesAt(address)) {
        profile::Function function{shortFunctionName(place.function), fileOf(place, address)};
        const bool isPlumbing = !function.isOurs() || function.file.starts_with("game/base/");
        if ((place.inlined && isPlumbing) || function.name.starts_with("std::_Function_handler"))
            continue;
        // The line tables name a lambda that was inlined only by its operator.
        if (function.name == "operator()")
            function.name = fmt::format("lambda in {}", std::filesystem::path(function.file).filename().string());
        if (function.name.empty())
            function.name = function.file;
        const std::int32_t line = function.isOurs() ? place.line : 0;
        known->second.push_back({indexOf(std::move(function)), line});
    }
    return known->second;
}

std::uint32_t StackNamer::indexOf(profile::Function function)
{
    const auto [known, isNew] = m_functions.try_emplace(function, m_stacks.functions.size());
    if (isNew)
        m_stacks.functions.push_back(std::move(function));
    return known->second;
}

std::int32_t StackNamer::indexOfZone(std::span<const std::uint16_t> sites)
{
    std::int32_t zone = profile::noZone;
    for (const std::uint16_t number : sites) {
        const auto [known, isNew] = m_zones.try_emplace({zone, number}, m_stacks.zones.size());
        if (const profile::Site& site = profile::siteNumbered(number); isNew)
            m_stacks.zones.push_back({site.name, profile::sourcePath(site.file), site.line, zone});
        zone = known->second;
    }
    return zone;
}

} // namespace steading::stacks
