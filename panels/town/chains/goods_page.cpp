#include "panels/town/chains/goods_page.h"

#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/town/chains/bottleneck_words.h"
#include "panels/town/chains/chain_graph.h"
#include "panels/town/goods_panel.h"
#include "panels/words/text.h"
#include "panels/words/work_words.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeView>

#include <algorithm>

namespace steading {
namespace {

TableCell bottleneckCell(const protocol::Bottleneck* fault, const protocol::ChainsReport& report,
                         const protocol::Catalogue& catalogue)
{
    if (fault == nullptr) {
        return {};
    }
    const QString text = fault->trail.size() > 1
                             ? GoodsPage::tr("Lacks %1").arg(inSentence(nameText(catalogue[fault->trail[1]].name)))
                             : bottleneckLabel(*fault);
    const theme::Role role = theme::roleOf(toneOf(*fault));
    return {text, role, theme::icon(iconOfBottleneck(toneOf(*fault)), role), bottleneckText(*fault, report, catalogue)};
}

TableCell goodsPageCell(const protocol::ChainsReport& report, const protocol::Catalogue& catalogue, GoodKind good,
                        int column)
{
    const std::optional<Ticks> lasts = report.goods.at(good.index()).lasts;
    switch (column) {
    case 0:
        return {nameText(catalogue[good].name), theme::Role::Text, theme::goodIcon(catalogue[good].key)};
    case 1:
        return amountCell(totalsOf(report.flows, good).in);
    case 2:
        return amountCell(totalsOf(report.flows, good).out);
    case 3:
        return lasts ? TableCell{timeLeftText(*lasts), theme::Role::Muted} : amountCell(0);
    default:
        return bottleneckCell(bottleneckOf(report, good), report, catalogue);
    }
}

} // namespace

GoodsPage::GoodsPage(const std::function<void(GoodKind)>& onChoose)
    : m_rows(new RowModel({{tr("Good")},
                           {tr("In"), Qt::AlignRight},
                           {tr("Out"), Qt::AlignRight},
                           {tr("Lasts"), Qt::AlignRight},
                           {tr("Bottleneck")}},
                          this))
{
    QTreeView* table = makeTable(tr("The town has no goods."));
    table->setObjectName(QStringLiteral("goodsFlows"));
    table->setModel(m_rows);
    const int digit = table->fontMetrics().horizontalAdvance(u'0');
    const int longestTime = table->fontMetrics().horizontalAdvance(timeLeftText(0)) + digit;
    for (int column = 0; const int width : {13 * digit, 7 * digit, 7 * digit, longestTime}) {
        table->header()->resizeSection(column++, width);
    }
    for (const auto signal : {&QTreeView::clicked, &QTreeView::activated}) {
        connect(table, signal, this, [this, onChoose](const QModelIndex& index) {
            onChoose(m_goods.at(static_cast<std::size_t>(index.row())));
        });
    }
    makeColumn(this)->addWidget(table);
}

void GoodsPage::present(const std::shared_ptr<const protocol::ChainsReport>& report,
                        const std::shared_ptr<const protocol::Catalogue>& catalogue)
{
    m_goods = report->heldBack;
    for (std::size_t index = 0; index < report->goods.size(); ++index) {
        const GoodKind good = GoodKind::of(index);
        const protocol::ChainGood& row = report->goods[index];
        if ((row.held > 0 || row.lasts || row.bottleneck) && std::ranges::count(report->heldBack, good) == 0) {
            m_goods.push_back(good);
        }
    }
    m_rows->setRows(m_goods.size(), [report, catalogue, goods = m_goods](std::size_t row, int column) {
        return goodsPageCell(*report, *catalogue, goods[row], column);
    });
}

} // namespace steading
