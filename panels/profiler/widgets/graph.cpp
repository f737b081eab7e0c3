#include "panels/profiler/widgets/graph.h"

#include "panels/profiler/figures.h"
#include "panels/theme/controls.h"
#include "panels/theme/plot_style.h"
#include "panels/words/words.h"

#include <QLocale>
#include <qcustomplot.h>

#include <cmath>

namespace steading {
namespace {

using theme::Role;

constexpr double clickPixels = 4;
constexpr double frameMicroseconds = 1e6 / 60;
constexpr std::size_t labelLimit = 12;

QString frameLineLayer()
{
    return QStringLiteral("frame line");
}

QString textOf(double number, Graph::Unit unit)
{
    switch (unit) {
    case Graph::Unit::Time:
        return timeText(number);
    case Graph::Unit::Clock:
        return QTime(0, 0)
            .addMSecs(qRound(number * 1000))
            .toString(number < 3600 ? u"m:ss.zzz" : u"h:mm:ss")
            .replace(u'.', QLocale().decimalPoint());
    case Graph::Unit::Date:
        return dateText(Tick::of(std::max<Ticks>(std::llround(number), 0) * ticksPerMonth));
    case Graph::Unit::Count:
    case Graph::Unit::Ratio:
        break;
    }
    return amountText(number);
}

class UnitTicker : public QCPAxisTicker {
public:
    explicit UnitTicker(Graph::Unit unit, QString format = QStringLiteral("%1"))
        : m_unit(unit), m_format(std::move(format))
    {
        setTickCount(unit == Graph::Unit::Date || m_format.size() > 2 ? 2 : 4);
    }

protected:
    double getTickStep(const QCPRange& range) override
    {
        double magnitude = 1;
        const double mantissa = getMantissa(range.size() / tickCount(), &magnitude);
        const double step = pickClosest(mantissa, {1, 2, 5, 10}) * magnitude;
        return m_unit == Graph::Unit::Count || m_unit == Graph::Unit::Date ? std::ceil(step) : step;
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        // Ticks are round numbers, which need no trailing zeros.
        static const QRegularExpression zeros(QStringLiteral(R"((?:([.,]\d*[1-9])|[.,])0+(?=[ \x{A0}]|$))"));
        QString text = textOf(tick, m_unit);
        return m_unit == Graph::Unit::Count ? m_format.arg(text) : text.replace(zeros, QStringLiteral("\\1"));
    }

private:
    Graph::Unit m_unit;
    QString m_format;
};

QCPItemStraightLine* addLine(QCustomPlot& plot, const QPen& pen)
{
    auto* line = new QCPItemStraightLine(&plot);
    line->setLayer(QStringLiteral("axes"));
    line->setPen(pen);
    line->setVisible(false);
    return line;
}

} // namespace

Graph::Graph(Style style, Unit keys, Unit values, const QString& emptyHint)
    : m_plot(new QCustomPlot), m_style(style), m_keyUnit(keys), m_valueUnit(values)
{
    makeColumn(this)->addWidget(m_plot);
    theme::stylePlot(*m_plot);
    theme::showLegendAbove(*m_plot);
    theme::addHoverReadout(*m_plot, [this](double key) { return m_pressedAt ? QString() : readoutAt(key); });
    m_plot->legend->setColumnSpacing(8);
    makeTickers();
    // Smoothed edges would cost several times as much, and a profiler should not weigh on what it measures.
    m_plot->setNotAntialiasedElements(QCP::aePlottables | QCP::aeFills | QCP::aeItems);
    m_plot->setPlottingHint(QCP::phFastPolylines);
    // An immediate repaint would compose the whole window, game view and all, once for every graph.
    m_plot->setPlottingHint(QCP::phImmediateRefresh, false);
    m_plot->installEventFilter(this);

    m_hint = theme::addEmptyHint(*m_plot, emptyHint);
    m_cursor = addLine(*m_plot, QPen(theme::colour(Role::Accent)));
    m_budget = addLine(*m_plot, QPen(theme::colour(Role::Bad), 1, Qt::DotLine));
    m_shade = new QCPItemRect(m_plot);
    m_shade->setLayer(QStringLiteral("axes"));
    m_shade->setPen(QPen(theme::colour(Role::Accent)));
    m_shade->setBrush(theme::colour(Role::Accent, 45));
    m_shade->topLeft->setTypeY(QCPItemPosition::ptAxisRectRatio);
    m_shade->bottomRight->setTypeY(QCPItemPosition::ptAxisRectRatio);
    draw({});
}

void Graph::setUnits(Unit keys, Unit values)
{
    if (keys != m_keyUnit || values != m_valueUnit) {
        m_keyUnit = keys;
        m_valueUnit = values;
        makeTickers();
        if (QCPLayer* frameLine = m_plot->layer(frameLineLayer())) {
            frameLine->setVisible(values == Unit::Time);
        }
    }
}

void Graph::makeTickers()
{
    m_plot->xAxis->setTicker(QSharedPointer<UnitTicker>::create(m_keyUnit, m_keyFormat));
    m_plot->yAxis->setTicker(QSharedPointer<UnitTicker>::create(m_valueUnit));
    m_plot->yAxis2->setTicker(QSharedPointer<UnitTicker>::create(rightUnit()));
}

void Graph::setValueTitle(const QString& title)
{
    m_plot->yAxis->setLabel(title);
}

void Graph::setKeyFormat(const QString& format)
{
    m_keyFormat = format;
    makeTickers();
}

void Graph::addCornerWidget(QWidget* widget)
{
    makeColumn(m_plot)->addWidget(widget, 0, Qt::AlignTop | Qt::AlignRight);
    m_plot->legend->setMinimumSize(0, widget->sizeHint().height() - 4);
}

void Graph::showFrameLine()
{
    // It has a layer of its own, so that it can be hidden with its caption while the graph shows no times.
    const int first = m_plot->itemCount();
    theme::addLimitLine(*m_plot, frameMicroseconds, timeText(frameMicroseconds));
    m_plot->addLayer(frameLineLayer(), m_plot->layer(QStringLiteral("axes")));
    for (int item = first; item < m_plot->itemCount(); ++item) {
        m_plot->item(item)->setLayer(frameLineLayer());
    }
}

void Graph::draw(Content content)
{
    m_content = std::move(content);
    matchGraphs();
    const double top = std::max(std::min(plotSeries(), m_content.mostTop.value_or(INFINITY)), m_content.leastTop);
    const bool hasData =
        std::ranges::any_of(m_content.series, [](const Series& series) { return !series.keys.isEmpty(); });
    m_hint->setVisible(!hasData);
    m_plot->xAxis->setTickLabels(hasData);
    m_plot->yAxis->setTickLabels(hasData);
    m_plot->xAxis->setRange(m_content.keyRange.first, m_content.keyRange.second);
    m_plot->yAxis->setRange(0, top > 0 ? top * (m_content.markers.empty() ? 1.08 : 1.25) : 1);

    m_cursor->setVisible(m_content.cursor.has_value());
    m_cursor->point1->setCoords(m_content.cursor.value_or(0), 0);
    m_cursor->point2->setCoords(m_content.cursor.value_or(0), top + 1);
    m_budget->setVisible(m_content.budget.has_value());
    m_budget->point1->setCoords(m_content.keyRange.first, m_content.budget.value_or(0));
    m_budget->point2->setCoords(m_content.keyRange.second + 1, m_content.budget.value_or(0));
    if (!m_pressedAt) {
        shade(m_content.shaded);
    }
    placeMarkers();
    m_plot->replot();
}

int Graph::xOf(double key) const
{
    return qRound(m_plot->xAxis->coordToPixel(key));
}

/// Keeps one graph and legend entry for each series, in as many columns as fit.
void Graph::matchGraphs()
{
    const QFontMetrics metrics(m_plot->legend->font());
    int widest = 0;
    for (const Series& series : m_content.series) {
        widest = std::max(widest, metrics.horizontalAdvance(series.name));
    }
    const int columns = std::max((width() - 16) / (widest + 30), 1);
    const auto count = static_cast<int>(m_content.series.size());
    // The margin takes up the slack, or else the entries would be spread over the whole width.
    m_plot->legend->setMargins({8, 4, std::max(width() - 16 - std::min(columns, count) * (widest + 30), 0), 0});
    if (count == m_plot->graphCount() && columns == m_legendColumns) {
        return;
    }
    m_legendColumns = columns;
    m_plot->clearGraphs();
    m_plot->legend->setWrap(columns);
    for (int index = 0; index < count; ++index) {
        m_plot->addGraph();
    }
}

/// Returns the greatest value on the left axis.
double Graph::plotSeries()
{
    double top = 0;
    double rightTop = 0;
    QList<double> stack;
    QCPGraph* below = nullptr;
    for (int index = 0; index < m_plot->graphCount(); ++index) {
        const Series& series = m_content.series[static_cast<std::size_t>(index)];
        const bool stacks = m_style == Style::Stacked && !series.onRightAxis;
        QList<double> values = series.values;
        if (stacks) {
            stack.resize(values.size());
            std::ranges::transform(values, stack, stack.begin(), std::plus());
            values = stack;
        }
        double& axisTop = series.onRightAxis ? rightTop : top;
        axisTop = values.isEmpty() ? axisTop : std::max(axisTop, std::ranges::max(values));

        QCPGraph* graph = m_plot->graph(index);
        graph->setName(series.name);
        graph->setValueAxis(series.onRightAxis ? m_plot->yAxis2 : m_plot->yAxis);
        graph->setData(series.keys, values, true);
        graph->setAdaptiveSampling(false);
        graph->setLineStyle(stacks ? QCPGraph::lsStepRight : QCPGraph::lsLine);
        graph->setPen(stacks ? QPen(Qt::NoPen) : QPen(series.colour));
        graph->setBrush(stacks ? QBrush(series.colour) : QBrush());
        graph->setChannelFillGraph(stacks ? std::exchange(below, graph) : nullptr);
    }
    m_plot->yAxis2->setVisible(rightTop > 0);
    m_plot->yAxis2->setRange(0, std::max(rightTop, 1.0) * 1.08);
    return top;
}

void Graph::placeMarkers()
{
    const QFontMetrics metrics(theme::font(theme::smallText));
    const QRect area = m_plot->axisRect()->rect();
    std::vector<QRect> taken;
    QRect frameCaption;
    if (const QCPLayer* frameLine = m_plot->layer(frameLineLayer()); frameLine != nullptr && frameLine->visible()) {
        frameCaption.setSize(metrics.size(0, timeText(frameMicroseconds)));
        frameCaption.moveBottomLeft({area.left() + 4, qRound(m_plot->yAxis->coordToPixel(frameMicroseconds))});
        for (QCPLayerable* item : frameLine->children()) {
            item->setVisible(qobject_cast<QCPItemText*>(item) == nullptr || frameCaption.top() >= area.top());
        }
    }
    for (const Marker& marker : m_content.markers) {
        const QPoint point(xOf(marker.key), qRound(m_plot->yAxis->coordToPixel(marker.value)));
        const QString text = marker.label + QStringLiteral(" ▾ ");
        QRect box(0, 0, metrics.horizontalAdvance(text), metrics.height());
        const bool leftwards = point.x() - box.width() > area.left();
        leftwards ? box.moveBottomRight({std::min(point.x() + 7, area.right()), point.y()})
                  : box.moveBottomLeft(point - QPoint(7, 0));
        if (taken.size() == labelLimit || frameCaption.intersects(box) ||
            std::ranges::any_of(taken, [&](const QRect& other) { return other.intersects(box); })) {
            continue;
        }
        if (m_labels.size() == taken.size()) {
            m_labels.push_back(new QCPItemText(m_plot));
            m_labels.back()->setLayer(QStringLiteral("axes"));
            m_labels.back()->setFont(theme::font(theme::smallText));
        }
        QCPItemText* label = m_labels[taken.size()];
        label->setText(leftwards ? text : QStringLiteral(" ▾ ") + marker.label);
        label->setColor(marker.colour);
        label->setPositionAlignment(Qt::AlignBottom | (leftwards ? Qt::AlignRight : Qt::AlignLeft));
        label->position->setCoords(m_plot->xAxis->pixelToCoord(leftwards ? box.right() : box.left()), marker.value);
        taken.push_back(box);
    }
    for (std::size_t index = 0; index < m_labels.size(); ++index) {
        m_labels[index]->setVisible(index < taken.size());
    }
}

void Graph::shade(std::optional<std::pair<double, double>> keys)
{
    m_shade->setVisible(keys.has_value());
    if (keys) {
        m_shade->topLeft->setCoords(keys->first, -0.1);
        m_shade->bottomRight->setCoords(keys->second, 1.1);
    }
}

bool Graph::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        if (isSignalConnected(QMetaMethod::fromSignal(&Graph::rangeDragged))) {
            onMouse(*static_cast<QMouseEvent*>(event));
        }
        break;
    case QEvent::MouseButtonDblClick:
        emit doubleClicked();
        break;
    case QEvent::Wheel: {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        const double anchor = m_plot->xAxis->pixelToCoord(wheel->position().x());
        const double factor = std::pow(0.8, wheel->angleDelta().y() / 120.0);
        const QCPRange keys = m_plot->xAxis->range() - wheel->angleDelta().x() / 1200.0 * m_plot->xAxis->range().size();
        m_plot->xAxis->setRange((keys - anchor) * factor + anchor);
        emit viewMoved(m_plot->xAxis->range().lower, m_plot->xAxis->range().upper);
        break;
    }
    case QEvent::Resize:
        QMetaObject::invokeMethod(this, [this] { draw(m_content); }, Qt::QueuedConnection);
        break;
    default:
        break;
    }
    return QWidget::eventFilter(watched, event);
}

