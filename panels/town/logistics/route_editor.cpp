#include "panels/town/logistics/route_editor.h"

#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/words/logistics_words.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

#include <algorithm>
#include <tuple>
#include <utility>

namespace steading {
namespace {

using protocol::RouteGood;

GoodKind goodOf(const QTreeWidgetItem& item)
{
    return GoodKind::of(item.data(0, Qt::UserRole).toUInt());
}

bool listTheSame(const protocol::RouteReport& one, const protocol::RouteReport& other)
{
    return one.route.from.cell == other.route.from.cell && one.route.to.cell == other.route.to.cell &&
           std::ranges::equal(one.goods, other.goods, {}, &RouteGood::good, &RouteGood::good);
}

} // namespace

RouteEditor::RouteEditor(PanelContext& context)
    : m_context(context), m_title(makeLabel()), m_status(makeLabel()), m_goods(new QTreeWidget),
      m_all(makeTextButton("check", tr("All goods"), [this] { carryAll(); })),
      m_end(makeTextButton("trash", tr("End the route"), [this] { carry({}); }))
{
    m_title->setFont(theme::font(theme::normalText, QFont::DemiBold));
    m_title->setWordWrap(true);
    m_status->setObjectName(QStringLiteral("routeStatus"));
    m_status->setWordWrap(true);
    m_goods->setObjectName(QStringLiteral("routeGoods"));
    m_goods->setHeaderLabels({tr("Carries"), tr("At the start"), tr("At the end")});
    m_goods->setFont(theme::numberFont());
    m_goods->setRootIsDecorated(false);
    m_goods->setUniformRowHeights(true);
    m_goods->setSelectionMode(QAbstractItemView::NoSelection);
    m_goods->setMinimumHeight(48);
    m_goods->header()->setSectionsMovable(false);
    fitColumnsToTitles(*m_goods);
    connect(m_goods, &QTreeWidget::itemChanged, this, &RouteEditor::carryTicked);
    m_end->setObjectName(QStringLiteral("routeEnd"));
    QToolButton* show = makeTextButton("eye", tr("Show"), [this] {
        const Cell middle = Area::between(m_report->route.from.cell, m_report->route.to.cell).centre();
        emit m_context.lookAt(middle.x, middle.y);
    });

    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({m_title}));
    column->addLayout(makeRow({m_status}));
    column->addWidget(m_goods, 1);
    column->addLayout(makeRow({m_all, show, nullptr, m_end}));
}

void RouteEditor::present(std::shared_ptr<const protocol::RouteReport> report, const protocol::Catalogue& catalogue)
{
    if (report == m_report) {
        return;
    }
    const auto before = std::exchange(m_report, std::move(report));
    const protocol::RouteRow& route = m_report->route;
    m_title->setText(tr("From %1 to %2").arg(routeEndText(route.from, catalogue), routeEndText(route.to, catalogue)));
    const QSignalBlocker quiet(m_goods);
    if (!before || !listTheSame(*before, *m_report)) {
        list(catalogue);
    }
    presentGoods();
    presentStatus();
    m_all->setEnabled(!m_report->goods.empty());
    m_end->setEnabled(!route.goods.empty());
}

/// What it carries comes first, and then what there is most of.
void RouteEditor::list(const protocol::Catalogue& catalogue)
{
    m_goods->clear();
    std::vector<RouteGood> goods = m_report->goods;
    std::ranges::sort(goods, {},
                      [](const RouteGood& good) { return std::tuple(!good.carried, -good.atStart, good.good); });
    for (const RouteGood& good : goods) {
        auto* item = new QTreeWidgetItem(m_goods, {nameText(catalogue[good.good].name)});
        item->setIcon(0, theme::goodIcon(catalogue[good.good].key));
        item->setData(0, Qt::UserRole, good.good.index());
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void RouteEditor::presentGoods()
{
    for (int row = 0; row < m_goods->topLevelItemCount(); ++row) {
        QTreeWidgetItem& item = *m_goods->topLevelItem(row);
        const RouteGood& good = *std::ranges::find(m_report->goods, goodOf(item), &RouteGood::good);
        item.setCheckState(0, good.carried ? Qt::Checked : Qt::Unchecked);
        item.setText(1, countText(good.atStart));
        item.setText(2, countText(good.atEnd));
        if (item.isDisabled() != good.comesBack) {
            item.setDisabled(good.comesBack);
            item.setToolTip(0, good.comesBack ? tr("Other routes would bring it back again") : QString());
        }
    }
}

void RouteEditor::presentStatus()
{
    const protocol::RouteRow& route = m_report->route;
    QStringList lines;
    if (!route.goods.empty()) {
        lines << tr("This year: %n loads, with %1 goods.", nullptr, route.loadsThisYear)
                     .arg(countText(route.goodsThisYear))
              << tr("Last year: %n loads, with %1 goods.", nullptr, route.loadsLastYear)
                     .arg(countText(route.goodsLastYear));
    } else if (!m_report->goods.empty()) {
        lines << tr("They are %n cells apart. Tick the goods to carry.", nullptr, route.cells);
    } else if (route.trouble != protocol::RouteTrouble::StoreGone) {
        lines << tr("These two stores keep none of the same goods.");
    }
    const QString trouble = routeTroubleText(route.trouble);
    if (!trouble.isEmpty()) {
        lines << trouble;
    }
    m_status->setText(lines.join(u'\n'));
    setTone(*m_status, trouble.isEmpty() ? theme::Role::Muted : theme::Role::Warning);
}

void RouteEditor::carryTicked()
{
    std::vector<GoodKind> goods;
    for (int row = 0; row < m_goods->topLevelItemCount(); ++row) {
        if (const QTreeWidgetItem& item = *m_goods->topLevelItem(row); item.checkState(0) == Qt::Checked) {
            goods.push_back(goodOf(item));
        }
    }
    std::ranges::sort(goods);
    carry(std::move(goods));
}

void RouteEditor::carryAll()
{
    std::vector<GoodKind> goods;
    for (const RouteGood& good : m_report->goods) {
        if (!good.comesBack) {
            goods.push_back(good.good);
        }
    }
    carry(std::move(goods));
}

void RouteEditor::carry(std::vector<GoodKind> goods)
{
    m_context.order(orders::SetCartRoute{m_report->route.from.cell, m_report->route.to.cell, std::move(goods)});
}

} // namespace steading
