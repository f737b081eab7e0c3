#include "game/profile/stacks/call_tree.h"

#include <algorithm>
#include <map>
#include <utility>

namespace steading::profile {
namespace {

using PathStep = std::pair<CallNode::Kind, std::uint32_t>;

/// For each stack, how many of its frames lie above the one that opened its zone.
///
/// A zone that is named in a table, or in code without lines, is on no line of its stacks. Its opener is taken to be
/// the innermost function that all of them pass through, and one of ours if there is any.
std::vector<std::size_t> framesAboveZones(const Stacks& stacks)
{
    std::vector<std::size_t> above(stacks.stacks.size());
    std::map<std::int32_t, std::vector<std::size_t>> unplaced;
    for (std::size_t index = 0; index < above.size(); ++index) {
        const CallStack& stack = stacks.stacks[index];
        if (stack.zone != noZone && stack.frameCount > 0) {
            const std::span<const StackFrame> inZone = framesInZone(stacks, stacks.framesOf(stack), stack.zone);
            above[index] = stack.frameCount - inZone.size();
            if (stacks.functions[inZone[0].function].file != stacks.zones[static_cast<std::size_t>(stack.zone)].file) {
                unplaced[stack.zone].push_back(index);
            }
        }
    }
    for (const auto& [zone, indexes] : unplaced) {
        std::span<const StackFrame> common = stacks.framesOf(stacks.stacks[indexes.front()]);
        for (const std::size_t index : indexes) {
            const std::span<const StackFrame> frames = stacks.framesOf(stacks.stacks[index]);
            common = {common.begin(),
                      std::ranges::mismatch(common, frames, {}, &StackFrame::function, &StackFrame::function).in1};
        }
        const auto ours = std::find_if(common.rbegin(), common.rend(),
                                       [&](StackFrame frame) { return stacks.functions[frame.function].isOurs(); });
        const std::size_t through =
            ours == common.rend() ? common.size() : static_cast<std::size_t>(common.rend() - ours);
        for (const std::size_t index : indexes) {
            // Stacks that came by different ways through a library begin where each reaches our code.
            const std::span<const StackFrame> frames = stacks.framesOf(stacks.stacks[index]);
            const std::size_t shared = std::max<std::size_t>(through, 1) - 1;
            const auto first = std::ranges::find_if(
                frames.subspan(shared), [&](StackFrame frame) { return stacks.functions[frame.function].isOurs(); });
            above[index] = first == frames.end() ? shared : static_cast<std::size_t>(first - frames.begin());
        }
    }
    return above;
}

std::vector<PathStep> pathOf(const Stacks& stacks, const CallStack& stack, std::size_t framesAboveZone, TreeShape shape)
{
    std::vector<PathStep> path;
    std::span<const StackFrame> frames = stacks.framesOf(stack);
    if (shape == TreeShape::BelowZones && stack.zone != noZone) {
        for (std::int32_t zone = stack.zone; zone != noZone;
             zone = stacks.zones[static_cast<std::size_t>(zone)].parent) {
            path.emplace_back(CallNode::Kind::Zone, zone);
        }
        std::ranges::reverse(path);
        frames = frames.subspan(framesAboveZone);
    }
    for (const StackFrame frame : frames) {
        path.emplace_back(CallNode::Kind::Function, frame.function);
    }
    if (shape == TreeShape::BottomUp) {
        std::ranges::reverse(path);
    }
    return path;
}

struct GrowingNode {
    CallNode node;
    std::map<PathStep, std::size_t> children;
};

std::vector<GrowingNode> mergePaths(const Stacks& stacks, TreeShape shape)
{
    std::vector<GrowingNode> nodes(1);
    const std::vector<std::size_t> above = framesAboveZones(stacks);
    for (auto framesAboveZone = above.begin(); const CallStack& stack : stacks.stacks) {
        std::size_t at = 0;
        const auto charge = [&] {
            nodes[at].node.weight += stack.weight;
            nodes[at].node.samples += stack.samples;
        };
        charge();
        for (const PathStep& step : pathOf(stacks, stack, *framesAboveZone++, shape)) {
            const std::uint32_t depth = nodes[at].node.depth + 1;
            at = nodes[at].children.try_emplace(step, nodes.size()).first->second;
            if (at == nodes.size()) {
                nodes.push_back({{step.first, step.second, depth}});
            }
            charge();
        }
    }
    return nodes;
}

} // namespace

std::vector<CallNode> callTree(const Stacks& stacks, TreeShape shape)
{
    std::vector<GrowingNode> nodes = mergePaths(stacks, shape);
    std::vector<CallNode> tree;
    for (std::vector<std::size_t> waiting{0}; !waiting.empty();) {
        const GrowingNode& parent = nodes[waiting.back()];
        waiting.pop_back();
        tree.push_back(parent.node);
        std::vector<std::size_t> children;
        children.reserve(parent.children.size());
        for (const auto& [step, child] : parent.children) {
            children.push_back(child);
        }
        std::ranges::stable_sort(children, std::greater(), [&](std::size_t child) { return nodes[child].node.weight; });
        double start = parent.node.start;
        for (const std::size_t child : children) {
            nodes[child].node.start = std::exchange(start, start + nodes[child].node.weight);
        }
        waiting.insert(waiting.end(), children.rbegin(), children.rend());
    }
    return tree;
}

} // namespace steading::profile
