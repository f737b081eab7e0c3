#include "panels/inspector/entity_list.h"

#include "game/protocol/catalogue.h"
#include "panels/dock/panel.h"
#include "panels/models/row_model.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTreeView>

#include <algorithm>

namespace steading {

EntityList::EntityList(PanelContext& context, const std::function<void()>& onFilterChanged)
    : m_context(context), m_tables(new QComboBox), m_filter(makeField("search", tr("Name, or hunger > 80"))),
      m_status(makeLabel({}, theme::Role::Muted)), m_table(makeTable(tr("Nothing matches."))),
      m_rows(new RowModel({{tr("Name")}, {tr("Path")}}, this))
{
    m_tables->setAccessibleName(tr("Table"));
    m_tables->addItem(tr("Everything"), QString());
    m_tables->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_filter->setObjectName(QStringLiteral("entityFilter"));
    m_status->setFont(theme::font(theme::smallText));
    m_status->setContentsMargins(8, 2, 8, 2);
    m_status->setWordWrap(true);
    m_table->setObjectName(QStringLiteral("entities"));
    m_table->setModel(m_rows);
    m_table->setHeaderHidden(true);
    m_table->setColumnWidth(0, 170);

    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({m_tables, m_filter}));
    column->addWidget(m_table);
    column->addWidget(m_status);

    connect(m_tables, &QComboBox::activated, this, onFilterChanged);
    connect(m_filter, &QLineEdit::textChanged, this, onFilterChanged);
    connect(m_filter, &QLineEdit::returnPressed, this, [this] { choose(0); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!m_following && !rows.isEmpty()) {
                    choose(rows.first().top());
                }
            });
}

protocol::EntityListReport::Parameters EntityList::wanted() const
{
    const QString typed = m_filter->text();
    return {.table = m_tables->currentData().toString().toStdString(),
            .filter = m_englishTitles.value(typed.trimmed().toLower(), typed).toStdString()};
}

void EntityList::choose(int row)
{
    if (m_report && row < std::ssize(m_report->rows)) {
        const protocol::EntityRow& entity = m_report->rows[static_cast<std::size_t>(row)];
        m_context.selection().select(entity.entity ? Subject(*entity.entity) : Subject(entity.path));
    }
}

void EntityList::present(const std::shared_ptr<const protocol::EntityListReport>& report,
                         const std::string& selectedPath)
{
    if (!report) {
        return;
    }
    const QScopedValueRollback following(m_following, true);
    if (report != m_report) {
        m_report = report;
        presentTables();
        learnTitles();
        m_rows->setRows(report->rows.size(), [report](std::size_t row, int column) {
            const protocol::EntityRow& entity = report->rows[row];
            return column == 0 ? TableCell{nameText(entity.title)}
                               : TableCell{toQString(entity.path), theme::Role::Muted};
        });
        const QString count =
            report->matches > report->rows.size()
                ? tr("The first %1 of %2").arg(countText(std::ssize(report->rows)), countText(report->matches))
                : tr("%n found", nullptr, static_cast<int>(report->matches));
        m_status->setText(report->error.empty() ? count : messageText(report->error));
        setTone(*m_status, report->error.empty() ? theme::Role::Muted : theme::Role::Bad);
    }
    // Rows shift as things come and go, so the highlight is found again by path.
    const auto found = std::ranges::find(report->rows, selectedPath, &protocol::EntityRow::path);
    const QModelIndex selected = m_rows->index(static_cast<int>(found - report->rows.begin()), 0);
    m_table->selectionModel()->select(selected, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void EntityList::learnTitles()
{
    const auto learn = [this](const std::string& english) {
        if (const QString shown = nameText(english); shown != toQString(english)) {
            m_englishTitles.insert(shown.toLower(), toQString(english));
        }
    };
    for (const protocol::EntityRow& row : m_report->rows) {
        learn(row.title);
    }
    if (const auto& frame = m_context.frame(); frame && frame->catalogue) {
        for (const protocol::BuildingInfo& building : frame->catalogue->buildings) {
            learn(building.name);
        }
    }
}

void EntityList::presentTables()
{
    // Every state has the same tables.
    if (m_tables->count() == 1) {
        for (const protocol::TableRow& table : m_report->tables) {
            m_tables->addItem(keyText(table.name), toQString(table.name));
        }
    }
}

} // namespace steading
