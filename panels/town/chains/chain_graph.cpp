#include "panels/town/chains/chain_graph.h"

#include <algorithm>

namespace steading {
namespace {

using protocol::ChainsReport;
using protocol::ChainStep;
using StepGoods = std::vector<GoodKind> ChainStep::*;

FlowKey outputKey(BuildingKind kind, GoodKind good)
{
    return {good, kind, kind ? FlowType::Made : FlowType::HomeMade};
}

FlowKey inputKey(BuildingKind kind, GoodKind good)
{
    return {good, kind, kind ? FlowType::Input : FlowType::HomeInput};
}

bool isAtAnEnd(FlowType type)
{
    using enum FlowType;
    return type != Made && type != HomeMade && type != Input && type != HomeInput;
}

class GraphMaker {
public:
    GraphMaker(const ChainsReport& report, Ways ways) : m_report(report), m_ways(ways) {}

    ChainGraph around(GoodKind focus) &&
    {
        const protocol::Bottleneck* fault = bottleneckOf(m_report, focus);
        m_fault = fault != nullptr ? *fault : protocol::Bottleneck{};
        addSources(focus);
        for (const ChainStep* step : stepsWith(focus, &ChainStep::inputs)) {
            addInput(*step, focus);
            for (const GoodKind product : step->outputs) {
                addOutput(*step, product);
            }
        }
        addEnds(focus, false);
        for (const GoodKind good : m_fault.trail) {
            addRivalUses(good);
        }
        return std::move(m_graph);
    }

    ChainGraph whole() &&
    {
        for (const ChainStep& step : m_report.steps) {
            if (m_ways == Ways::All || isInUse(step) || (!step.inputs.empty() && isIdle(step.kind))) {
                std::ranges::for_each(step.inputs, [&](GoodKind good) { addInput(step, good); });
                std::ranges::for_each(step.outputs, [&](GoodKind good) { addOutput(step, good); });
            }
        }
        return std::move(m_graph);
    }

private:
    [[nodiscard]] bool isBuilt(BuildingKind kind) const
    {
        return kind && m_report.workplaces.at(kind.index()).workplaces > 0;
    }

    [[nodiscard]] bool isInUse(const ChainStep& step) const
    {
        const auto isTaken = [&](GoodKind good) { return yearlyFlow(m_report, inputKey(step.kind, good)) > 0; };
        const auto isMade = [&](GoodKind good) { return yearlyFlow(m_report, outputKey(step.kind, good)) > 0; };
        return std::ranges::all_of(step.inputs, isTaken) &&
               (step.outputs.empty() || std::ranges::any_of(step.outputs, isMade));
    }

    /// Built, and making nothing.
    [[nodiscard]] bool isIdle(BuildingKind kind) const
    {
        return isBuilt(kind) && std::ranges::none_of(m_report.flows, [&](const protocol::FlowRow& flow) {
                   return flow.key.kind == kind;
               });
    }

