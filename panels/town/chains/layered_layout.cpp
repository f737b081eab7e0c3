// Sugiyama's method: break the cycles, give each node a row, order the rows by their neighbours, and then place them.
#include "panels/town/chains/layered_layout.h"

#include <algorithm>
#include <functional>
#include <ranges>

namespace steading {
namespace {

using Indexes = std::vector<std::size_t>;

/// A node, or the place at which a long edge passes a row.
struct Vertex {
    double width = 0;
    std::size_t row = 0;
    double x = 0;
    Indexes above;
    Indexes below;
};

/// Each node's place in an order in which all edges run forwards, but for those that close a cycle.
Indexes topologicalPlaces(std::size_t count, std::span<const GraphEdge> edges)
{
    Indexes places(count);
    std::vector<bool> seen(count);
    std::size_t next = count;
    const std::function<void(std::size_t)> visit = [&](std::size_t node) {
        if (seen[node]) {
            return;
        }
        seen[node] = true;
        for (const GraphEdge& edge : edges) {
            if (edge.from == node) {
                visit(edge.to);
            }
        }
        places[node] = --next;
    };
    // Beginning at the sources cuts a cycle where it leads back towards them.
    for (const bool onlySources : {true, false}) {
        for (std::size_t node = 0; node < count; ++node) {
            if (!onlySources || std::ranges::count(edges, node, &GraphEdge::to) == 0) {
                visit(node);
            }
        }
    }
    return places;
}

class RowLayout {
public:
    RowLayout(std::span<const double> widths, std::span<const GraphEdge> edges, const LayoutSpacing& spacing)
        : m_spacing(spacing), m_nodes(widths.size()), m_places(topologicalPlaces(widths.size(), edges))
    {
        for (const double width : widths) {
            m_vertices.push_back({width});
        }
        assignRows(edges);
        for (const GraphEdge& edge : edges) {
            m_chains.push_back(addChain(edge));
        }
        for (std::size_t index = 0; index < m_vertices.size(); ++index) {
            m_rows.resize(std::max(m_rows.size(), m_vertices[index].row + 1));
            m_rows[m_vertices[index].row].push_back(index);
        }
        arrange();
    }

    [[nodiscard]] LayeredLayout result() const
    {
        LayeredLayout layout;
        for (std::size_t index = 0; index < m_vertices.size(); ++index) {
            layout.bounds |= boxOf(index);
            if (index < m_nodes) {
                layout.nodes.push_back(boxOf(index));
            }
        }
        for (const Indexes& chain : m_chains) {
            layout.edges.push_back(pathOf(chain));
        }
        return layout;
    }

private:
    [[nodiscard]] GraphEdge downwards(GraphEdge edge) const
    {
        return m_places[edge.from] < m_places[edge.to] ? edge : GraphEdge{edge.to, edge.from};
    }

    /// As high as the edges allow, and then each as near as it can be to what it leads to.
    void assignRows(std::span<const GraphEdge> given)
    {
        std::vector<GraphEdge> edges(given.size());
        std::ranges::transform(given, edges.begin(), [this](GraphEdge edge) { return downwards(edge); });
        std::ranges::sort(edges, {}, [this](GraphEdge edge) { return m_places[edge.from]; });
        for (const auto& [from, to] : edges) {
            m_vertices[to].row = std::max(m_vertices[to].row, m_vertices[from].row + 1);
        }
        std::vector<bool> lowered(m_nodes);
        for (const auto& [from, to] : std::views::reverse(edges)) {
            const std::size_t justAbove = m_vertices[to].row - 1;
            std::size_t& row = m_vertices[from].row;
            row = lowered[from] ? std::min(row, justAbove) : justAbove;
            lowered[from] = true;
        }
    }

    /// The vertices along an edge, in its own direction.
    Indexes addChain(GraphEdge edge)
    {
        constexpr double passingWidth = 6;
        const auto [top, bottom] = downwards(edge);
        Indexes chain{top};
        for (std::size_t row = m_vertices[top].row + 1; row < m_vertices[bottom].row; ++row) {
            chain.push_back(m_vertices.size());
            m_vertices.push_back({passingWidth, row});
        }
        chain.push_back(bottom);
        for (std::size_t link = 1; link < chain.size(); ++link) {
            m_vertices[chain[link - 1]].below.push_back(chain[link]);
            m_vertices[chain[link]].above.push_back(chain[link - 1]);
        }
        if (top != edge.from) {
            std::ranges::reverse(chain);
        }
        return chain;
    }

