#include "panels/town/history_plot.h"

#include "panels/theme/controls.h"
#include "panels/theme/plot_style.h"
#include "panels/theme/wheel_zoom.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <qcustomplot.h>

#include <cmath>

namespace steading {
namespace {

using protocol::PeopleReport;

double yearAt(Tick tick)
{
    return 1 + static_cast<double>(tick.value) / ticksPerYear;
}

/// Both sides of the pyramid count upwards from the middle.
class UnsignedTicker : public QCPAxisTickerFixed {
public:
    UnsignedTicker() { setScaleStrategy(ssMultiples); }

protected:
    QString getTickLabel(double tick, const QLocale& locale, QChar format, int precision) override
    {
        return QCPAxisTickerFixed::getTickLabel(std::abs(tick), locale, format, precision);
    }
};

} // namespace

double perMonth(std::int64_t amount, const protocol::StatisticsSample& before, const protocol::StatisticsSample& now)
{
    return static_cast<double>(amount * ticksPerMonth) /
           static_cast<double>(std::max(ticksPerMonth, now.tick - before.tick));
}

HistoryPlot::HistoryPlot(const QString& unit, const QStringList& series)
    : m_plot(new QCustomPlot), m_hint(theme::addEmptyHint(*m_plot, tr("A point is added each month."))),
      m_zoom(new theme::WheelZoom(*m_plot->xAxis, 1, [this] { fitValuesInView(); }))
{
    const auto wholeYears = QSharedPointer<QCPAxisTickerFixed>::create();
    wholeYears->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    m_plot->xAxis->setTicker(wholeYears);
    theme::stylePlot(*m_plot);
    theme::showLegendAbove(*m_plot);
    theme::addHoverReadout(*m_plot, [this](double year) { return readout(year); });
    m_plot->xAxis->setLabel(tr("Year"));
    m_plot->yAxis->setLabel(unit);
    setSeries(series);
    // The legend wraps to any width, but would otherwise hold its dock open at the length of one row.
    m_plot->setMinimumWidth(200);
    makeColumn(this)->addWidget(m_plot);
}

void HistoryPlot::setSeries(const QStringList& series)
{
    m_plot->clearGraphs();
    m_series = static_cast<int>(series.size());
    constexpr std::array styles{Qt::SolidLine, Qt::SolidLine, Qt::DashDotLine, Qt::DotLine};
    for (const QString& name : series) {
        const auto index = static_cast<std::size_t>(m_plot->graphCount());
        QCPGraph* graph = m_plot->addGraph();
        graph->setName(name);
        graph->setPen(QPen(theme::seriesColour(index), 1, styles.at(index % styles.size())));
    }
    if (!series.isEmpty()) {
        m_plot->graph(0)->setBrush(theme::colour(theme::Role::Accent, 28));
    }
    QCPGraph* forecast = m_plot->addGraph();
    forecast->setName(tr("Forecast"));
    forecast->setPen(QPen(theme::seriesColour(0), 1, Qt::DashLine));
    theme::fitLegend(*m_plot);
}

void HistoryPlot::resizeEvent(QResizeEvent* /*event*/)
{
    theme::fitLegend(*m_plot);
}

void HistoryPlot::fitValuesInView()
{
    // A line that crosses the edge of the view rises to the sample beyond it.
    const QCPRange years = m_plot->xAxis->range();
    double highest = 1;
    for (int index = 0; index < m_plot->graphCount(); ++index) {
        const auto points = m_plot->graph(index)->data();
        for (auto point = points->findBegin(years.lower), end = points->findEnd(years.upper); point != end; ++point) {
            highest = std::max(highest, point->value);
        }
    }
    m_plot->yAxis->setRange(0, highest * 1.1);
}

bool HistoryPlot::receive(const protocol::Notification& message)
{
    const auto* answer = std::get_if<protocol::ForecastAnswer>(&message);
    if (answer != nullptr) {
        m_forecast = answer->samples;
    } else if (std::holds_alternative<protocol::GameStarted>(message)) {
        m_forecast.clear();
        m_zoom->showWhole();
    }
    return answer != nullptr;
}

void HistoryPlot::plot(const protocol::StatisticsReport* report, const Reader& read)
{
    if (report == nullptr || m_series == 0) {
        return;
    }
    for (int i = 0; i < m_plot->graphCount(); ++i) {
        m_plot->graph(i)->data()->clear();
    }
    double year = 1;
    const protocol::StatisticsSample* before = report->samples.data();
    for (const protocol::StatisticsSample& sample : report->samples) {
        year = yearAt(sample.tick);
        int index = 0;
        for (const double value : read(*std::exchange(before, &sample), sample)) {
            m_plot->graph(index++)->addData(year, value);
        }
    }
    QCPGraph* forecast = m_plot->graph(m_series);
    if (before != nullptr && !m_forecast.empty() && m_forecast.front().tick <= before->tick + ticksPerMonth) {
        forecast->addData(year, read(*before, *before).front());
        for (const protocol::StatisticsSample& sample : m_forecast) {
            if (sample.tick > before->tick) {
                const double value = read(sample, sample).front();
                year = yearAt(sample.tick);
                forecast->addData(year, value);
            }
        }
    }
    if (m_forecast.empty()) {
        forecast->removeFromLegend();
    } else {
        forecast->addToLegend();
    }
    m_hint->setVisible(report->samples.size() < 2 && forecast->dataCount() == 0);
    m_zoom->setWhole(1, std::max(year, 2.0));
}

QString HistoryPlot::readout(double year) const
{
    const QCPGraph* first = m_plot->graph(0);
    if (first->dataCount() == 0) {
        return {};
    }
    const bool foreseen = year > first->dataMainKey(first->dataCount() - 1) && m_plot->graph(m_series)->dataCount() > 0;
    const QCPGraph* dated = m_plot->graph(foreseen ? m_series : 0);
    const int index = dated->findBegin(year);
    QStringList lines{dateText(Tick::of(std::llround((dated->dataMainKey(index) - 1) * ticksPerYear)))};
    for (int i = foreseen ? m_series : 0; i < (foreseen ? m_series + 1 : m_series); ++i) {
        if (const double value = m_plot->graph(i)->dataMainValue(index); !std::isnan(value)) {
            lines << tr("%1: %2").arg(m_plot->graph(i)->name(), countText(std::llround(value)));
        }
    }
    return lines.join(u'\n');
}

AgePyramid::AgePyramid() : m_plot(new QCustomPlot)
{
    m_plot->xAxis->setTicker(QSharedPointer<UnsignedTicker>::create());
    theme::stylePlot(*m_plot);
    theme::showLegendAbove(*m_plot);
    m_plot->setMinimumHeight(theme::withText(170));
    m_plot->xAxis->setLabel(tr("People"));
    m_plot->yAxis->setLabel(tr("Age"));
    const std::array names{tr("Women"), tr("Men")};
    for (std::size_t sex = 0; sex < m_bars.size(); ++sex) {
        auto* bars = new QCPBars(m_plot->yAxis, m_plot->xAxis);
        bars->setName(names.at(sex));
        bars->setWidth(PeopleReport::yearsPerBand - 1);
        bars->setPen(Qt::NoPen);
        bars->setBrush(theme::seriesColour(sex));
        m_bars.at(sex) = bars;
    }
    (new theme::WheelZoom(*m_plot->yAxis, 3 * PeopleReport::yearsPerBand, [this] {
        fitPeopleInView();
    }))->setWhole(0, PeopleReport::bands * PeopleReport::yearsPerBand);
    makeColumn(this)->addWidget(m_plot);
}

void AgePyramid::plot(const PeopleReport& people)
{
    if (std::exchange(m_ages, people.ages) == people.ages) {
        return;
    }
    for (std::size_t sex = 0; sex < m_bars.size(); ++sex) {
        m_bars.at(sex)->data()->clear();
        double age = PeopleReport::yearsPerBand / 2.0;
        for (const int count : people.ages.at(sex)) {
            m_bars.at(sex)->addData(age, sex == 0 ? -count : count);
            age += PeopleReport::yearsPerBand;
        }
    }
    fitPeopleInView();
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void AgePyramid::fitPeopleInView()
{
    const QCPRange ages = m_plot->yAxis->range();
    double widest = 1;
    for (const QCPBars* bars : m_bars) {
        for (const QCPBarsData& band : *bars->data()) {
            const bool inView = std::abs(band.key - ages.center()) < (ages.size() + bars->width()) / 2;
            widest = std::max(widest, inView ? std::abs(band.value) : 0);
        }
    }
    m_plot->xAxis->setRange(-widest * 1.1, widest * 1.1);
}

} // namespace steading
