// Lays a directed graph out in rows, so that its edges run downwards and seldom cross. It knows nothing of the game.
#pragma once

#include <QPolygonF>
#include <QRectF>

#include <cstddef>
#include <span>
#include <vector>

namespace steading {

struct GraphEdge {
    std::size_t from = 0;
    std::size_t to = 0;

    bool operator==(const GraphEdge&) const = default;
};

struct LayoutSpacing {
    double rowHeight = 0;
    double leastBetweenRows = 0;
    double betweenNodes = 0;
    double roomyHeight = 0; ///< Rows move apart to fill this, by up to as much again.
};

struct LayeredLayout {
    std::vector<QRectF> nodes;
    /// From the rim of one node to the rim of the other, passing between the nodes of the rows on the way. One that
    /// closes a cycle runs upwards.
    std::vector<QPolygonF> edges;
    QRectF bounds;
};

/// No edge may join a node to itself.
[[nodiscard]] LayeredLayout layOutInRows(std::span<const double> widths, std::span<const GraphEdge> edges,
                                         const LayoutSpacing& spacing);

} // namespace steading
