#include "game/profile/stacks/function_costs.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <tuple>

namespace steading::profile {
namespace {

/// Adds up stacks by a key, counting each stack once for a key however often it is met there.
template <class Key>
class StackSums {
public:
    struct Sum {
        double self = 0;
        double total = 0;
        const CallStack* last = nullptr;
    };

    void add(const Key& key, const CallStack& stack, bool innermost)
    {
        Sum& sum = m_sums[key];
        sum.self += innermost ? stack.weight : 0;
        sum.total += std::exchange(sum.last, &stack) != &stack ? stack.weight : 0;
    }

    [[nodiscard]] const std::map<Key, Sum>& all() const { return m_sums; }

private:
    std::map<Key, Sum> m_sums;
};

class FunctionSums {
public:
    void add(StackFrame frame, const CallStack& stack, bool innermost)
    {
        m_functions.add(frame.function, stack, innermost);
        m_lines.add(frame, stack, innermost);
    }

    [[nodiscard]] std::vector<FunctionCost> costs() const
    {
        std::vector<FunctionCost> costs;
        for (const auto& [function, sum] : m_functions.all()) {
            const auto costliest = std::ranges::max_element(
                m_lines.all().lower_bound({function, INT32_MIN}), m_lines.all().upper_bound({function, INT32_MAX}), {},
                [](const auto& line) { return std::tuple(line.first.line > 0, line.second.total); });
            costs.push_back({function, sum.self, sum.total, costliest->first.line});
        }
        return costs;
    }

private:
    StackSums<std::uint32_t> m_functions;
    StackSums<StackFrame> m_lines;
};

/// `neighbour` gives the frame to list for a call from one frame to the next, if that call is wanted.
template <class Neighbour>
std::vector<FunctionCost> sumCalls(const Stacks& stacks, const Neighbour& neighbour)
{
    FunctionSums sums;
    for (const CallStack& stack : stacks.stacks) {
        const std::span<const StackFrame> frames = stacks.framesOf(stack);
        for (std::size_t callee = 1; callee < frames.size(); ++callee) {
            if (const std::optional<StackFrame> listed = neighbour(frames[callee - 1], frames[callee])) {
                sums.add(*listed, stack, callee + 1 == frames.size());
            }
        }
    }
    std::vector<FunctionCost> costs = sums.costs();
    std::ranges::stable_sort(costs, std::greater(), &FunctionCost::total);
    return costs;
}

} // namespace

std::vector<FunctionCost> functionCosts(const Stacks& stacks)
{
    FunctionSums sums;
    for (const CallStack& stack : stacks.stacks) {
        for (const StackFrame& frame : stacks.framesOf(stack)) {
            sums.add(frame, stack, &frame == &stacks.framesOf(stack).back());
        }
    }
    std::vector<FunctionCost> costs = sums.costs();
    std::ranges::stable_sort(costs, std::greater(),
                             [](const FunctionCost& cost) { return std::tuple(cost.self, cost.total); });
    return costs;
}

std::vector<FunctionCost> callersOf(const Stacks& stacks, std::uint32_t function)
{
    return sumCalls(stacks, [&](StackFrame caller, StackFrame callee) {
        return callee.function == function ? std::optional(caller) : std::nullopt;
    });
}

std::vector<FunctionCost> calleesOf(const Stacks& stacks, std::uint32_t function)
{
    return sumCalls(stacks, [&](StackFrame caller, StackFrame callee) {
        return caller.function == function ? std::optional(StackFrame{callee.function, caller.line}) : std::nullopt;
    });
}

std::vector<LineCost> lineCosts(const Stacks& stacks, std::string_view file)
{
    StackSums<std::int32_t> sums;
    for (const CallStack& stack : stacks.stacks) {
        for (const StackFrame& frame : stacks.framesOf(stack)) {
            if (frame.line > 0 && stacks.functions[frame.function].file == file) {
                sums.add(frame.line, stack, &frame == &stacks.framesOf(stack).back());
            }
        }
    }
    std::vector<LineCost> costs;
    for (const auto& [line, sum] : sums.all()) {
        costs.push_back({line, sum.self, sum.total});
    }
    return costs;
}

std::optional<FunctionCost> costliestOwnFunction(const Stacks& stacks)
{
    FunctionSums sums;
    for (const CallStack& stack : stacks.stacks) {
        const auto inwardsOut = std::views::reverse(stacks.framesOf(stack));
        const auto ours = std::ranges::find_if(
            inwardsOut, [&](StackFrame frame) { return stacks.functions[frame.function].isOurs(); });
        if (ours != inwardsOut.end()) {
            sums.add(*ours, stack, true);
        }
    }
    const std::vector<FunctionCost> costs = sums.costs();
    return costs.empty() ? std::nullopt : std::optional(std::ranges::max(costs, {}, &FunctionCost::self));
}

} // namespace steading::profile