    /// Whether the way to the bottleneck runs through it.
    [[nodiscard]] bool isOnTrail(const ChainStep& step) const
    {
        const std::vector<GoodKind>& trail = m_fault.trail;
        for (std::size_t index = 0; index < trail.size(); ++index) {
            const bool last = index + 1 == trail.size();
            if (std::ranges::count(step.outputs, trail[index]) > 0 &&
                (last ? m_fault.kind && step.kind == m_fault.kind &&
                            (isInUse(step) || !makesAny(step.kind, trail[index]))
                      : isBuilt(step.kind) && std::ranges::count(step.inputs, trail[index + 1]) > 0)) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool makesAny(BuildingKind kind, GoodKind good) const
    {
        return yearlyFlow(m_report, outputKey(kind, good)) > 0;
    }

    /// Those in use; failing that, those that the town has a workplace for; failing that, all, unless the good is used
    /// in other ways.
    [[nodiscard]] std::vector<const ChainStep*> stepsWith(GoodKind good, StepGoods side) const
    {
        std::vector<const ChainStep*> all;
        std::vector<const ChainStep*> built;
        std::vector<const ChainStep*> inUse;
        for (const ChainStep& step : m_report.steps) {
            if (std::ranges::count(step.*side, good) == 0) {
                continue;
            }
            all.push_back(&step);
            if (isBuilt(step.kind)) {
                built.push_back(&step);
            }
            if (isInUse(step) || isOnTrail(step) || (side == &ChainStep::inputs && isIdle(step.kind))) {
                inUse.push_back(&step);
            }
        }
        if (m_ways == Ways::All) {
            return all;
        }
        const bool hasOtherUse = side == &ChainStep::inputs && totalsOf(m_report.flows, good).out > 0;
        return !inUse.empty() ? inUse : !built.empty() || hasOtherUse ? built : all;
    }

    std::size_t indexOfNode(const ChainNode& node)
    {
        if (std::ranges::count(m_graph.nodes, node) == 0) {
            m_graph.nodes.push_back(node);
        }
        return static_cast<std::size_t>(std::ranges::find(m_graph.nodes, node) - m_graph.nodes.begin());
    }

    void addArrow(const ChainNode& from, const ChainNode& to, FlowKey flow)
    {
        if (std::ranges::count(m_graph.flows, flow) == 0) {
            m_graph.edges.push_back({indexOfNode(from), indexOfNode(to)});
            m_graph.flows.push_back(flow);
        }
    }

    void addInput(const ChainStep& step, GoodKind good)
    {
        addArrow(ChainNode::of(good), ChainNode::of(step.kind), inputKey(step.kind, good));
    }

    void addOutput(const ChainStep& step, GoodKind good)
    {
        addArrow(ChainNode::of(step.kind), ChainNode::of(good), outputKey(step.kind, good));
    }

    /// Those of less than a twentieth are left to the good's tooltip.
    void addEnds(GoodKind good, bool sources)
    {
        const InAndOut totals = totalsOf(m_report.flows, good);
        for (const auto& [key, amount] : m_report.flows) {
            if (key.good == good && isAtAnEnd(key.type) && isSource(key.type) == sources &&
                amount * 20 >= (sources ? totals.in : totals.out)) {
                const ChainNode end{ChainNode::Type::End, key};
                addArrow(sources ? end : ChainNode::of(good), sources ? ChainNode::of(good) : end, key);
            }
        }
    }

    /// Where else much of a good goes, since that may be why it is short.
    void addRivalUses(GoodKind good)
    {
        const std::int64_t used = totalsOf(m_report.flows, good).out;
        for (const auto& [key, amount] : m_report.flows) {
            if (key.good == good && !isSource(key.type) && amount * 5 >= used) {
                addArrow(ChainNode::of(good),
                         isAtAnEnd(key.type) ? ChainNode{ChainNode::Type::End, key} : ChainNode::of(key.kind), key);
            }
        }
    }

    void addSources(GoodKind good)
    {
        if (std::ranges::count(m_followed, good) > 0) {
            return;
        }
        m_followed.push_back(good);
        indexOfNode(ChainNode::of(good));
        for (const ChainStep* step : stepsWith(good, &ChainStep::outputs)) {
            addOutput(*step, good);
            for (const GoodKind input : step->inputs) {
                addInput(*step, input);
                addSources(input);
            }
        }
        addEnds(good, true);
    }

    const ChainsReport& m_report;
    Ways m_ways;
    protocol::Bottleneck m_fault;
    std::vector<GoodKind> m_followed;
    ChainGraph m_graph;
};

} // namespace

ChainGraph chainGraphOf(const ChainsReport& report, GoodKind focus, Ways ways)
{
    return focus ? GraphMaker(report, ways).around(focus) : GraphMaker(report, ways).whole();
}

std::int64_t yearlyFlow(const ChainsReport& report, FlowKey key)
{
    const auto found = std::ranges::lower_bound(report.flows, key, {}, &protocol::FlowRow::key);
    return found != report.flows.end() && found->key == key ? found->amount : 0;
}

InAndOut totalsOf(std::span<const protocol::FlowRow> flows, GoodKind good)
{
    InAndOut totals;
    for (const auto& [key, amount] : flows) {
        (isSource(key.type) ? totals.in : totals.out) += key.good == good ? amount : 0;
    }
    return totals;
}

const protocol::Bottleneck* bottleneckOf(const ChainsReport& report, GoodKind good)
{
    if (good.index() >= report.goods.size()) {
        return nullptr;
    }
    const std::optional<protocol::Bottleneck>& found = report.goods[good.index()].bottleneck;
    return found ? &*found : nullptr;
}

} // namespace steading
