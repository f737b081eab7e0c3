// A graph of chains with its words and its geometry, ready to be painted.
#pragma once

#include "panels/theme/theme.h"
#include "panels/town/chains/chain_graph.h"

#include <QIcon>
#include <QPainterPath>

#include <vector>

namespace steading {

struct NodePicture {
    ChainNode node;
    QRectF box;
    QIcon icon;
    QString name;
    QString figure;
    QString count;       ///< Of workplaces, if there are several.
    bool absent = false; ///< The town has none of it.
    bool focused = false;
    QString mark; ///< Of a bottleneck that lies here. It takes the place of the figure.
    Tone markTone = Tone::Plain;
};

struct ArrowPicture {
    FlowKey flow;
    QPainterPath path;
    std::int64_t amount = 0; ///< In a year.
    double width = 1;
    QRectF label;
    bool heldBack = false; ///< On the way from the bottleneck to the good that is looked at.
};

struct ChainPicture {
    std::vector<NodePicture> nodes;
    std::vector<ArrowPicture> arrows;
    QRectF bounds;
};

/// Its rows are spread a little, as far as they then keep within `roomyHeight`.
[[nodiscard]] ChainPicture pictureOfChains(const protocol::ChainsReport& report, const protocol::Catalogue& catalogue,
                                           GoodKind focus, Ways ways, double roomyHeight = 0);

/// The node at which a bottleneck is marked: the workplace at fault, or the good if nobody makes it.
[[nodiscard]] ChainNode nodeOf(const protocol::Bottleneck& fault);

// Those that it is measured with, and so must be painted with.
[[nodiscard]] QFont chainNameFont();
[[nodiscard]] QFont chainFigureFont();
inline constexpr double chainIconRoom = 28;

} // namespace steading
