#include "game/stacks/allocation_report.h"

#include "game/stacks/stack_namer.h"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <string_view>

namespace steading::stacks {
namespace {

bool allocatesForOthers(const profile::Function& function)
{
    constexpr std::array<std::string_view, 4> prefixes{"std::", "__", "operator new", "fmt::"};
    return function.file.starts_with("<libstdc++") ||
           std::ranges::any_of(prefixes, [&](std::string_view prefix) { return function.name.starts_with(prefix); });
}

AllocationSite allocationSiteOf(const profile::Stacks& stacks, const profile::CallStack& stack)
{
    for (const profile::StackFrame& frame : std::views::reverse(stacks.framesOf(stack))) {
        if (const profile::Function& function = stacks.functions[frame.function]; !allocatesForOthers(function))
            return {function, frame.line};
    }
    return {{"?"}};
}

} // namespace

AllocationReport::AllocationReport(std::span<const AllocatingStack> sampled)
{
    StackNamer namer;
    for (const AllocatingStack& stack : sampled) {
        const std::size_t index = namer.add(stack.addresses, 0, static_cast<std::int32_t>(stack.samples));
        m_ofStack.resize(namer.stacks().stacks.size());
        m_ofStack[index].figures += stack.figures;
    }
    m_stacks = namer.stacks();

    std::map<AllocationSite, std::size_t> rowOfSite;
    for (std::size_t index = 0; index < m_ofStack.size(); ++index) {
        const auto [known, isNew] =
            rowOfSite.try_emplace(allocationSiteOf(m_stacks, m_stacks.stacks[index]), m_rows.size());
        if (isNew)
            m_rows.push_back({known->first});
        m_ofStack[index].row = known->second;
        m_rows[known->second].figures += m_ofStack[index].figures;
    }
}

AllocationFigures AllocationReport::total() const
{
    AllocationFigures sum;
    for (const Row& row : m_rows)
        sum += row.figures;
    return sum;
}

profile::Stacks AllocationReport::stacksBy(double AllocationFigures::* weight, std::optional<std::size_t> row) const
{
    profile::Stacks weighed = m_stacks;
    for (std::size_t index = 0; index < m_ofStack.size(); ++index) {
        const StackFigures& stack = m_ofStack[index];
        weighed.stacks[index].weight = row.value_or(stack.row) == stack.row ? stack.figures.*weight : 0;
    }
    std::erase_if(weighed.stacks, [](const profile::CallStack& stack) { return stack.weight <= 0; });
    return weighed;
}

} // namespace steading::stacks
