#include "panels/timeline/timeline_strip.h"

#include "panels/dock/panel.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <utility>

namespace steading {
namespace {

using theme::Role;

constexpr double sideMargin = 12;
constexpr double flagsHeight = 18;
constexpr double rulerHeight = 22;
constexpr int markSide = 14;
constexpr Ticks narrowestSpan = 20;

Tick tickOf(const protocol::OrderRow& row)
{
    return row.tick;
}

Tick tickOf(const protocol::EventRow& row)
{
    return row.event.tick;
}

template <class Row>
auto firstFrom(const std::vector<Row>& rows, Tick tick)
{
    return std::ranges::lower_bound(rows, tick, {}, [](const Row& row) { return tickOf(row); });
}

Tick movedWithin(Tick tick, Ticks offset, Tick first, Tick last)
{
    return tick + std::clamp(offset, first - tick, last - tick);
}

/// The current branch's own fork, and those that leave it.
bool isFlagged(const protocol::BranchRow& branch, const protocol::TimelineReport& timeline)
{
    return branch.parent && (branch.id == timeline.branch || branch.parent == timeline.branch);
}

/// The first of 1, 2, 5, 10, 20... that is at least so large.
Ticks roundStep(double least)
{
    for (Ticks power = 1;; power *= 10) {
        for (const Ticks step : {power, 2 * power, 5 * power}) {
            if (static_cast<double>(step) >= least) {
                return step;
            }
        }
    }
}

} // namespace

TimelineStrip::TimelineStrip(PanelContext& context) : m_context(context)
{
    setObjectName(QStringLiteral("timelineStrip"));
    setAccessibleName(tr("Timeline"));
    setMinimumSize(200, 76);
    setMouseTracking(true);
    setCursor(Qt::SizeHorCursor);
    connect(&context.timeRange(), &TimeRange::changed, this, qOverload<>(&QWidget::update));
}

void TimelineStrip::present(std::shared_ptr<const protocol::TimelineReport> report)
{
    if (!report) {
        return;
    }
    m_report = std::move(report);
    if (m_zoomed && (m_zoomed->to > m_report->end || m_zoomed->from < m_report->first)) {
        m_zoomed.reset();
    }
    if (m_zoomed && !m_scrubbedTo && (m_report->playhead < m_zoomed->from || m_report->playhead > m_zoomed->to)) {
        const Ticks length = m_zoomed->to - m_zoomed->from;
        const Tick from = movedWithin(m_report->playhead, -length / 2, m_report->first, m_report->end - length);
        m_zoomed = TickSpan{from, from + length};
    }
    update();
}

void TimelineStrip::setOdds(const std::vector<protocol::OddsPoint>& odds)
{
    m_odds = odds;
    update();
}

QRectF TimelineStrip::band() const
{
    return QRectF(rect()).adjusted(sideMargin, flagsHeight, -sideMargin, -rulerHeight);
}

TickSpan TimelineStrip::visibleSpan() const
{
    return m_zoomed.value_or(TickSpan{m_report->first, std::max(m_report->end, m_report->first + narrowestSpan)});
}

double TimelineStrip::xOf(Tick tick) const
{
    const auto [from, to] = visibleSpan();
    return band().left() + band().width() * static_cast<double>(tick - from) / static_cast<double>(to - from);
}

Tick TimelineStrip::tickAt(double x) const
{
    const auto [from, to] = visibleSpan();
    const Ticks offset = std::llround((x - band().left()) / band().width() * static_cast<double>(to - from));
    return movedWithin(from, offset, m_report->first, m_report->end);
}

void TimelineStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::colour(Role::Backdrop));
    if (m_report) {
        paintSeasons(painter);
        paintEpochs(painter);
        paintRuler(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        paintMarks(painter);
        paintFlags(painter);
        paintOdds(painter);
        paintPlayhead(painter);
    }
}

