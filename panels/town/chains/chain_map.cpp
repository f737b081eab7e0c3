#include "panels/town/chains/chain_map.h"

#include "panels/theme/controls.h"
#include "panels/town/chains/chain_painting.h"
#include "panels/town/chains/node_details.h"
#include "panels/words/text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace steading {
namespace {

constexpr double mapMargin = 18;
constexpr double zoomStep = 1.2;

/// An arrowhead at each side beyond which the picture goes on.
void paintOverflow(QPainter& painter, const QRectF& picture, const QRectF& window)
{
    const QPointF middle = window.center();
    const std::array sides{
        std::tuple(window.left() - picture.left(), QPointF(window.left(), middle.y()), QPointF(1, 0)),
        std::tuple(picture.right() - window.right(), QPointF(window.right(), middle.y()), QPointF(-1, 0)),
        std::tuple(window.top() - picture.top(), QPointF(middle.x(), window.top()), QPointF(0, 1)),
        std::tuple(picture.bottom() - window.bottom(), QPointF(middle.x(), window.bottom()), QPointF(0, -1))};
    painter.setPen(theme::colour(theme::Role::Backdrop));
    painter.setBrush(theme::colour(theme::Role::Accent));
    for (const auto& [beyond, at, inwards] : sides) {
        const QPointF across(inwards.y() * 9, inwards.x() * 9);
        if (beyond > 1) {
            painter.drawPolygon(QPolygonF{{at + inwards * 2, at + inwards * 10 + across, at + inwards * 10 - across}});
        }
    }
}

} // namespace

ChainMap::ChainMap(std::function<void(const ChainNode&)> onClick) : m_onClick(std::move(onClick))
{
    setObjectName(QStringLiteral("chainMap"));
    setAccessibleName(tr("Map of the production chains"));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(120);
    setAttribute(Qt::WA_OpaquePaintEvent);
    const auto zoomButton = [this](std::string_view icon, const QString& name, double factor) {
        return makeButton(icon, name, [this, factor] { zoomBy(factor, QRectF(rect()).center()); });
    };
    QToolButton* fit = makeButton("target", tr("Show all of it"), [this] {
        m_centre = m_picture.bounds.center();
        zoomBy(std::min(zoomThatFits(), 1.0) / m_zoom, QRectF(rect()).center());
    });
    fit->setObjectName(QStringLiteral("fitChains"));
    QVBoxLayout* column = makeColumn(this);
    column->addStretch();
    column->addLayout(makeRow({nullptr, zoomButton("minus", tr("Zoom out"), 1 / zoomStep),
                               zoomButton("plus", tr("Zoom in"), zoomStep), fit}));
}

void ChainMap::present(std::shared_ptr<const protocol::ChainsReport> report,
                       std::shared_ptr<const protocol::Catalogue> catalogue, GoodKind focus, Ways ways)
{
    const bool sameChain = focus == m_focus && ways == m_ways && catalogue == m_catalogue;
    if (sameChain && report == m_report) {
        return;
    }
    m_report = std::move(report);
    m_catalogue = std::move(catalogue);
    m_focus = focus;
    m_ways = ways;
    m_moved = m_moved && sameChain;
    layOut();
}

void ChainMap::layOut()
{
    if (m_report) {
        m_picture = pictureOfChains(*m_report, *m_catalogue, m_focus, m_ways, height() - 4 * mapMargin);
    }
    frameLegibly();
    update();
}

QTransform ChainMap::view() const
{
    return QTransform()
        .translate(width() / 2.0, height() / 2.0)
        .scale(m_zoom, m_zoom)
        .translate(-m_centre.x(), -m_centre.y());
}

double ChainMap::zoomThatFits() const
{
    const QSizeF room = QSizeF(size()) - QSizeF(mapMargin, 2 * mapMargin);
    return std::min(std::max(room.width(), 1.0) / std::max(m_picture.bounds.width(), 1.0),
                    std::max(room.height(), 1.0) / std::max(m_picture.bounds.height(), 1.0));
}

void ChainMap::frameLegibly()
{
    constexpr double leastLegible = 0.85;
    if (!m_moved) {
        m_zoom = std::clamp(zoomThatFits(), leastLegible, 1.0);
        const auto weight = [](const NodePicture& node) { return std::pair(node.markTone, node.focused); };
        if (const auto chief = std::ranges::max_element(m_picture.nodes, {}, weight); chief != m_picture.nodes.end()) {
            m_centre = chief->box.center();
        }
    }
    keepInSight();
}