void Graph::onMouse(const QMouseEvent& event)
{
    const double x = event.position().x();
    const auto keyAt = [&](double pixel) { return m_plot->xAxis->pixelToCoord(pixel); };
    if (event.type() == QEvent::MouseButtonPress) {
        m_pressedAt = x;
        emit grabbed();
    } else if (m_pressedAt && event.type() == QEvent::MouseButtonRelease) {
        const double from = *std::exchange(m_pressedAt, std::nullopt);
        if (event.button() == Qt::LeftButton && std::abs(x - from) < clickPixels) {
            emit clicked(keyAt(x - clickPixels), keyAt(x + clickPixels));
        } else if (event.button() == Qt::LeftButton) {
            emit rangeDragged(keyAt(from), keyAt(x));
        }
    } else if (m_pressedAt && event.buttons().testFlag(Qt::LeftButton)) {
        shade(std::pair(keyAt(*m_pressedAt), keyAt(x)));
        m_plot->replot(QCustomPlot::rpQueuedReplot);
    } else if (m_pressedAt) {
        m_plot->xAxis->moveRange(keyAt(*std::exchange(m_pressedAt, x)) - keyAt(x));
        m_plot->replot(QCustomPlot::rpQueuedReplot);
        emit viewMoved(m_plot->xAxis->range().lower, m_plot->xAxis->range().upper);
    }
}

QString Graph::readoutAt(double key) const
{
    QStringList lines;
    for (const Series& series : m_content.series) {
        const auto at = std::lower_bound(series.keys.begin(), series.keys.end(), key) - series.keys.begin();
        if (at < series.keys.size() && series.values[at] > 0) {
            lines << tr("%1: %2").arg(series.name,
                                      textOf(series.values[at], series.onRightAxis ? rightUnit() : m_valueUnit));
        }
    }
    return lines.isEmpty() ? QString()
                           : m_keyFormat.arg(textOf(m_keyUnit == Unit::Count ? std::round(key) : key, m_keyUnit)) +
                                 '\n' + lines.join('\n');
}

} // namespace steading
