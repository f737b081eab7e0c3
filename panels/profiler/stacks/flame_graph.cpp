#include "panels/profiler/stacks/flame_graph.h"

#include "panels/profiler/figures.h"
#include "panels/profiler/phase_colour.h"
#include "panels/theme/theme.h"
#include "panels/words/text.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <utility>

namespace steading {
namespace {

using NodeKind = profile::CallNode::Kind;

constexpr int narrowestNamedBar = 22;

/// Functions of one folder share a colour, paler than a zone's. Code from elsewhere is grey.
QColor colourOfFunction(const profile::Function& function)
{
    if (!function.isOurs()) {
        return theme::colour(theme::Role::Muted);
    }
    const QColor ofFolder = phaseColour(std::string_view(function.file).substr(0, function.file.rfind('/')));
    return QColor::fromHslF(ofFolder.hslHueF(), 0.3F, 0.78F);
}

} // namespace

FlameGraph::FlameGraph(WeightText weightText) : m_weightText(weightText)
{
    setFont(theme::numberFont(theme::smallText));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Flame graph"));
    setMinimumHeight(1);
    viewport()->setMouseTracking(true);
}

void FlameGraph::setStacks(std::shared_ptr<const profile::Stacks> stacks, profile::TreeShape shape)
{
    m_stacks = std::move(stacks);
    m_bars.clear();
    for (const profile::CallNode& node : callTree(*m_stacks, shape)) {
        m_bars.push_back(barFor(node));
    }
    m_current = &m_bars.front();
    m_marked.reset();
    zoomTo(m_bars.front());
}

FlameGraph::Bar FlameGraph::barFor(const profile::CallNode& node) const
{
    if (node.kind == NodeKind::Zone) {
        const profile::StackZone& zone = m_stacks->zones[node.index];
        return {node, phaseText(zone.name), QStringLiteral("%1:%2").arg(toQString(zone.file)).arg(zone.line),
                phaseColour(zone.name)};
    }
    if (node.kind == NodeKind::Function) {
        const profile::Function& function = m_stacks->functions[node.index];
        return {node, toQString(function.name), toQString(function.file), colourOfFunction(function)};
    }
    return {node, tr("all"), {}, theme::colour(theme::Role::Muted)};
}

void FlameGraph::mark(std::uint32_t function)
{
    m_marked = function;
    if (m_current != nullptr && !isMarked(*m_current)) {
        m_current = &*std::ranges::max_element(m_bars, {},
                                               [&](const Bar& bar) { return isMarked(bar) ? bar.node.weight : -1; });
    }
    fitScrolling();
}

void FlameGraph::setSearch(const QString& text)
{
    m_search = text;
    viewport()->update();
}

QRectF FlameGraph::barOf(const QString& name) const
{
    const auto widest =
        std::ranges::max_element(m_bars, {}, [&](const Bar& bar) { return bar.name == name ? bar.node.weight : -1; });
    return widest != m_bars.end() && widest->name == name ? rectOf(*widest) : QRectF();
}

bool FlameGraph::isMarked(const Bar& bar) const
{
    return bar.node.kind == NodeKind::Function && bar.node.index == m_marked;
}

QRectF FlameGraph::rectOf(const Bar& bar) const
{
    const double width = viewport()->width();
    const double scale = m_zoom.weight > 0 ? width / m_zoom.weight : 0;
    const double left = std::max((bar.node.start - m_zoom.start) * scale, 0.0);
    const double right = std::min((bar.node.start + bar.node.weight - m_zoom.start) * scale, width);
    return {left, static_cast<double>((static_cast<int>(bar.node.depth) * rowHeight()) - verticalScrollBar()->value()),
            right - left < 0.5 ? 0 : std::max(right - left - 1, 1.0), rowHeight() - 1.0};
}

const FlameGraph::Bar* FlameGraph::barAt(QPointF point) const
{
    const auto found = std::ranges::find_if(m_bars, [&](const Bar& bar) { return rectOf(bar).contains(point); });
    return found == m_bars.end() ? nullptr : &*found;
}

void FlameGraph::choose(const Bar& bar)
{
    m_current = &bar;
    if (bar.node.kind == NodeKind::Function) {
        m_marked = bar.node.index;
        emit chosen(bar.node.index);
    }
    fitScrolling();
}

void FlameGraph::zoomTo(const Bar& bar)
{
    m_zoom = bar.node;
    fitScrolling();
}

void FlameGraph::fitScrolling()
{
    int rows = 0;
    for (const Bar& bar : m_bars) {
        rows = rectOf(bar).isEmpty() ? rows : std::max(rows, static_cast<int>(bar.node.depth) + 1);
    }
    QScrollBar& scroll = *verticalScrollBar();
    scroll.setRange(0, std::max((rows * rowHeight()) - viewport()->height(), 0));
    scroll.setSingleStep(rowHeight());
    scroll.setPageStep(viewport()->height());
    if (m_current != nullptr) {
        const int top = static_cast<int>(m_current->node.depth) * rowHeight();
        scroll.setValue(std::min(std::max(scroll.value(), top + rowHeight() - viewport()->height()), top));
    }
    viewport()->update();
}

/// With less room it loses its cost, then its scopes, and only then its letters.
QString FlameGraph::labelOf(const Bar& bar, int room) const
{
    QString label = bar.name + QStringLiteral("  ") + m_weightText(bar.node.weight);
    for (int scopesLost = 0;
         fontMetrics().horizontalAdvance(label) > room && scopesLost <= bar.name.count(QStringLiteral("::"));
         ++scopesLost) {
        label = bar.name.section(QStringLiteral("::"), scopesLost);
    }
    return fontMetrics().elidedText(label, Qt::ElideRight, room);
}

void FlameGraph::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.setFont(font());
    painter.fillRect(viewport()->rect(), theme::colour(theme::Role::Backdrop));
    for (const Bar& bar : m_bars) {
        const QRectF box = rectOf(bar);
        if (box.isEmpty() || !box.intersects(viewport()->rect())) {
            continue;
        }
        const bool found =
            bar.name.contains(m_search, Qt::CaseInsensitive) || bar.file.contains(m_search, Qt::CaseInsensitive);
        painter.setOpacity(found ? 1 : 0.3);
        painter.fillRect(box, isMarked(bar) ? theme::colour(theme::Role::Accent) : bar.colour);
        painter.setPen(theme::colour(theme::Role::Backdrop));
        if (const int room = static_cast<int>(box.width()) - 6; box.width() >= narrowestNamedBar) {
            painter.drawText(box.adjusted(3, 0, 0, 0), Qt::AlignVCenter, labelOf(bar, room));
        }
        if (&bar == m_current && hasFocus()) {
            painter.setPen(theme::colour(theme::Role::Text));
            painter.drawRect(box.adjusted(0, 0, -1, -1));
        }
    }
}

