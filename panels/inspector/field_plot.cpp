#include "panels/inspector/field_plot.h"

#include "panels/theme/controls.h"
#include "panels/theme/elided_label.h"
#include "panels/theme/plot_style.h"
#include "panels/theme/wheel_zoom.h"
#include "panels/words/text.h"

#include <QLocale>
#include <qcustomplot.h>

#include <algorithm>
#include <cmath>

namespace steading {
namespace {

constexpr int otherGraph = 0;
constexpr int ownGraph = 1;

void setPoints(QCPGraph& graph, const std::vector<protocol::PlotPoint>& points)
{
    graph.data()->clear();
    for (const protocol::PlotPoint& point : points) {
        graph.addData(point.tick.value, point.value);
    }
}

} // namespace

using theme::Role;

FieldPlot::FieldPlot(std::string path, Callbacks callbacks)
    : m_path(std::move(path)), m_callbacks(std::move(callbacks)), m_plot(new QCustomPlot),
      m_hint(theme::addEmptyHint(*m_plot, {})), m_playhead(new QCPItemStraightLine(m_plot)),
      m_zoom(new theme::WheelZoom(*m_plot->xAxis, 10,
                                  [this] {
                                      fitValues();
                                      m_callbacks.zoomed(*this);
                                  })),
      m_title(new ElidedLabel), m_value(makeLabel({}, Role::Accent)), m_otherValue(makeLabel({}, Role::Link))
{
    addGraphs();
    m_plot->setAccessibleName(toQString(m_path));
    m_title->setWholeText(toQString(m_path));
    QToolButton* close = makeButton("close", tr("Close"), [this] { m_callbacks.closed(*this); });
    close->setIconSize({10, 10});
    for (QLabel* label : {static_cast<QLabel*>(m_title), m_value, m_otherValue}) {
        label->setFont(theme::numberFont(theme::smallText));
    }
    QHBoxLayout* heading = makeRow({m_title, m_value, m_otherValue, close});
    heading->setContentsMargins(8, 0, 4, 0);
    heading->setSpacing(8);
    heading->setStretchFactor(m_title, 1);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(heading);
    column->addWidget(m_plot, 1);

    connect(m_plot, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        const QCPRange shown = m_plot->xAxis->range();
        const double tick = std::clamp(m_plot->xAxis->pixelToCoord(event->position().x()), shown.lower, shown.upper);
        if (event->button() == Qt::LeftButton) {
            m_callbacks.clicked(Tick::of(std::llround(tick)));
        }
    });
}

void FieldPlot::addGraphs()
{
    theme::stylePlot(*m_plot);
    theme::addHoverReadout(*m_plot, [this](double tick) { return readout(tick); });
    m_plot->axisRect()->setAutoMargins(QCP::msNone);
    m_plot->yAxis->ticker()->setTickCount(2);
    m_plot->xAxis->ticker()->setTickCount(3);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setNumberPrecision(12);
    }
    m_playhead->setPen(QPen(theme::colour(Role::Text, 150)));
    for (const Role role : {Role::Link, Role::Accent}) {
        QCPGraph* graph = m_plot->addGraph();
        graph->setPen(QPen(theme::colour(role)));
        graph->setLineStyle(QCPGraph::lsStepLeft);
    }
    showTickLabels(true);
}

void FieldPlot::showTickLabels(bool shown)
{
    const int foot = shown ? theme::withText(20) : 4;
    m_plot->xAxis->setTickLabels(shown);
    m_plot->axisRect()->setMargins({theme::withText(52), 6, theme::withText(20), foot});
    m_plot->setMinimumHeight(theme::withText(40) + foot);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void FieldPlot::setRange(TickSpan span)
{
    showSeries({}, false);
    m_zoom->setWhole(span.from.value, std::max(span.to, span.from + 1).value);
    m_zoom->showWhole();
}

void FieldPlot::showSameTicksAs(const FieldPlot& other)
{
    m_plot->xAxis->setRange(other.m_plot->xAxis->range());
    fitValues();
}

void FieldPlot::showSeries(const protocol::PlotSeries& series, bool finished)
{
    setPoints(*m_plot->graph(ownGraph), series.points);
    setPoints(*m_plot->graph(otherGraph), series.otherPoints);
    const auto exists = [](const protocol::PlotPoint& point) { return !std::isnan(point.value); };
    const bool absent = std::ranges::none_of(series.points, exists) && std::ranges::none_of(series.otherPoints, exists);
    m_hint->setText(finished && absent && series.error.empty() ? tr("It does not exist in this range.") : QString());
    setTone(*m_title, series.error.empty() ? Role::Text : Role::Bad);
    showValueAtPlayhead();
    fitValues();
}

void FieldPlot::fitValues()
{
    std::optional<QCPRange> values;
    for (const int graph : {ownGraph, otherGraph}) {
        // The point before the view gives the value at its start.
        const auto points = m_plot->graph(graph)->data();
        const auto end = points->findEnd(m_plot->xAxis->range().upper, false);
        for (auto point = points->findBegin(m_plot->xAxis->range().lower); point < end; ++point) {
            if (const QCPRange one(point->value, point->value); !std::isnan(point->value)) {
                values = values.value_or(one).expanded(one);
            }
        }
    }
    if (values) {
        const double margin = std::max(1.0, values->size() / 10);
        m_plot->yAxis->setRange(values->lower - margin, values->upper + margin);
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void FieldPlot::setPlayhead(Tick tick)
{
    const double key = tick.value;
    const double shown = m_playhead->point1->key();
    const QCPRange range = m_plot->xAxis->range();
    m_playhead->point1->setCoords(key, 0);
    m_playhead->point2->setCoords(key, 1);
    if (key != shown && (range.contains(key) || range.contains(shown))) {
        showValueAtPlayhead();
        m_plot->replot(QCustomPlot::rpQueuedReplot);
    }
}

void FieldPlot::showValueAtPlayhead()
{
    m_value->setText(valueText(ownGraph, m_playhead->point1->key()));
    m_otherValue->setText(valueText(otherGraph, m_playhead->point1->key()));
}

/// Of the last point up to that tick.
QString FieldPlot::valueText(int graph, double tick) const
{
    const auto points = m_plot->graph(graph)->data();
    const auto next = points->findEnd(tick, false);
    if (next == points->constBegin() || tick > std::prev(points->constEnd())->key ||
        std::isnan(std::prev(next)->value)) {
        return {};
    }
    return QLocale().toString(std::prev(next)->value, 'g', 12);
}

QString FieldPlot::readout(double tick) const
{
    const QString own = valueText(ownGraph, tick);
    const QString other = valueText(otherGraph, tick);
    QStringList lines;
    if (!own.isEmpty()) {
        lines << tr("%1 at tick %2\nClick to go there").arg(own, countText(std::llround(tick)));
    }
    if (!other.isEmpty()) {
        lines << tr("%1 on the other branch").arg(other);
    }
    return lines.join(u'\n');
}

} // namespace steading
