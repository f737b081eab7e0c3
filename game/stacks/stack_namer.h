// Turns stacks of addresses into functions, files and lines.
#pragma once

#include "game/platform/stacks/return_addresses.h"
#include "game/profile/stacks/stacks.h"

#include <map>

namespace steading::stacks {

/// What was inlined from a library or from game/base is left out, so that its cost falls to the line that uses it.
/// Naming takes long the first time in a process, so it is no work for the GUI thread.
class StackNamer {
public:
    /// `addresses` are innermost first, as they are captured. `zones` are the numbers of the open zones' sites,
    /// outermost first. Stacks that come out alike are merged. Gives its place among the stacks.
    std::size_t add(std::span<const CodeAddress> addresses, double weight, std::int32_t samples = 1,
                    std::span<const std::uint16_t> zones = {});

    [[nodiscard]] const profile::Stacks& stacks() const { return m_stacks; }

private:
    const std::vector<profile::StackFrame>& framesAt(CodeAddress address);
    std::uint32_t indexOf(profile::Function function);
    std::int32_t indexOfZone(std::span<const std::uint16_t> sites);

    profile::Stacks m_stacks;
    std::map<CodeAddress, std::vector<profile::StackFrame>> m_frames;
    std::map<profile::Function, std::uint32_t> m_functions;
    std::map<std::pair<std::int32_t, std::uint16_t>, std::int32_t> m_zones; ///< By parent and site.
    std::map<std::pair<std::int32_t, std::vector<profile::StackFrame>>, std::size_t> m_merged;
};

} // namespace steading::stacks
