#include "panels/town/logistics/store_list.h"

#include "panels/theme/controls.h"
#include "panels/town/logistics/store_row.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>
#include <tuple>
#include <utility>

namespace steading {
namespace {

constexpr int fewestRowsShown = 3;
constexpr int mostRowsShown = 9;

QLabel* makeTitle(const QString& text)
{
    QLabel* title = makeLabel(text, theme::Role::Muted);
    title->setFont(theme::font(theme::smallText));
    title->setAlignment(Qt::AlignCenter);
    return title;
}

/// The least comes first.
auto placeInList(const protocol::StoreGood& good)
{
    const bool hasAmounts = good.limit.isSet() && good.limit.most > 0;
    return std::tuple(!hasAmounts, -good.held, good.limit.most == 0, !good.known, good.limit.good);
}

} // namespace

StoreList::StoreList(std::function<void(StoreLimit)> onChange)
    : m_onChange(std::move(onChange)), m_leastTitle(makeTitle(tr("Least"))), m_mostTitle(makeTitle(tr("Most"))),
      m_scroll(new QScrollArea)
{
    auto* page = new QWidget;
    m_column = makeColumn(page);
    m_column->addStretch();
    m_scroll->setWidget(page);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_scroll->viewport()->setAutoFillBackground(false);
    page->setAutoFillBackground(false);

    m_titles->setLayout(makeRow({makeTitle(tr("Takes")), nullptr, makeTitle(tr("Here")), m_leastTitle, m_mostTitle}));
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_titles);
    column->addWidget(m_scroll, 1);
}

void StoreList::clear()
{
    qDeleteAll(m_rows);
    m_rows.clear();
    m_listed.clear();
}

void StoreList::present(const protocol::StoreReport& store, const protocol::Catalogue& catalogue, bool anew)
{
    if (anew) {
        arrange(store, catalogue);
    }
    for (const protocol::StoreGood& good : store.goods) {
        m_rows.at(good.limit.good.index())->present(good, anew);
    }
}

void StoreList::arrange(const protocol::StoreReport& store, const protocol::Catalogue& catalogue)
{
    for (StoreRow* row : std::exchange(m_listed, {})) {
        m_column->removeWidget(row);
        row->hide();
    }
    m_rows.resize(catalogue.goods.size());
    std::vector<protocol::StoreGood> goods = store.goods;
    std::ranges::sort(goods, {}, placeInList);
    for (const protocol::StoreGood& listed : goods) {
        const GoodKind good = listed.limit.good;
        StoreRow*& row = m_rows.at(good.index());
        row = row != nullptr ? row : new StoreRow(good, catalogue[good], m_onChange);
        m_column->insertWidget(static_cast<int>(m_listed.size()), row);
        row->show();
        if (!m_listed.empty()) {
            row->comeAfter(*m_listed.back());
        }
        m_listed.push_back(row);
    }
    m_leastTitle->setFixedWidth(m_listed.front()->boxWidth());
    m_mostTitle->setFixedWidth(m_listed.front()->boxWidth());
    m_titles->layout()->setContentsMargins(0, 0, m_scroll->verticalScrollBar()->sizeHint().width(), 2);
    m_scroll->verticalScrollBar()->setValue(0);
    updateGeometry();
}

void StoreList::setSearch(const QString& text)
{
    for (StoreRow* row : m_listed) {
        row->setVisible(row->name().contains(text, Qt::CaseInsensitive));
    }
}

QSize StoreList::sizeFor(int rows) const
{
    const int rowHeight = m_listed.empty() ? 0 : m_listed.front()->sizeHint().height();
    return {0, m_titles->sizeHint().height() + std::min(rows, static_cast<int>(m_listed.size())) * rowHeight};
}

QSize StoreList::sizeHint() const
{
    return sizeFor(mostRowsShown);
}

QSize StoreList::minimumSizeHint() const
{
    return sizeFor(fewestRowsShown);
}

} // namespace steading