    void arrange()
    {
        constexpr int orderingSweeps = 8;
        constexpr int settlingSweeps = 6;
        for (const Indexes& row : m_rows) {
            separate(row);
        }
        for (int sweep = 0; sweep < orderingSweeps + settlingSweeps; ++sweep) {
            const bool down = sweep % 2 == 0;
            const bool ordering = sweep < orderingSweeps;
            for (std::size_t step = 0; step < m_rows.size(); ++step) {
                Indexes& row = m_rows[down ? step : m_rows.size() - 1 - step];
                for (const std::size_t index : row) {
                    centre(m_vertices[index], down || !ordering, !down || !ordering);
                }
                if (ordering) {
                    std::ranges::stable_sort(row, {}, [this](std::size_t index) { return m_vertices[index].x; });
                }
                separate(row);
            }
        }
    }

    /// Moves it to the mean of its neighbours on those sides, or on the other if it has none there.
    void centre(Vertex& vertex, bool onAbove, bool onBelow)
    {
        Indexes neighbours = onAbove || vertex.below.empty() ? vertex.above : Indexes();
        if (onBelow || vertex.above.empty()) {
            neighbours.insert(neighbours.end(), vertex.below.begin(), vertex.below.end());
        }
        double sum = 0;
        for (const std::size_t index : neighbours) {
            sum += m_vertices[index].x;
        }
        vertex.x = neighbours.empty() ? vertex.x : sum / static_cast<double>(neighbours.size());
    }

    /// Moves a row's vertices as little as keeps them apart and in order, by pooling those that would overlap.
    void separate(const Indexes& row)
    {
        struct Pool {
            double sum = 0;
            std::size_t count = 0;
            [[nodiscard]] double mean() const { return sum / static_cast<double>(count); }
        };
        std::vector<double> offsets;
        std::vector<Pool> pools;
        double edge = 0;
        for (const std::size_t index : row) {
            offsets.push_back(edge + m_vertices[index].width / 2);
            edge += m_vertices[index].width + m_spacing.betweenNodes;
            Pool pool{m_vertices[index].x - offsets.back(), 1};
            for (; !pools.empty() && pools.back().mean() > pool.mean(); pools.pop_back()) {
                pool = {pool.sum + pools.back().sum, pool.count + pools.back().count};
            }
            pools.push_back(pool);
        }
        std::size_t place = 0;
        for (const Pool& pool : pools) {
            for (const std::size_t end = place + pool.count; place < end; ++place) {
                m_vertices[row[place]].x = pool.mean() + offsets[place];
            }
        }
    }

    [[nodiscard]] double rowPitch() const
    {
        const double gaps = std::max(static_cast<double>(m_rows.size()) - 1, 1.0);
        const double least = m_spacing.rowHeight + m_spacing.leastBetweenRows;
        return std::clamp((m_spacing.roomyHeight - m_spacing.rowHeight) / gaps, least,
                          least + m_spacing.leastBetweenRows);
    }

    [[nodiscard]] QRectF boxOf(std::size_t index) const
    {
        const Vertex& vertex = m_vertices[index];
        return {vertex.x - vertex.width / 2, static_cast<double>(vertex.row) * rowPitch(), vertex.width,
                m_spacing.rowHeight};
    }

    /// Where an edge meets a vertex: on the side of the other end, so that those of one node fan out.
    [[nodiscard]] QPointF portOf(std::size_t index, std::size_t other) const
    {
        const QRectF box = boxOf(index);
        const double most = index < m_nodes ? box.width() / 3 : 0;
        const double aside = std::clamp((m_vertices[other].x - box.center().x()) / 5, -most, most);
        return {box.center().x() + aside, m_vertices[other].row > m_vertices[index].row ? box.bottom() : box.top()};
    }

    [[nodiscard]] QPolygonF pathOf(const Indexes& chain) const
    {
        QPolygonF path;
        for (std::size_t link = 1; link < chain.size(); ++link) {
            path << portOf(chain[link - 1], chain[link]) << portOf(chain[link], chain[link - 1]);
        }
        return path;
    }

    LayoutSpacing m_spacing;
    std::size_t m_nodes;
    Indexes m_places;
    std::vector<Vertex> m_vertices;
    std::vector<Indexes> m_chains;
    std::vector<Indexes> m_rows;
};

} // namespace

LayeredLayout layOutInRows(std::span<const double> widths, std::span<const GraphEdge> edges,
                           const LayoutSpacing& spacing)
{
    return RowLayout(widths, edges, spacing).result();
}

} // namespace steading
