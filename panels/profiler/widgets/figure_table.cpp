#include "panels/profiler/widgets/figure_table.h"

#include "panels/theme/controls.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QPixmap>
#include <QPixmapCache>
#include <QScopedValueRollback>
#include <QTreeView>

#include <algorithm>

namespace steading {
namespace {

constexpr int swatchPixels = 10;
constexpr int cellPadding = 14;
constexpr int namePadding = 8;

std::vector<RowColumn> columnsOf(const QStringList& titles, int wide)
{
    std::vector<RowColumn> columns;
    for (const QString& title : titles) {
        columns.push_back({title, std::ssize(columns) == wide ? Qt::AlignLeft : Qt::AlignRight});
    }
    return columns;
}

/// A first click on a column of figures brings the greatest to the top.
class FigureModel : public RowModel {
public:
    FigureModel(const QStringList& titles, int wide, QObject* parent)
        : RowModel(columnsOf(titles, wide), parent), m_wide(wide)
    {
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return role == Qt::InitialSortOrderRole ? QVariant(section == m_wide ? Qt::AscendingOrder : Qt::DescendingOrder)
                                                : RowModel::headerData(section, orientation, role);
    }

private:
    int m_wide;
};

QIcon swatchOf(const QColor& colour)
{
    QPixmap swatch;
    if (!QPixmapCache::find(colour.name(), &swatch)) {
        swatch = QPixmap(swatchPixels, swatchPixels);
        swatch.fill(colour);
        QPixmapCache::insert(colour.name(), swatch);
    }
    return swatch;
}

} // namespace

FigureTable::FigureTable(const QStringList& titles, const QString& emptyHint, int wide)
    : m_view(makeTable(emptyHint)), m_model(new FigureModel(titles, wide, this)), m_wide(wide)
{
    makeColumn(this)->addWidget(m_view);
    m_view->setModel(m_model);
    m_view->setIconSize({swatchPixels, swatchPixels});
    QHeaderView* header = m_view->header();
    header->setStretchLastSection(false);
    header->setMinimumSectionSize(30);
    header->setSectionsClickable(true);
    header->setSortIndicator(-1, Qt::DescendingOrder);
    for (int column = 0; column < titles.size(); ++column) {
        header->resizeSection(column, header->sectionSizeHint(column));
    }
    m_view->viewport()->installEventFilter(this);
    setFocusProxy(m_view);

    connect(header, &QHeaderView::sortIndicatorChanged, this, [this] { setRows(*m_rows); });
    const auto choose = [this](const QModelIndex& index) {
        if (!m_updating && index.isValid()) {
            m_selected = rows()[static_cast<std::size_t>(index.row())].id;
            emit chosen(QString(m_selected));
        }
    };
    connect(m_view, &QTreeView::activated, this, choose);
    for (const auto signal : {&QTreeView::clicked, &QTreeView::activated}) {
        connect(m_view, signal, this, [this](const QModelIndex& index) {
            emit clicked(QString(rows().at(static_cast<std::size_t>(index.row())).id));
        });
    }
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [choose](const QItemSelection& selection) { choose(selection.indexes().value(0)); });
    fitColumns();
}

void FigureTable::sortBy(int column, Qt::SortOrder order)
{
    m_view->header()->setSortIndicator(column, order);
}

void FigureTable::setRows(std::vector<FigureRow> rows)
{
    const QScopedValueRollback guard(m_updating, true);
    if (const int column = m_view->header()->sortIndicatorSection(); column >= 0) {
        const bool rising = m_view->header()->sortIndicatorOrder() == Qt::AscendingOrder;
        std::ranges::stable_sort(rows, [&](const FigureRow& a, const FigureRow& b) {
            const TableFigure& first = (rising ? a : b).figures[static_cast<std::size_t>(column)];
            const TableFigure& second = (rising ? b : a).figures[static_cast<std::size_t>(column)];
            return first.value != second.value ? first.value < second.value
                                               : first.text.compare(second.text, Qt::CaseInsensitive) < 0;
        });
    }
    m_rows = std::make_shared<const std::vector<FigureRow>>(std::move(rows));
    m_model->setRows(m_rows->size(), [rows = m_rows, wide = m_wide](std::size_t index, int column) {
        const FigureRow& row = (*rows)[index];
        const TableFigure& figure = row.figures[static_cast<std::size_t>(column)];
        return TableCell{figure.text, figure.role,
                         column == wide && row.swatch.isValid() ? swatchOf(row.swatch) : QIcon(), figure.explanation};
    });
    fitColumns();
    showSelection();
}

void FigureTable::select(const QString& id)
{
    if (std::exchange(m_selected, id) != id) {
        showSelection();
    }
}

/// Columns only ever widen, so that live figures do not make them jitter.
void FigureTable::fitColumns()
{
    const QFontMetrics metrics(m_view->font());
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const auto textOf = [&](const FigureRow& row) -> const QString& {
            return row.figures[static_cast<std::size_t>(column)].text;
        };
        if (column != m_wide && !rows().empty()) {
            const auto longest =
                std::ranges::max_element(rows(), {}, [&](const FigureRow& row) { return textOf(row).size(); });
            const int width = metrics.horizontalAdvance(textOf(*longest)) + cellPadding;
            m_view->setColumnWidth(column, std::max(width, m_view->columnWidth(column)));
        }
    }
    measureNames();
    fitWideColumn();
}

void FigureTable::measureNames()
{
    constexpr qsizetype mostRemembered = 4000;
    if (m_nameWidths.size() > mostRemembered) {
        m_nameWidths.clear();
    }
    m_widestName = m_view->header()->sectionSizeHint(m_wide);
    for (const FigureRow& row : rows()) {
        const QString& name = row.figures[static_cast<std::size_t>(m_wide)].text;
        int& width = m_nameWidths[name];
        width = width > 0 ? width : m_view->fontMetrics().horizontalAdvance(name) + namePadding;
        m_widestName = std::max(m_widestName, width + (row.swatch.isValid() ? swatchPixels + namePadding : 0));
    }
}

/// Only a name that would push nearly all the figures out of sight is cut short.
void FigureTable::fitWideColumn()
{
    const int room = m_view->viewport()->width();
    const int spare = room - (m_view->header()->length() - m_view->columnWidth(m_wide));
    const bool isLast = m_wide + 1 == m_model->columnCount();
    m_view->setColumnWidth(m_wide, std::max(spare, isLast ? m_widestName : std::min(m_widestName, room * 3 / 4)));
}

bool FigureTable::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        fitWideColumn();
    }
    return QWidget::eventFilter(watched, event);
}

void FigureTable::showSelection()
{
    const QScopedValueRollback guard(m_updating, true);
    const auto row = static_cast<int>(std::ranges::find(rows(), m_selected, &FigureRow::id) - rows().begin());
    if (m_selected.isEmpty() || row == m_model->rowCount()) {
        m_view->clearSelection();
    } else if (!m_view->selectionModel()->isRowSelected(row)) {
        m_view->setCurrentIndex(m_model->index(row, 0));
    }
}

} // namespace steading