void FlameGraph::resizeEvent(QResizeEvent* /*event*/)
{
    fitScrolling();
}

void FlameGraph::mousePressEvent(QMouseEvent* event)
{
    if (const Bar* bar = barAt(event->position())) {
        choose(*bar);
    }
}

void FlameGraph::mouseMoveEvent(QMouseEvent* event)
{
    const Bar* bar = barAt(event->position());
    if (bar == nullptr) {
        QToolTip::hideText();
        return;
    }
    const QString cost =
        tr("%1, %2 of all, in %n samples", nullptr, static_cast<int>(bar->node.samples))
            .arg(m_weightText(bar->node.weight), shareText(bar->node.weight / m_bars.front().node.weight));
    QToolTip::showText(event->globalPosition().toPoint(),
                       plainToolTip(QStringList{bar->name, cost, bar->file}.join(u'\n').trimmed()), this);
}

void FlameGraph::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const Bar* bar = barAt(event->position()); !m_bars.empty()) {
        zoomTo(bar != nullptr ? *bar : m_bars.front());
    }
}

void FlameGraph::keyPressEvent(QKeyEvent* event)
{
    if (m_current == nullptr) {
        return;
    }
    const int key = event->key();
    const auto depth =
        static_cast<int>(m_current->node.depth) + (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0);
    const auto inRow = [&](const Bar& bar) { return std::cmp_equal(bar.node.depth, depth) && !rectOf(bar).isEmpty(); };
    // Each bar comes before its children, so a parent or a left neighbour is the last such bar before it.
    const auto here = m_bars.begin() + (m_current - m_bars.data());
    if (key == Qt::Key_Up || key == Qt::Key_Left) {
        const auto before = std::find_if(std::reverse_iterator(here), m_bars.rend(), inRow);
        choose(before != m_bars.rend() ? *before : *here);
    } else if (key == Qt::Key_Down || key == Qt::Key_Right) {
        const auto end = key == Qt::Key_Down && here + 1 != m_bars.end() ? here + 2 : m_bars.end();
        const auto after = std::find_if(here + 1, end, inRow);
        choose(after != end ? *after : *here);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        zoomTo(*here);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace steading