void TimelineStrip::paintSeasons(QPainter& painter) const
{
    constexpr double widthForName = 110;
    const auto [from, to] = visibleSpan();
    const double monthWidth = xOf(from + ticksPerMonth) - xOf(from);
    const Ticks step = monthWidth < 1 ? ticksPerYear : ticksPerMonth;
    painter.setFont(theme::font(theme::smallText));
    painter.setPen(theme::colour(Role::Muted));
    for (Tick start = from - from.value % step; start < to; start = start + step) {
        QRectF month = band();
        month.setLeft(std::max(band().left(), xOf(start)));
        month.setRight(std::min(band().right(), xOf(start + step) - (monthWidth > 8 ? 1 : 0)));
        QColor colour = seasonColour(start);
        colour.setAlpha(48);
        painter.fillRect(month, colour);
        if (month.width() > widthForName) {
            painter.drawText(month.adjusted(5, 2, 0, 0), Qt::AlignTop, monthText(start));
        }
    }
}

/// An older epoch is hatched, but for the keyframes at which it can be seen.
void TimelineStrip::paintEpochs(QPainter& painter) const
{
    for (const protocol::OlderEpoch& epoch : m_report->olderEpochs) {
        const QRectF whole(QPointF(xOf(epoch.from), band().top()), QPointF(xOf(epoch.to), band().bottom()));
        painter.fillRect(whole.intersected(band()), QBrush(theme::colour(Role::Muted, 70), Qt::BDiagPattern));
        for (const Tick keyframe : m_report->keyframes) {
            if (keyframe >= epoch.from && keyframe <= epoch.to) {
                const QRectF line(xOf(keyframe) - 1, band().top(), 2, band().height());
                painter.fillRect(line.intersected(band().adjusted(-1, 0, 1, 0)), theme::colour(Role::Link, 170));
            }
        }
    }
}

void TimelineStrip::paintRuler(QPainter& painter) const
{
    constexpr double labelWidth = 100;
    const auto [from, to] = visibleSpan();
    const double ticksPerLabel = static_cast<double>(to - from) * labelWidth / band().width();
    const bool inYears = to - from > 2 * ticksPerYear;
    const Ticks step = inYears ? ticksPerYear * roundStep(ticksPerLabel / ticksPerYear) : roundStep(ticksPerLabel);
    const double top = band().bottom();
    painter.setFont(theme::numberFont(theme::smallText));
    painter.setPen(theme::colour(Role::Faint));
    for (Tick tick = Tick::of((from.value + step - 1) / step * step); tick <= to; tick = tick + step) {
        painter.drawLine(QLineF(xOf(tick), top, xOf(tick), top + rulerHeight - 5));
        const QString label = inYears ? yearText(tick) : countText(tick);
        const QPointF start(xOf(tick) + 4, top + rulerHeight - 6);
        // Cut off by the edge, it would read as a smaller number.
        if (start.x() + painter.fontMetrics().horizontalAdvance(label) <= width()) {
            painter.drawText(start, label);
        }
    }
    for (const Tick keyframe : m_report->keyframes) {
        if (keyframe >= from && keyframe <= to) {
            painter.fillRect(QRectF(xOf(keyframe) - 1, top + 1, 2, 3), theme::colour(Role::Link, 170));
        }
    }
}

// Marks that would overlap are skipped by searching, so the cost follows the width and not the length of the game.
void TimelineStrip::paintMarks(QPainter& painter) const
{
    const auto [from, to] = visibleSpan();
    const auto& orders = *m_report->orders;
    for (auto order = firstFrom(orders, from); order != orders.end() && order->tick <= to;
         order = firstFrom(orders, std::max(order->tick + 1, tickAt(xOf(order->tick) + 3)))) {
        const Role ordinary = order->author == protocol::Author::Steward ? Role::Faint : Role::Accent;
        painter.fillRect(QRectF(xOf(order->tick) - 1, band().bottom() - 7, 2, 7),
                         theme::colour(order->refused ? Role::Bad : ordinary));
    }
    const auto& events = *m_report->events;
    const int top = std::max(qRound(band().center().y()) - markSide / 2, 0);
    for (auto row = firstFrom(events, from); row != events.end() && tickOf(*row) <= to;
         row = firstFrom(events, std::max(tickOf(*row) + 1, tickAt(xOf(tickOf(*row)) + markSide)))) {
        iconOf(row->event).paint(&painter, qRound(xOf(tickOf(*row))) - markSide / 2, top, markSide, markSide);
    }
}

