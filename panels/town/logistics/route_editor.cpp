#include "panels/town/logistics/route_editor.h"

#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/words/logistics_words.h"
#include "panels/words/text.h"
#include "panels/words/work_words.h"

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

constexpr int startColumn = 1;
constexpr int endColumn = 2;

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
    fitColumnsToTitles(*m_goods, tr("%1, least %2").arg(888).arg(888));
    connect(m_goods, &QTreeWidget::itemChanged, this, &RouteEditor::carryTicked);
    connect(m_goods, &QTreeWidget::itemClicked, this, &RouteEditor::openStore);
    QLabel* hint =
        makeLabel(tr("Click an amount to set the least that stays, or the most that is brought."), theme::Role::Muted);
    hint->setFont(theme::font(theme::smallText));
    hint->setWordWrap(true);
    m_end->setObjectName(QStringLiteral("routeEnd"));
    QToolButton* show = makeTextButton("eye", tr("Show"), [this] {
        const Cell middle = Area::between(m_report->route.from.cell, m_report->route.to.cell).centre();
        emit m_context.lookAt(middle.x, middle.y);
    });

    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({m_title}));
    column->addLayout(makeRow({m_status}));
    column->addWidget(m_goods, 1);
    column->addLayout(makeRow({hint}));
    column->addLayout(makeRow({m_all, show, nullptr, m_end}));
}

void RouteEditor::present(std::shared_ptr<const protocol::RouteReport> report, const protocol::Catalogue& catalogue)
{
    if (report == m_report) {
        return;
    }
    const auto before = std::exchange(m_report, std::move(report));
    const protocol::RouteRow& route = m_report->route;
    m_title->setText(tr("From %1 to %2, %n cells", nullptr, route.cells)
                         .arg(routeEndText(route.from, catalogue), routeEndText(route.to, catalogue)));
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
        item->setTextAlignment(startColumn, Qt::AlignRight | Qt::AlignVCenter);
        item->setTextAlignment(endColumn, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void RouteEditor::presentGoods()
{
    for (int row = 0; row < m_goods->topLevelItemCount(); ++row) {
        QTreeWidgetItem& item = *m_goods->topLevelItem(row);
        const RouteGood& good = *std::ranges::find(m_report->goods, goodOf(item), &RouteGood::good);
        item.setCheckState(0, good.carried ? Qt::Checked : Qt::Unchecked);
        item.setText(startColumn, good.leastAtStart > 0
                                      ? tr("%1, least %2").arg(countText(good.atStart), countText(good.leastAtStart))
                                      : countText(good.atStart));
        item.setText(endColumn, good.mostAtEnd != noLimit
                                    ? tr("%1, most %2").arg(countText(good.atEnd), countText(good.mostAtEnd))
                                    : countText(good.atEnd));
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
        if (route.carts > 0) {
            lines << tr("%n carts are bringing these goods.", nullptr, route.carts);
        }
        if (route.sinceLastLoad) {
            lines << tr("Since the last load: %1.").arg(timeLeftText(*route.sinceLastLoad));
        }
    } else if (!m_report->goods.empty()) {
        lines << tr("Tick the goods to carry.");
    } else if (route.trouble != protocol::RouteTrouble::StoreGone) {
        lines << tr("These two stores keep none of the same goods.");
    }
    const QString trouble = routeTroubleText(route.trouble);
    if (!trouble.isEmpty()) {
        lines << trouble;
    }
    m_status->setText(lines.join(u'\n'));
    setTone(*m_status, isBroken(route.trouble) ? theme::Role::Warning : theme::Role::Muted);
}

bool RouteEditor::hasEndAt(EntityRef store) const
{
    return m_report && (m_report->route.from.store == store || m_report->route.to.store == store);
}

void RouteEditor::openStore(const QTreeWidgetItem* item, int column)
{
    const protocol::RouteEnd& end = column == startColumn ? m_report->route.from : m_report->route.to;
    if (column >= startColumn && end.store) {
        m_context.selection().select(end.store);
        emit m_context.lookAt(end.cell.x + 0.5, end.cell.y + 0.5);
        emit m_context.showInStore(goodOf(*item));
    }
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
