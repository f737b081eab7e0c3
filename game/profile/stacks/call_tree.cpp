#include "game/profile/stacks/call_tree.h"

#include <algorithm>
#include <map>
#include <utility>

namespace steading::profile {
namespace {

using PathStep = std::pair<CallNode::Kind, std::uint32_t>;

std::vector<PathStep> pathOf(const Stacks& stacks, const CallStack& stack, TreeShape shape)
{
    std::vector<PathStep> path;
    std::span<const StackFrame> frames = stacks.framesOf(stack);
    if (shape == TreeShape::BelowZones && stack.zone != noZone) {
        for (std::int32_t zone = stack.zone; zone != noZone;
             zone = stacks.zones[static_cast<std::size_t>(zone)].parent) {
            path.emplace_back(CallNode::Kind::Zone, zone);
        }
        std::ranges::reverse(path);
        frames = framesInZone(stacks, frames, stack.zone);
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
    for (const CallStack& stack : stacks.stacks) {
        std::size_t at = 0;
        const auto charge = [&] {
            nodes[at].node.weight += stack.weight;
            nodes[at].node.samples += stack.samples;
        };
        charge();
        for (const PathStep& step : pathOf(stacks, stack, shape)) {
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