void TimelineStrip::paintFlags(QPainter& painter) const
{
    painter.setFont(theme::font(theme::smallText));
    const auto flag = [&](Tick tick, std::string_view icon, const QString& name, Role role) {
        const int x = qRound(std::clamp(xOf(tick), -1000.0, width() + 1000.0));
        const QString label = painter.fontMetrics().elidedText(name, Qt::ElideRight, theme::withText(220));
        const int length = markSide + painter.fontMetrics().horizontalAdvance(label);
        // At the strip's end the flag points the other way, so that it is not cut off.
        const int left = x + length > width() && x <= width() ? x - length : x;
        painter.fillRect(left - 4, 1, length + 8, markSide + 2, theme::colour(Role::Backdrop));
        painter.setPen(theme::colour(role));
        painter.drawLine(QLineF(x, flagsHeight, x, band().bottom()));
        theme::icon(icon, role).paint(&painter, left - 4, 2, markSide, markSide);
        painter.drawText(left + markSide - 2, markSide - 1, label);
    };
    for (const protocol::BranchRow& branch : m_report->branches) {
        if (isFlagged(branch, *m_report)) {
            flag(branch.fork, "branch", branchText(branch), Role::Good);
        }
    }
    for (const protocol::OlderEpoch& epoch : m_report->olderEpochs) {
        flag(epoch.to, "clock", tr("End of an epoch"), Role::Text);
    }
    for (const protocol::BookmarkRow& bookmark : m_report->bookmarks) {
        flag(bookmark.tick, "bookmark", toQString(bookmark.name), Role::Link);
    }
}

/// From never at the band's foot to always at its top.
void TimelineStrip::paintOdds(QPainter& painter) const
{
    if (m_odds.empty()) {
        return;
    }
    const QRectF area = band().adjusted(0, 3, 0, -3);
    QPolygonF line;
    for (const protocol::OddsPoint& point : m_odds) {
        line << QPointF(xOf(point.tick), area.bottom() - area.height() * point.held / std::max(point.runs, 1));
    }
    QPolygonF under = line;
    under << QPointF(line.last().x(), area.bottom()) << QPointF(line.first().x(), area.bottom());
    painter.save();
    painter.setClipRect(band().adjusted(-3, 0, 3, 0));
    painter.fillRect(band(), theme::colour(Role::Backdrop, 150));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::colour(Role::Bad, 70));
    painter.drawPolygon(under);
    painter.setPen(QPen(theme::colour(Role::Bad), 1.5));
    painter.drawPolyline(line);
    painter.setBrush(theme::colour(Role::Bad));
    for (const QPointF point : std::as_const(line)) {
        painter.drawEllipse(point, 1.5, 1.5);
    }
    painter.restore();
}

void TimelineStrip::paintPlayhead(QPainter& painter) const
{
    const auto between = [this](double left, double right) {
        return QRectF(QPointF(left, band().top()), QPointF(right, band().bottom())).intersected(band());
    };
    const double x = xOf(m_scrubbedTo.value_or(m_report->playhead));
    painter.fillRect(between(std::min(x, band().right()), band().right()), theme::colour(Role::Backdrop, 130));
    if (const auto& span = m_context.timeRange().span()) {
        painter.fillRect(between(xOf(span->from), xOf(span->to)), theme::colour(Role::Accent, 60));
    }
    painter.setPen(QPen(theme::colour(Role::Accent), 2));
    painter.drawLine(QLineF(x, band().top() - 2, x, band().bottom() + 3));
    painter.setBrush(theme::colour(Role::Accent));
    painter.drawPolygon(QPolygonF{{{x - 4, band().top() - 6}, {x + 4, band().top() - 6}, {x, band().top() - 1}}});
}

