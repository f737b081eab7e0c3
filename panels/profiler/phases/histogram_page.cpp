#include "panels/profiler/phases/histogram_page.h"

#include "game/profile/analysis/statistics.h"
#include "panels/profiler/measure_words.h"
#include "panels/profiler/widgets/choices.h"
#include "panels/profiler/widgets/graph.h"
#include "panels/theme/controls.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>

#include <algorithm>

namespace steading {

using namespace profile;

namespace {

constexpr std::size_t histogramBins = 48;

Graph::Content histogramContent(const Measure& measure, const std::vector<float>& values)
{
    const Histogram histogram =
        measure.isTime() ? histogramOf(values, histogramBins) : histogramOfCounts(values, histogramBins);
    if (histogram.counts.empty()) {
        return {};
    }
    // The bar of a whole number is centred on it.
    const double start = measure.isTime() ? 0 : -0.5;
    Series bars{HistogramPage::tr("how often"), measureColour(measure), {start}, {0}};
    for (const int count : histogram.counts) {
        bars.keys << bars.keys.back() + histogram.binWidth;
        bars.values << count;
    }
    const Statistics statistics = statisticsOf(values);
    Graph::Content content{{bars}, {start, bars.keys.back() * 1.03}};
    for (const auto& [label, value] : {std::pair(HistogramPage::tr("median"), statistics.p50),
                                       {HistogramPage::tr("worst"), statistics.max},
                                       {HistogramPage::tr("p95"), statistics.p95}}) {
        const std::size_t bin =
            std::min(static_cast<std::size_t>(value / histogram.binWidth), histogram.counts.size() - 1);
        content.markers.push_back({value, static_cast<double>(histogram.counts[bin]),
                                   label + u' ' + valueText(measure, value), theme::colour(theme::Role::Text)});
    }
    return content;
}

} // namespace

HistogramPage::HistogramPage()
    : m_choice(makeChoice(tr("What the graph shows"))),
      m_graph(new Graph(Graph::Style::Stacked, Graph::Unit::Time, Graph::Unit::Count,
                        tr("Nothing was recorded in this stretch of time.")))
{
    m_graph->setObjectName(QStringLiteral("histogram"));
    m_graph->addCornerWidget(m_choice);
    makeColumn(this)->addWidget(m_graph);
    connect(m_choice, &QComboBox::activated, this,
            [this] { emit chosen(measureOf(m_choice->currentData().toString())); });
}

void HistogramPage::draw(const std::vector<Measure>& offered, const Measure& measure, const std::vector<float>& values)
{
    if (!m_choice->view()->isVisible()) {
        offer(offered);
        m_choice->setCurrentIndex(m_choice->findData(measureId(measure)));
    }
    m_graph->setUnits(measure.isTime() ? Graph::Unit::Time : Graph::Unit::Count, Graph::Unit::Count);
    m_graph->draw(histogramContent(measure, values));
}

void HistogramPage::offer(const std::vector<Measure>& measures)
{
    if (std::exchange(m_offered, measures) == measures) {
        return;
    }
    m_choice->clear();
    for (const Measure& measure : measures) {
        if (measure.kind == Measure::Kind::Allocations) {
            m_choice->insertSeparator(m_choice->count());
        }
        m_choice->addItem(measureText(measure), measureId(measure));
    }
}

} // namespace steading
