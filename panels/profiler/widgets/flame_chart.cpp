#include "panels/profiler/widgets/flame_chart.h"

#include "panels/profiler/figures.h"
#include "panels/profiler/phase_colour.h"
#include "panels/theme/theme.h"
#include "panels/words/text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace steading {

using namespace profile;
using theme::Role;

namespace {

constexpr int rowPixels = 18;
constexpr int leastLabelPixels = 24;
constexpr double shortestFlameNs = 200;

double lengthOf(const Iteration& iteration)
{
    return std::max(static_cast<double>(iteration.endNs - iteration.startNs), shortestFlameNs);
}

} // namespace

FlameChart::FlameChart(ProfilerState& profiler) : m_profiler(profiler)
{
    setMouseTracking(true);
    setFont(theme::numberFont(theme::smallText));
    setAccessibleName(tr("Flame chart"));
}

void FlameChart::showIteration(IterationKind kind, const Iteration& iteration)
{
    if (iteration == m_iteration) {
        return;
    }
    m_iteration = iteration;
    m_title = tr("%1: %2").arg(iterationText(kind, iteration), timeText(iteration.busyUs));
    m_labels.clear();
    m_bars.clear();
    m_lanes.clear();
    m_rows = 1;
    m_profiler.read([&](const Profile& shown) { gather(shown, kind); });
    setMinimumHeight(m_rows * rowPixels);
    setView(0, lengthOf(iteration));
}

void FlameChart::gather(const Profile& shown, IterationKind kind)
{
    m_labels.resize(shown.sites.size());
    std::map<std::uint16_t, std::vector<Bar>> lanes;
    const auto addZones = [&](const Iteration& iteration) {
        for (const ZoneRun& zone : zonesOf(shown, iteration)) {
            lanes[iteration.thread].push_back(
                {static_cast<double>(zone.startNs - m_iteration.startNs), zone.lengthNs, zone.depth, zone.site});
            if (const SiteInfo& site = shown.sites[zone.site]; m_labels[zone.site].name.isEmpty()) {
                m_labels[zone.site] = {phaseText(site.name),
                                       QStringLiteral("%1:%2").arg(toQString(site.file)).arg(site.line),
                                       phaseColour(site.name)};
            }
        }
    };
    addZones(m_iteration);
    for (const IterationKind other : iterationKinds) {
        const Track& track = shown.track(other);
        const IterationRange meanwhile = iterationsBetween(track, m_iteration.startNs, m_iteration.endNs);
        for (std::size_t index = meanwhile.first; index < std::min(meanwhile.last + 1, track.iterations.size());
             ++index) {
            if (const Iteration& iteration = track.iterations[index];
                iteration.thread != m_iteration.thread && iteration.startNs < m_iteration.endNs) {
                addZones(iteration);
            }
        }
    }
    if (auto own = lanes.extract(m_iteration.thread)) {
        addLane(phaseText(shown.threads[m_iteration.thread]), std::move(own.mapped()));
    }
    for (auto& [thread, bars] : lanes) {
        addLane(phaseText(shown.threads[thread]), std::move(bars));
    }

    const Track& track = shown.track(kind);
    const IterationRange self = iterationsBetween(track, m_iteration.endNs - 1, m_iteration.endNs);
    std::vector<Bar> passes;
    for (const TimeColumn& pass : track.gpuPhases) {
        if (!self.empty() && pass.values[self.first] > 0) {
            const double start = passes.empty() ? 0 : passes.back().startNs + passes.back().lengthNs;
            passes.push_back({start, pass.values[self.first] * 1000.0, 0, m_labels.size()});
            m_labels.push_back(
                {phaseText(pass.name), tr("The GPU tells how long, but not when"), phaseColour(pass.name)});
        }
    }
    addLane(tr("GPU"), std::move(passes));
}

void FlameChart::addLane(const QString& name, std::vector<Bar> bars)
{
    if (bars.empty()) {
        return;
    }
    m_lanes.emplace_back(m_rows, name);
    const int top = m_rows + 1;
    for (Bar& bar : bars) {
        bar.row += top;
        m_rows = std::max(m_rows, bar.row + 1);
        m_bars.push_back(bar);
    }
}

