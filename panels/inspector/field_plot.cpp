#include "panels/inspector/field_plot.h"

#include "panels/dock/panel.h"
#include "panels/theme/controls.h"
#include "panels/theme/plot_style.h"
#include "panels/theme/tick_field.h"
#include "panels/theme/wheel_zoom.h"
#include "panels/words/text.h"

#include <QLocale>
#include <qcustomplot.h>

#include <algorithm>
#include <cmath>

namespace steading {

using theme::Role;

FieldPlot::FieldPlot(PanelContext& context)
    : m_context(context), m_title(makeLabel({}, Role::Accent)), m_from(new TickField(tr("From tick"))),
      m_to(new TickField(tr("To tick"))), m_plot(new QCustomPlot), m_hint(theme::addEmptyHint(*m_plot, {})),
      m_playhead(new QCPItemStraightLine(m_plot)), m_zoom(new theme::WheelZoom(*m_plot->xAxis, 10))
{
    theme::stylePlot(*m_plot);
    theme::addHoverReadout(*m_plot, [this](double tick) { return readout(tick); });
    m_plot->xAxis->setLabel(tr("Tick"));
    m_plot->xAxis->setNumberPrecision(12);
    m_plot->yAxis->setNumberPrecision(12);
    m_playhead->setPen(QPen(theme::colour(Role::Text, 150)));
    QCPGraph* graph = m_plot->addGraph();
    graph->setPen(QPen(theme::colour(Role::Accent)));
    graph->setLineStyle(QCPGraph::lsStepLeft);

    m_title->setMinimumWidth(40);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({m_title, nullptr, m_from, m_to, makeButton("close", tr("Close"), [this] { hide(); })}));
    column->addWidget(m_plot, 1);
    for (TickField* field : {m_from, m_to}) {
        field->setMaximumWidth(theme::withText(72));
        connect(field, &QLineEdit::returnPressed, this, &FieldPlot::ask);
    }
    connect(m_plot, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        m_context.send(
            protocol::Seek{Tick::of(std::llround(std::max(0.0, m_plot->xAxis->pixelToCoord(event->position().x()))))});
    });
    // A range changes with every move of a drag. Each request cancels the last, so only the final one is run.
    connect(&context.timeRange(), &TimeRange::changed, this, [this] {
        if (isVisible() && m_context.timeRange().span()) {
            plot(m_path);
        }
    });
    hide();
}

void FieldPlot::plot(const std::string& path)
{
    const Tick now = m_context.frame()->play.tick;
    const TickSpan span =
        m_context.timeRange().span().value_or(TickSpan{std::max(Tick::of(ticksPerMonth), now) - ticksPerMonth, now});
    m_path = path;
    m_title->setText(toQString(path));
    m_from->setTick(span.from);
    m_to->setTick(span.to);
    show();
    ask();
}

void FieldPlot::ask()
{
    const Tick from = std::min(m_from->tick(), m_to->tick());
    const Tick to = std::max(m_from->tick(), m_to->tick());
    m_plot->graph()->data()->clear();
    m_zoom->setWhole(from.value, std::max(to, from + 1).value);
    m_zoom->showWhole();
    setHint(tr("Running it again…"));
    m_request = m_context.ask(
        protocol::PlotField{m_path, from, to}, [this](const protocol::PlotAnswer& answer) { showPoints(answer); },
        [this](const QString& why) { setHint(why); });
}

void FieldPlot::showPoints(const protocol::PlotAnswer& answer)
{
    QCPGraph* graph = m_plot->graph();
    graph->data()->clear();
    for (const protocol::PlotPoint& point : answer.points) {
        graph->addData(point.tick.value, point.value);
    }
    bool hasValues = false;
    const QCPRange range = graph->getValueRange(hasValues);
    if (hasValues) {
        const double margin = std::max(1.0, range.size() / 10);
        m_plot->yAxis->setRange(range.lower - margin, range.upper + margin);
    }
    const bool absent = answer.finished && !hasValues && answer.error.empty();
    setHint(absent ? tr("It does not exist in this range.") : messageText(answer.error));
}

void FieldPlot::setHint(const QString& text)
{
    m_hint->setText(text);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void FieldPlot::setPlayhead(Tick tick)
{
    const double key = tick.value;
    const double shown = m_playhead->point1->key();
    const QCPRange range = m_plot->xAxis->range();
    m_playhead->point1->setCoords(key, 0);
    m_playhead->point2->setCoords(key, 1);
    if (isVisible() && key != shown && (range.contains(key) || range.contains(shown))) {
        m_plot->replot(QCustomPlot::rpQueuedReplot);
    }
}

QString FieldPlot::readout(double tick) const
{
    const auto points = m_plot->graph()->data();
    const auto point = points->findBegin(tick);
    if (points->isEmpty() || std::isnan(point->value)) {
        return {};
    }
    return tr("%1 at tick %2\nClick to go there")
        .arg(QLocale().toString(point->value, 'g', 12), countText(std::llround(point->key)));
}

} // namespace steading