void ChainMap::keepInSight()
{
    // What fits is centred, and what does not leaves no gap at a side.
    const auto within = [this](double centre, double least, double most, double pixels) {
        const double half = (pixels / 2 - mapMargin) / m_zoom;
        return most - least <= 2 * half ? (least + most) / 2 : std::clamp(centre, least + half, most - half);
    };
    const QRectF& bounds = m_picture.bounds;
    m_centre = {within(m_centre.x(), bounds.left(), bounds.right(), width() + mapMargin),
                within(m_centre.y(), bounds.top(), bounds.bottom(), height())};
}

void ChainMap::zoomBy(double factor, QPointF about)
{
    constexpr double closest = 2;
    const QPointF before = view().inverted().map(about);
    m_zoom = std::clamp(m_zoom * factor, std::min(zoomThatFits(), 0.5), closest);
    moveBy((view().inverted().map(about) - before) * m_zoom);
}

void ChainMap::moveBy(QPointF pixels)
{
    m_centre -= pixels / m_zoom;
    m_moved = true;
    keepInSight();
    update();
}

const NodePicture* ChainMap::nodeAt(QPointF position) const
{
    const QPointF point = view().inverted().map(position);
    const auto found =
        std::ranges::find_if(m_picture.nodes, [&](const NodePicture& node) { return node.box.contains(point); });
    return found != m_picture.nodes.end() ? &*found : nullptr;
}

void ChainMap::pointAt(const NodePicture* node)
{
    const std::optional<ChainNode> now = node != nullptr ? std::optional(node->node) : std::nullopt;
    setCursor(node != nullptr && node->node.type != ChainNode::Type::End ? Qt::PointingHandCursor : Qt::OpenHandCursor);
    setToolTip(node != nullptr ? plainToolTip(detailsOf(node->node, *m_report, *m_catalogue)) : QString());
    if (std::exchange(m_pointedAt, now) != now) {
        update();
    }
}

void ChainMap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::colour(theme::Role::Backdrop));
    if (m_picture.nodes.empty()) {
        painter.setPen(theme::colour(theme::Role::Faint));
        painter.drawText(rect(), Qt::AlignCenter, tr("The town makes nothing yet."));
        return;
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setTransform(view());
    const auto pointed = std::ranges::find(m_picture.nodes, m_pointedAt, &NodePicture::node);
    paintChains(painter, m_picture, view().inverted().mapRect(QRectF(rect())), m_zoom,
                pointed != m_picture.nodes.end() ? &*pointed : nullptr);
    painter.resetTransform();
    paintOverflow(painter, onScreen(m_picture.bounds), rect());
}

void ChainMap::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void ChainMap::wheelEvent(QWheelEvent* event)
{
    constexpr double notch = 120;
    const QPointF turn = event->angleDelta();
    if ((event->modifiers() & Qt::ShiftModifier) != 0) {
        moveBy({(turn.x() + turn.y()) / 2, 0});
    } else if ((event->modifiers() & Qt::ControlModifier) != 0 || std::abs(turn.x()) > std::abs(turn.y())) {
        moveBy(turn / 2);
    } else {
        zoomBy(std::pow(zoomStep, turn.y() / notch), event->position());
    }
}

void ChainMap::keyPressEvent(QKeyEvent* event)
{
    constexpr double stride = 60;
    const auto is = [event](Qt::Key key) { return event->key() == key ? 1 : 0; };
    if (const QPointF way(is(Qt::Key_Left) - is(Qt::Key_Right), is(Qt::Key_Up) - is(Qt::Key_Down)); !way.isNull()) {
        moveBy(way * stride);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ChainMap::mousePressEvent(QMouseEvent* event)
{
    m_grip = event->position();
    m_dragging = event->button() != Qt::LeftButton;
}

void ChainMap::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_grip) {
        pointAt(nodeAt(event->position()));
        return;
    }
    const QPointF moved = event->position() - *m_grip;
    m_dragging = m_dragging || moved.manhattanLength() >= QApplication::startDragDistance();
    if (m_dragging) {
        m_grip = event->position();
        moveBy(moved);
    }
}

void ChainMap::mouseReleaseEvent(QMouseEvent* event)
{
    const NodePicture* node = m_grip && !m_dragging ? nodeAt(event->position()) : nullptr;
    m_grip.reset();
    if (node != nullptr) {
        m_onClick(ChainNode(node->node));
    }
}

void ChainMap::leaveEvent(QEvent* /*event*/)
{
    pointAt(nullptr);
}

} // namespace steading
