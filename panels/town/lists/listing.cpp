#include "panels/town/lists/listing.h"

#include "panels/dock/panel_context.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTableView>

#include <algorithm>
#include <numeric>

namespace steading {
namespace {

std::vector<ListTerm> allTermsOf(const ListLayout& layout)
{
    std::vector<ListTerm> terms;
    for (const ListLayout::Column& column : layout.columns) {
        terms.insert(terms.end(), column.terms.begin(), column.terms.end());
    }
    return terms;
}

/// Their places among all the terms.
std::vector<std::size_t> termsOfColumn(const ListLayout& layout, int wanted)
{
    std::vector<std::size_t> places;
    std::size_t place = 0;
    for (int column = 0; column <= wanted; ++column) {
        places.resize(layout.columns.at(static_cast<std::size_t>(column)).terms.size());
        std::ranges::generate(places, [&] { return place++; });
    }
    return places;
}

std::vector<RowColumn> headingsOf(const ListLayout& layout)
{
    std::vector<RowColumn> headings(layout.columns.size());
    std::ranges::transform(layout.columns, headings.begin(), &ListLayout::Column::heading);
    return headings;
}

} // namespace

Listing::Listing(PanelContext& context, ListLayout layout)
    : m_context(context), m_layout(std::move(layout)), m_order(allTermsOf(m_layout)), m_subsets(new QComboBox),
      m_search(makeField("search", m_layout.searchHint)), m_table(new QTableView),
      m_model(new RowModel(headingsOf(m_layout), this)), m_total(makeLabel({}, theme::Role::Muted))
{
    m_subsets->setObjectName(QStringLiteral("listSubset"));
    m_subsets->setAccessibleName(tr("Which to list"));
    for (const ListLayout::Subset& subset : m_layout.subsets) {
        m_subsets->addItem(subset.name);
    }
    m_search->setObjectName(QStringLiteral("listSearch"));
    m_total->setObjectName(QStringLiteral("listTotal"));
    m_total->setFont(theme::font(theme::smallText));
    m_total->setContentsMargins(8, 2, 8, 2);
    setUpTable();

    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({m_subsets, m_search}));
    column->addWidget(m_table, 1);
    column->addWidget(m_total);

    const auto startAgain = [this] {
        rearrange();
        m_table->scrollToTop();
    };
    connect(m_subsets, &QComboBox::currentIndexChanged, this, [this] { arrangeColumns(); });
    connect(m_subsets, &QComboBox::currentIndexChanged, this, startAgain);
    connect(m_search, &QLineEdit::textChanged, this, startAgain);
    connect(m_table->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, startAgain);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { jumpTo(0); });
    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& index) { jumpTo(index.row()); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!m_following && !rows.isEmpty()) {
                    jumpTo(rows.first().top());
                }
            });
    connect(&context.selection(), &Selection::changed, this, [this] {
        if (isVisible()) {
            markSelected();
        }
    });
}

// A tree view would lay out every row again whenever one is added.
void Listing::setUpTable()
{
    constexpr int roomForTheArrow = 28;
    m_table->setObjectName(QStringLiteral("list"));
    m_table->setAccessibleName(m_layout.searchHint);
    m_table->setModel(m_model);
    m_table->setFont(theme::numberFont(theme::normalText - 1));
    m_table->setIconSize({18, 18});
    m_table->setShowGrid(false);
    m_table->setStyleSheet(QStringLiteral("QTableView::item { padding: 0 3px; }"));
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->setAlternatingRowColors(true);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->viewport()->setCursor(Qt::PointingHandCursor);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(theme::withText(22));
    QHeaderView* header = m_table->horizontalHeader();
    header->setHighlightSections(false);
    header->setStretchLastSection(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(0, Qt::AscendingOrder);
    const QFontMetrics titles(theme::font(theme::smallText, QFont::DemiBold));
    for (int index = 0; const ListLayout::Column& column : m_layout.columns) {
        header->resizeSection(index++, std::max(theme::withText(column.width),
                                                titles.horizontalAdvance(column.heading.title) + roomForTheArrow));
    }
}

void Listing::setRowCount(std::size_t count)
{
    m_count = count;
    rearrange();
}

int Listing::subset() const
{
    return m_subsets->currentIndex();
}

void Listing::showSubset(int index)
{
    m_search->clear();
    m_subsets->setCurrentIndex(index);
}

void Listing::onSubsetChosen(std::function<void()> action)
{
    connect(m_subsets, &QComboBox::currentIndexChanged, this, std::move(action));
}

void Listing::addAbove(QWidget* widget)
{
    static_cast<QVBoxLayout*>(layout())->insertWidget(1, widget);
}

void Listing::arrangeColumns()
{
    QHeaderView& header = *m_table->horizontalHeader();
    std::vector<int> shown = m_layout.subsets.at(static_cast<std::size_t>(subset())).columns;
    if (shown.empty()) {
        shown.resize(m_layout.columns.size());
        std::iota(shown.begin(), shown.end(), 0);
    }
    // The last is stretched, and would keep that width when it moves.
    header.setStretchLastSection(false);
    for (int place = 0; const int column : shown) {
        header.moveSection(header.visualIndex(column), place++);
    }
    for (int column = 0; column < header.count(); ++column) {
        header.setSectionHidden(column, std::ranges::count(shown, column) == 0);
    }
    header.setStretchLastSection(true);
    if (header.isSectionHidden(header.sortIndicatorSection())) {
        header.setSortIndicator(shown.front(), Qt::AscendingOrder);
    }
}

void Listing::rearrange()
{
    const ListLayout::Subset& subset = m_layout.subsets.at(static_cast<std::size_t>(m_subsets->currentIndex()));
    std::vector<std::uint32_t> rows;
    rows.reserve(m_count);
    for (std::uint32_t row = 0; row < m_count; ++row) {
        if (!subset.holds || subset.holds(row)) {
            rows.push_back(row);
        }
    }
    const QHeaderView& header = *m_table->horizontalHeader();
    m_shown =
        m_order.arrange(std::move(rows), {m_search->text(), termsOfColumn(m_layout, header.sortIndicatorSection()),
                                          header.sortIndicatorOrder()});
    const QScopedValueRollback following(m_following, true);
    m_model->setRows(m_shown.size(), [this](std::size_t row, int column) {
        return row < m_shown.size() ? m_layout.columns.at(static_cast<std::size_t>(column)).cell(m_shown[row])
                                    : TableCell{};
    });
    markSelected();
    const QString all = countText(static_cast<std::int64_t>(m_count));
    m_total->setText(m_shown.size() == m_count ? tr("%1 in all").arg(all)
                                               : tr("%1 of %2").arg(countText(std::ssize(m_shown)), all));
}

void Listing::markSelected()
{
    const QScopedValueRollback following(m_following, true);
    const EntityRef selected = m_context.selection().entity();
    const auto found = selected ? std::ranges::find(m_shown, selected, std::cref(m_layout.entity)) : m_shown.end();
    const QModelIndex index = m_model->index(static_cast<int>(found - m_shown.begin()), 0);
    // The arrow keys go on from it, but the list stays where the player has scrolled it.
    m_table->setAutoScroll(false);
    m_table->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_table->setAutoScroll(true);
}

void Listing::jumpTo(int shownRow)
{
    if (shownRow < std::ssize(m_shown)) {
        const std::uint32_t row = m_shown[static_cast<std::size_t>(shownRow)];
        const Cell cell = m_layout.cell(row);
        m_context.selection().select(m_layout.entity(row));
        emit m_context.lookAt(cell.x + 0.5, cell.y + 0.5);
    }
}

} // namespace steading