void FlameChart::setView(double fromNs, double lengthNs)
{
    m_lengthNs = std::clamp(lengthNs, shortestFlameNs, lengthOf(m_iteration));
    m_fromNs = std::clamp(fromNs, 0.0, lengthOf(m_iteration) - m_lengthNs);
    update();
}

QRectF FlameChart::rectOf(const Bar& bar) const
{
    const double scale = width() / m_lengthNs;
    const double left = std::max((bar.startNs - m_fromNs) * scale, -1.0);
    const double right = std::min((bar.startNs + bar.lengthNs - m_fromNs) * scale, width() + 1.0);
    return {left, static_cast<double>(bar.row * rowPixels), right < left ? 0 : std::max(right - left - 1, 1.0),
            rowPixels - 1};
}

const FlameChart::Bar* FlameChart::barAt(QPointF point) const
{
    const auto found = std::ranges::find_if(m_bars, [&](const Bar& bar) { return rectOf(bar).contains(point); });
    return found == m_bars.end() ? nullptr : &*found;
}

void FlameChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::colour(Role::Backdrop));
    const auto rowRect = [&](int row) { return QRect(6, row * rowPixels, width() - 12, rowPixels); };
    painter.setPen(theme::colour(Role::Text));
    painter.drawText(rowRect(0), Qt::AlignVCenter, m_title);
    painter.setPen(theme::colour(Role::Muted));
    if (m_bars.empty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         m_title.isEmpty() ? tr("Click the graph to see the zones of one update or frame.")
                                           : tr("Its zones have left the ring. Only the worst hitches keep theirs."));
        return;
    }
    painter.drawText(rowRect(0), Qt::AlignVCenter | Qt::AlignRight,
                     tr("%1 to %2").arg(timeText(m_fromNs / 1000), timeText((m_fromNs + m_lengthNs) / 1000)));
    for (const auto& [row, name] : m_lanes) {
        painter.drawText(rowRect(row), Qt::AlignVCenter, name);
    }
    painter.setPen(theme::colour(Role::Backdrop));
    // Thousands of zones can fall on one pixel, which needs painting only once.
    std::vector<int> lastPixel(static_cast<std::size_t>(m_rows), -2);
    for (const Bar& bar : m_bars) {
        const QRectF box = rectOf(bar);
        const int right = qRound(box.right());
        if (box.isEmpty() ||
            (std::exchange(lastPixel[static_cast<std::size_t>(bar.row)], right) == right && box.width() <= 1)) {
            continue;
        }
        const Label& label = m_labels[bar.label];
        painter.fillRect(box, label.colour);
        if (box.width() >= leastLabelPixels) {
            const QString full = label.name + QStringLiteral("  ") + timeText(bar.lengthNs / 1000);
            const int room = static_cast<int>(box.width()) - 6;
            painter.drawText(box.adjusted(4, 0, 0, 0), Qt::AlignVCenter,
                             fontMetrics().horizontalAdvance(full) <= room
                                 ? full
                                 : fontMetrics().elidedText(label.name, Qt::ElideRight, room));
        }
    }
}

void FlameChart::wheelEvent(QWheelEvent* event)
{
    const double share = event->position().x() / width();
    const double length = std::max(m_lengthNs * std::pow(0.7, event->angleDelta().y() / 120.0), shortestFlameNs);
    setView(m_fromNs + share * (m_lengthNs - length), length);
    m_profiler.freeze();
}

void FlameChart::mousePressEvent(QMouseEvent* event)
{
    m_grabbedX = event->position().x();
    m_profiler.freeze();
}

void FlameChart::mouseMoveEvent(QMouseEvent* event)
{
    const double x = event->position().x();
    if (event->buttons() != Qt::NoButton) {
        setView(m_fromNs + (std::exchange(m_grabbedX, x) - x) / width() * m_lengthNs, m_lengthNs);
    } else if (const Bar* bar = barAt(event->position())) {
        const Label& label = m_labels[bar->label];
        const QString text = tr("%1: %2\n%3").arg(label.name, timeText(bar->lengthNs / 1000), label.place);
        QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(text), this);
    } else {
        QToolTip::hideText();
    }
}

void FlameChart::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Bar* bar = barAt(event->position());
    bar != nullptr ? setView(bar->startNs, bar->lengthNs) : setView(0, lengthOf(m_iteration));
}

} // namespace steading