void TimelineStrip::mousePressEvent(QMouseEvent* event)
{
    if (!m_report) {
        return;
    }
    if (event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_rangeAnchor = tickAt(event->position().x());
        m_context.timeRange().clear();
    } else {
        mouseMoveEvent(event);
    }
}

void TimelineStrip::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_report) {
        return;
    }
    const Tick tick = tickAt(event->position().x());
    if (m_rangeAnchor) {
        m_context.timeRange().select(*m_rangeAnchor, tick);
    } else if (event->buttons().testFlag(Qt::LeftButton)) {
        const protocol::OddsPoint* odds = oddsNear(event->position().x());
        m_scrubbedTo = odds != nullptr ? odds->tick : tick;
        m_context.send(protocol::Seek{*m_scrubbedTo});
        update();
    } else {
        QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(readout(event->position().x())), this);
    }
}

void TimelineStrip::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_rangeAnchor.reset();
    m_scrubbedTo.reset();
}

void TimelineStrip::wheelEvent(QWheelEvent* event)
{
    if (!m_report) {
        return;
    }
    const auto [from, to] = visibleSpan();
    const double factor = std::pow(1.4, -event->angleDelta().y() / 120.0);
    const Ticks length = std::max<Ticks>(narrowestSpan, std::llround(static_cast<double>(to - from) * factor));
    if (length >= m_report->end - m_report->first) {
        m_zoomed.reset();
    } else {
        // Zooming is about the playhead, which is always kept in view.
        const Ticks lead = std::llround(static_cast<double>(m_report->playhead - from) * factor);
        const Tick start = movedWithin(m_report->playhead, -lead, m_report->first, m_report->end - length);
        m_zoomed = TickSpan{start, start + length};
    }
    update();
}

const protocol::OddsPoint* TimelineStrip::oddsNear(double x) const
{
    constexpr double reach = 5;
    const auto distance = [&](const protocol::OddsPoint& point) { return std::abs(xOf(point.tick) - x); };
    const auto nearest = std::ranges::min_element(m_odds, {}, distance);
    return nearest != m_odds.end() && distance(*nearest) <= reach ? &*nearest : nullptr;
}

QString TimelineStrip::readout(double x) const
{
    constexpr int mostLines = 6;
    constexpr double reach = markSide / 2.0;
    QStringList lines{tr("%1, tick %2").arg(dateText(tickAt(x)), countText(tickAt(x)))};
    if (const protocol::OddsPoint* odds = oddsNear(x)) {
        lines << tr("From tick %1 it happens in %2 of %3 runs.")
                     .arg(countText(odds->tick), countText(odds->held), countText(odds->runs));
    }
    for (const protocol::BranchRow& branch : m_report->branches) {
        if (isFlagged(branch, *m_report) && std::abs(xOf(branch.fork) - x) <= reach) {
            lines << branchText(branch);
        }
    }
    for (const protocol::BookmarkRow& bookmark : m_report->bookmarks) {
        if (std::abs(xOf(bookmark.tick) - x) <= reach) {
            lines << toQString(bookmark.name);
        }
    }
    for (const protocol::OlderEpoch& epoch : m_report->olderEpochs) {
        if (tickAt(x) >= epoch.from && tickAt(x) < epoch.to) {
            lines << (epoch.otherSimulation
                          ? tr("Another release played this epoch, so it can be seen only at its keyframes.")
                          : tr("This epoch was played under other rules, so it can be seen only at its keyframes."));
        }
    }
    const Tick last = tickAt(x + reach);
    const auto& events = *m_report->events;
    for (auto row = firstFrom(events, tickAt(x - reach));
         row != events.end() && tickOf(*row) <= last && lines.size() < mostLines; ++row) {
        lines << eventText(row->event, *m_context.frame()->catalogue, row->who);
    }
    const auto& orders = *m_report->orders;
    for (auto row = firstFrom(orders, tickAt(x - reach));
         row != orders.end() && tickOf(*row) <= last && lines.size() < mostLines; ++row) {
        if (row->author != protocol::Author::Game) {
            lines << toQString(row->text);
        }
    }
    return lines.join(u'\n');
}

} // namespace steading
