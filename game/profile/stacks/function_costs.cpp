#include "game/profile/stacks/function_costs.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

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

std::vector<std::string> phasesOf(const Stacks& stacks)
{
    std::map<std::string, double> weights;
    for (const CallStack& stack : stacks.stacks) {
        weights[std::string(phaseOf(stacks, stack))] += stack.weight;
    }
    std::vector<std::string> phases;
    phases.reserve(weights.size());
    for (const auto& [phase, weight] : weights) {
        phases.push_back(phase);
    }
    std::ranges::stable_sort(phases, std::greater(), [&](const std::string& phase) { return weights.at(phase); });
    return phases;
}

std::optional<FunctionCost> likeliestCause(const Stacks& stacks)
{
    if (stacks.stacks.empty()) {
        return std::nullopt;
    }
    const Stacks phase = stacksInPhase(stacks, phasesOf(stacks).front());
    std::vector<double> depths(phase.functions.size());
    for (const CallStack& stack : phase.stacks) {
        // A function that is in the stack twice counts where it is innermost.
        std::map<std::uint32_t, std::uint32_t> innermost;
        for (std::uint32_t depth = 0; depth < stack.frameCount; ++depth) {
            innermost[phase.framesOf(stack)[depth].function] = depth;
        }
        for (const auto& [function, depth] : innermost) {
            depths[function] += stack.weight * depth;
        }
    }
    std::vector<FunctionCost> costs = functionCosts(phase);
    std::erase_if(
        costs, [&](const FunctionCost& cost) { return !phase.functions[cost.function].isOurs() || cost.total <= 0; });
    // Without zones the stacks may have no root in common, and then the greatest will do.
    const auto rank = [&, half = totalWeight(phase) / 2](const FunctionCost& cost) {
        return std::tuple(std::min(cost.total, half), depths[cost.function] / cost.total);
    };
    return costs.empty() ? std::nullopt : std::optional(std::ranges::max(costs, {}, rank));
}

} // namespace steading::profile
