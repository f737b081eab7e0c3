#include "panels/town/chains/years_plot.h"

#include "panels/theme/controls.h"
#include "panels/theme/plot_style.h"
#include "panels/theme/wheel_zoom.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <qcustomplot.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace steading {
namespace {

/// The most that are drawn. Older ones would be thinner than a pixel.
constexpr int mostYearsDrawn = 500;
/// So that a young town's bars are not as wide as the graph.
constexpr int fewestYears = 4;

/// What goes out is hatched, so that the two bars differ in more than colour.
QBrush brushOf(const YearSeries& series, std::size_t index)
{
    const QColor colour = theme::seriesColour(index);
    if (series.stack != Stack::Out) {
        return colour;
    }
    constexpr int side = 6;
    QPixmap tile(side, side);
    tile.fill(colour);
    QPainter painter(&tile);
    painter.setPen(theme::colour(theme::Role::Backdrop, 150));
    painter.drawLine(0, side - 1, side - 1, 0);
    painter.end();
    return tile;
}

} // namespace

QIcon swatchOf(const YearSeries& series, std::size_t index)
{
    constexpr int side = 14;
    QPixmap swatch(side, side);
    QPainter(&swatch).fillRect(0, 0, side, side, brushOf(series, index));
    return swatch;
}

QString figureText(const YearSeries& series, double value)
{
    const QString number = countText(std::llround(value));
    return series.stack == Stack::Alone ? YearsPlot::tr("%1%").arg(number)
                                        : (series.stack == Stack::In ? u'+' : u'−') + number;
}

YearsPlot::YearsPlot()
    : m_plot(new QCustomPlot), m_hint(theme::addEmptyHint(*m_plot, tr("Nothing has been counted yet."))),
      m_zoom(new theme::WheelZoom(*m_plot->xAxis, 2, [this] { fitHeight(); }))
{
    const auto wholeYears = QSharedPointer<QCPAxisTickerFixed>::create();
    wholeYears->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    m_plot->xAxis->setTicker(wholeYears);
    theme::stylePlot(*m_plot);
    theme::addHoverReadout(*m_plot, [this](double year) { return readout(year); });
    wholeYears->setTickCount(8);
    m_plot->setObjectName(QStringLiteral("yearsPlot"));
    m_plot->xAxis->setLabel(tr("Year"));
    m_plot->xAxis->grid()->setVisible(false);
    makeColumn(this)->addWidget(m_plot);
}

void YearsPlot::plot(std::vector<TickSpan> spans, std::vector<YearSeries> series)
{
    m_spans = std::move(spans);
    m_series = std::move(series);
    m_plot->clearPlottables();
    std::array<QCPBars*, 3> tops{};
    for (std::size_t index = 0; index < m_series.size(); ++index) {
        const YearSeries& one = m_series[index];
        const double aside = one.stack == Stack::Alone ? 0 : one.stack == Stack::In ? -0.2 : 0.2;
        auto* bars = new QCPBars(m_plot->xAxis, m_plot->yAxis);
        bars->setWidth(one.stack == Stack::Alone ? 0.8 : 0.38);
        bars->setPen(Qt::NoPen);
        bars->setBrush(brushOf(one, index));
        bars->setAntialiased(false);
        bars->setStackingGap(0);
        for (int year = std::max(lastYear() - mostYearsDrawn, 1); year <= lastYear(); ++year) {
            bars->addData(year + aside, one.values[spanOfYear(year)]);
        }
        if (QCPBars* below = std::exchange(tops.at(indexOf(one.stack)), bars)) {
            bars->moveAbove(below);
        }
    }
    m_hint->setVisible(m_series.empty());
    const bool percentages = tops.at(indexOf(Stack::Alone)) != nullptr;
    m_plot->yAxis->setLabel(percentages ? tr("Percent of their time") : tr("Units a year"));
    m_zoom->setWhole(std::max(lastYear() - mostYearsDrawn, 1) - 0.5, std::max(lastYear(), fewestYears) + 0.5);
}

void YearsPlot::showAllYears()
{
    m_zoom->showWhole();
}

void YearsPlot::fitHeight()
{
    double highest = 1;
    for (int index = 0; index < m_plot->plottableCount(); ++index) {
        bool found = false;
        const QCPRange values = m_plot->plottable(index)->getValueRange(found, QCP::sdBoth, m_plot->xAxis->range());
        highest = std::max(highest, values.upper);
    }
    m_plot->yAxis->setRange(0, highest * 1.05);
}

std::size_t YearsPlot::spanOfYear(int year) const
{
    const auto later = std::ranges::upper_bound(m_spans, Tick::of((year - 1) * ticksPerYear), {}, &TickSpan::from);
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(later - m_spans.begin() - 1, 0));
}

int YearsPlot::lastYear() const
{
    return m_spans.empty() ? 0 : yearOf(m_spans.back().to);
}

QString YearsPlot::readout(double year) const
{
    const auto whole = static_cast<int>(std::lround(year));
    if (whole < 1 || whole > lastYear()) {
        return {};
    }
    const std::size_t index = spanOfYear(whole);
    const auto [from, to] = m_spans[index];
    QStringList lines{to - from > ticksPerYear ? tr("The mean of years %1 to %2").arg(yearOf(from)).arg(yearOf(to - 1))
                      : to - from < ticksPerYear ? tr("%1, so far").arg(yearText(from))
                                                 : yearText(from)};
    for (const YearSeries& series : m_series) {
        if (series.values[index] > 0) {
            lines << figureText(series, series.values[index]) + QStringLiteral("  ") + series.name;
        }
    }
    return lines.join(u'\n');
}

} // namespace steading
