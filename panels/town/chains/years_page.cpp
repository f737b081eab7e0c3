#include "panels/town/chains/years_page.h"

#include "panels/models/row_model.h"
#include "panels/theme/controls.h"
#include "panels/town/chains/chain_graph.h"
#include "panels/town/chains/years_plot.h"
#include "panels/words/text.h"
#include "panels/words/work_words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QTreeView>

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace steading {
namespace {

using Years = std::vector<protocol::YearOfGood>;

template <class Key>
std::vector<YearSeries> valuesOf(const std::map<Key, YearSeries>& byKey)
{
    std::vector<YearSeries> all(byKey.size());
    std::ranges::transform(byKey, all.begin(), &std::pair<const Key, YearSeries>::second);
    return all;
}

/// A span of several years is shown as their mean.
std::vector<YearSeries> seriesOfFlows(const Years& years, const protocol::Catalogue& catalogue)
{
    std::map<std::pair<FlowType, BuildingKind>, YearSeries> series;
    for (std::size_t index = 0; index < years.size(); ++index) {
        const double length = std::max(static_cast<double>(years[index].to - years[index].from) / ticksPerYear, 1.0);
        for (const auto& [key, amount] : years[index].flows) {
            const YearSeries blank{flowText(key, catalogue), isSource(key.type) ? Stack::In : Stack::Out,
                                   std::vector<double>(years.size())};
            series.try_emplace({key.type, key.kind}, blank).first->second.values[index] =
                static_cast<double>(amount) / length;
        }
    }
    return valuesOf(series);
}

std::vector<YearSeries> seriesOfTime(const Years& years, const protocol::Catalogue& catalogue)
{
    std::map<std::tuple<TimeUse, Reason, GoodKind>, YearSeries> series;
    for (std::size_t index = 0; index < years.size(); ++index) {
        for (const protocol::TimeShare& share : years[index].time) {
            const YearSeries blank{timeUseText(share, catalogue), Stack::Alone, std::vector<double>(years.size())};
            series.try_emplace({share.use, share.reason, share.good}, blank).first->second.values[index] =
                share.percent;
        }
    }
    return valuesOf(series);
}

/// The graph's legend, with the last two of its figures.
TableCell legendCell(const YearSeries& series, const QIcon& swatch, int column)
{
    if (column == 0) {
        return {series.name, theme::Role::Text, swatch};
    }
    const std::size_t fromTheEnd = column == 1 ? 2 : 1;
    const double value = fromTheEnd <= series.values.size() ? series.values[series.values.size() - fromTheEnd] : 0;
    return value > 0 ? TableCell{figureText(series, value)} : TableCell{QStringLiteral("–"), theme::Role::Faint};
}

} // namespace

YearsPage::YearsPage()
    : m_summary(makeLabel()), m_subject(new QComboBox), m_plot(new YearsPlot), m_table(makeTable({})),
      m_rows(new RowModel({{tr("In the graph")}, {tr("Last year"), Qt::AlignRight}, {tr("This year"), Qt::AlignRight}},
                          this))
{
    m_summary->setObjectName(QStringLiteral("goodSummary"));
    m_summary->setWordWrap(true);
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setContentsMargins(8, 4, 8, 2);
    m_summary->setMinimumHeight(2 * m_summary->fontMetrics().lineSpacing() + 6);
    m_subject->setAccessibleName(tr("What the graph shows"));
    m_subject->addItems({tr("Made (left) against used (right, hatched)"), tr("How its makers' time went")});
    connect(m_subject, &QComboBox::currentIndexChanged, this, [this] { plot(); });
    m_subject->setFocusPolicy(Qt::TabFocus);
    m_table->setModel(m_rows);
    fitColumnsToTitles(*m_table);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_summary);
    column->addLayout(makeRow({m_subject, nullptr}));
    column->addWidget(m_plot, 3);
    column->addWidget(m_table, 2);
}

void YearsPage::present(std::shared_ptr<const protocol::GoodYearsReport> years, const protocol::ChainsReport& chains,
                        std::shared_ptr<const protocol::Catalogue> catalogue, GoodKind good)
{
    if (good) {
        const protocol::ChainGood& stock = chains.goods.at(good.index());
        const InAndOut totals = totalsOf(chains.flows, good);
        const QString held = countText(stock.held);
        m_summary->setText(
            tr("In a year, %1 come in and %2 go out.").arg(countText(totals.in), countText(totals.out)) + u' ' +
            (stock.lasts
                 ? tr("With no more coming in, the town's %1 would last %2.").arg(held, timeLeftText(*stock.lasts))
                 : tr("The town has %1, and has used none lately.").arg(held)));
    } else {
        m_summary->setText(tr("Choose a good above."));
    }
    if (std::exchange(m_good, good) != good) {
        m_plot->showAllYears();
    }
    if (years != m_years && (!m_years || catalogue != m_catalogue || *years != *m_years)) {
        m_years = std::move(years);
        m_catalogue = std::move(catalogue);
        plot();
    }
}

void YearsPage::plot()
{
    if (!m_years) {
        return;
    }
    const Years& years = m_years->years;
    std::vector<YearSeries> series =
        m_subject->currentIndex() == 0 ? seriesOfFlows(years, *m_catalogue) : seriesOfTime(years, *m_catalogue);
    std::vector<TickSpan> spans(years.size());
    std::ranges::transform(years, spans.begin(), [](const auto& year) { return TickSpan{year.from, year.to}; });
    m_plot->plot(spans, series);
    std::vector<QIcon> swatches;
    swatches.reserve(series.size());
    for (std::size_t index = 0; index < series.size(); ++index) {
        swatches.push_back(swatchOf(series[index], index));
    }
    m_rows->setRows(swatches.size(), [series = std::move(series), swatches](std::size_t row, int column) {
        return legendCell(series[row], swatches[row], column);
    });
}

} // namespace steading
