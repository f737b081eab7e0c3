#include "panels/town/chains/chain_picture.h"

#include "panels/theme/icons.h"
#include "panels/town/chains/bottleneck_words.h"
#include "panels/words/text.h"
#include "panels/words/work_words.h"

#include <QCoreApplication>
#include <QFontMetricsF>

#include <algorithm>
#include <cmath>

namespace steading {
namespace {

using protocol::Catalogue;
using protocol::ChainsReport;

struct ChainWords {
    Q_DECLARE_TR_FUNCTIONS(ChainWords)
};

std::string_view iconOfEnd(FlowType type)
{
    using enum FlowType;
    for (const auto& [each, name] : {std::pair(Cleared, "axe"), std::pair(Brought, "boat"), std::pair(Eaten, "food"),
                                     std::pair(Burnt, "flame"), std::pair(Worn, "person"), std::pair(Household, "home"),
                                     std::pair(Built, "hammer"), std::pair(Sold, "scales"), std::pair(Lost, "trash")}) {
        if (each == type) {
            return name;
        }
    }
    return "crate";
}

NodePicture workplacePicture(const ChainNode& node, const ChainsReport& report, const Catalogue& catalogue)
{
    const BuildingKind kind = node.key.kind;
    if (!kind) {
        return {node, {}, theme::icon("home"), flowText({.type = FlowType::HomeMade}, catalogue)};
    }
    const protocol::WorkplaceRow& row = report.workplaces.at(kind.index());
    return {.node = node,
            .icon = theme::buildingIcon(catalogue[kind].key),
            .name = nameText(catalogue[kind].name),
            .figure = row.workplaces == 0 ? ChainWords::tr("none built")
                                          : ChainWords::tr("%1% at work").arg(percentOn(row.lately, TimeUse::Working)),
            .count = row.workplaces > 1 ? ChainWords::tr("×%1").arg(row.workplaces) : QString(),
            .absent = row.workplaces == 0};
}

NodePicture nodePicture(const ChainNode& node, const ChainsReport& report, const Catalogue& catalogue)
{
    if (node.type == ChainNode::Type::Workplace) {
        return workplacePicture(node, report, catalogue);
    }
    if (node.type == ChainNode::Type::End) {
        return {node, {}, theme::icon(iconOfEnd(node.key.type), theme::Role::Muted), flowText(node.key, catalogue)};
    }
    const GoodKind good = node.key.good;
    const std::int64_t held = report.goods.at(good.index()).held;
    return {.node = node,
            .icon = theme::goodIcon(catalogue[good].key),
            .name = nameText(catalogue[good].name),
            .figure = ChainWords::tr("%1 held").arg(countText(held)),
            .absent = held == 0 && totalsOf(report.flows, good).in == 0};
}

/// In steps, so that the map keeps still as its figures change.
double widthOf(const NodePicture& node)
{
    constexpr double step = 6;
    const double padding = node.node.type == ChainNode::Type::Good ? 9 : 5;
    const QFontMetricsF figures(chainFigureFont());
    if (node.node.type == ChainNode::Type::End) {
        return figures.horizontalAdvance(node.name) + padding;
    }
    const QString usual = node.node.type == ChainNode::Type::Good ? ChainWords::tr("%1 held").arg(countText(8888))
                                                                  : ChainWords::tr("%1% at work").arg(88);
    const double text =
        std::max({QFontMetricsF(chainNameFont()).horizontalAdvance(node.name), figures.horizontalAdvance(usual),
                  figures.horizontalAdvance(node.figure), figures.horizontalAdvance(node.mark) + figures.height()});
    return std::ceil((chainIconRoom + text + padding) / step) * step;
}

QPainterPath curveThrough(const QPolygonF& points)
{
    QPainterPath path(points.front());
    for (qsizetype index = 1; index < points.size(); ++index) {
        const QPointF from = points[index - 1];
        const QPointF to = points[index];
        const double middle = (from.y() + to.y()) / 2;
        path.cubicTo({from.x(), middle}, {to.x(), middle}, to);
    }
    return path;
}

/// The first place that covers nothing else, going from the end at which fewer arrows meet, so that it is plain
/// which one the figure belongs to.
QRectF placeLabel(const ArrowPicture& arrow, const ChainPicture& picture, bool fromTheTip)
{
    constexpr double firstStep = 20;
    constexpr double step = 9;
    const QFontMetricsF metrics(chainFigureFont());
    QRectF box(0, 0, metrics.horizontalAdvance(countText(arrow.amount)) + 6, metrics.height() - 2);
    const auto covers = [&box](const QRectF& other) { return box.intersects(other); };
    const double length = arrow.path.length();
    for (int steps = 0; steps < 12 && firstStep + steps * step < length; ++steps) {
        const double along = firstStep + steps * step;
        box.moveCenter(arrow.path.pointAtPercent(arrow.path.percentAtLength(fromTheTip ? length - along : along - 4)));
        if (std::ranges::none_of(picture.arrows, covers, &ArrowPicture::label) &&
            std::ranges::none_of(picture.nodes, covers, &NodePicture::box)) {
            return box;
        }
    }
    box.moveCenter(arrow.path.pointAtPercent(0.45));
    return box;
}

bool isHeldBack(FlowKey flow, const protocol::Bottleneck* fault, const ChainGraph& graph)
{
    if (fault == nullptr || fault->harm == protocol::Harm::None || !flow.kind) {
        return false;
    }
    const auto place = std::ranges::find(fault->trail, flow.good);
    const auto isShown = [&](GoodKind good, FlowType type) {
        return std::ranges::count(graph.flows, FlowKey{good, flow.kind, type}) > 0;
    };
    if (place == fault->trail.end()) {
        return false;
    }
    if (flow.type == FlowType::Input) {
        return place != fault->trail.begin() && isShown(*(place - 1), FlowType::Made);
    }
    return place + 1 == fault->trail.end() ? flow.kind == fault->kind : isShown(*(place + 1), FlowType::Input);
}

/// Its width goes by the worth of what flows, since a cartload of berries is less than one of tools.
void addArrows(ChainPicture& picture, const ChainGraph& graph, const LayeredLayout& layout, const ChainsReport& report,
               GoodKind focus)
{
    constexpr double widest = 5;
    const auto worthOf = [&](FlowKey flow) {
        return static_cast<double>(yearlyFlow(report, flow)) * std::max(report.goods.at(flow.good.index()).value, 1);
    };
    double most = 1;
    for (const FlowKey flow : graph.flows) {
        most = std::max(most, worthOf(flow));
    }
    for (std::size_t index = 0; index < graph.flows.size(); ++index) {
        const FlowKey flow = graph.flows[index];
        ArrowPicture arrow{.flow = flow,
                           .path = curveThrough(layout.edges[index]),
                           .amount = yearlyFlow(report, flow),
                           .width = 1 + (widest - 1) * std::sqrt(worthOf(flow) / most),
                           .heldBack = isHeldBack(flow, bottleneckOf(report, focus), graph)};
        if (arrow.amount > 0 || arrow.heldBack) {
            const auto [from, to] = graph.edges[index];
            arrow.label = placeLabel(arrow, picture,
                                     std::ranges::count(graph.edges, to, &GraphEdge::to) <=
                                         std::ranges::count(graph.edges, from, &GraphEdge::from));
        }
        picture.arrows.push_back(arrow);
    }
}

void markBottleneck(ChainPicture& picture, const protocol::Bottleneck* fault)
{
    if (fault == nullptr) {
        return;
    }
    auto node = std::ranges::find(picture.nodes, nodeOf(*fault), &NodePicture::node);
    if (node == picture.nodes.end()) {
        node = std::ranges::find(picture.nodes, ChainNode::of(fault->trail.back()), &NodePicture::node);
    }
    if (node != picture.nodes.end() && node->mark.isEmpty()) {
        node->mark = bottleneckLabel(*fault);
        node->markTone = toneOf(*fault);
    }
}

} // namespace

ChainPicture pictureOfChains(const ChainsReport& report, const Catalogue& catalogue, GoodKind focus, Ways ways,
                             double roomyHeight)
{
    const ChainGraph graph = chainGraphOf(report, focus, ways);
    ChainPicture picture;
    for (const ChainNode& node : graph.nodes) {
        picture.nodes.push_back(nodePicture(node, report, catalogue));
        picture.nodes.back().focused = node == ChainNode::of(focus);
    }
    for (const GoodKind good : focus ? std::vector{focus} : report.heldBack) {
        markBottleneck(picture, bottleneckOf(report, good));
    }
    std::vector<double> widths(picture.nodes.size());
    std::ranges::transform(picture.nodes, widths.begin(), widthOf);
    const double height = QFontMetricsF(chainNameFont()).height() + QFontMetricsF(chainFigureFont()).height() + 4;
    const LayeredLayout layout = layOutInRows(widths, graph.edges,
                                              {.rowHeight = height,
                                               .leastBetweenRows = focus ? height - 2 : 4 * height,
                                               .betweenNodes = 7,
                                               .roomyHeight = roomyHeight});
    for (std::size_t index = 0; index < picture.nodes.size(); ++index) {
        picture.nodes[index].box = layout.nodes[index];
    }
    picture.bounds = layout.bounds;
    addArrows(picture, graph, layout, report, focus);
    return picture;
}

ChainNode nodeOf(const protocol::Bottleneck& fault)
{
    const bool unmade = fault.cause == protocol::Constraint::NoMaker || !fault.kind;
    return unmade ? ChainNode::of(fault.trail.back()) : ChainNode::of(fault.kind);
}

QFont chainNameFont()
{
    return theme::font(theme::normalText - 1, QFont::Medium);
}

QFont chainFigureFont()
{
    return theme::numberFont(theme::smallText);
}

} // namespace steading
