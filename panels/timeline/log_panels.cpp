#include "panels/timeline/log_panels.h"

#include "game/base/enum_keys.h"
#include "panels/models/controls.h"
#include "panels/models/icons.h"
#include "panels/models/panel.h"
#include "panels/models/row_model.h"
#include "panels/models/text.h"
#include "panels/models/tick_field.h"
#include "panels/models/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>
#include <QTreeView>

#include <algorithm>

namespace steading {
namespace {

using protocol::TimelineReport;
using theme::Role;

std::optional<std::size_t> chosenRow(const QTreeView& table)
{
    const QModelIndexList rows = table.selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt : std::optional(static_cast<std::size_t>(rows.first().row()));
}

/// A log that is scrolled to its end stays there as it grows.
void setLogRows(QTreeView& table, RowModel& model, std::size_t count, RowModel::Reader reader)
{
    const bool atEnd = table.verticalScrollBar()->value() == table.verticalScrollBar()->maximum();
    const bool grew = std::cmp_greater(count, model.rowCount());
    model.setRows(count, std::move(reader));
    if (atEnd && grew) {
        table.scrollToBottom();
    }
}

/// What the three lists share: the timeline's report, of which the future is drawn faintly.
class LogPanel : public Panel {
protected:
    using Panel::Panel;

    [[nodiscard]] const TimelineReport& report() const { return *m_report; }
    [[nodiscard]] Role roleAt(Tick tick, Role past) const { return tick > m_report->playhead ? Role::Faint : past; }
    virtual void presentLog() = 0;

private:
    void watch(protocol::Watch& reports) const final { reports.timeline = true; }

    void present(const protocol::Frame& frame) final
    {
        if (frame.timeline) {
            m_report = frame.timeline;
            presentLog();
        }
    }

    std::shared_ptr<const TimelineReport> m_report;
};

class EventsPanel : public LogPanel {
    Q_DECLARE_TR_FUNCTIONS(EventsPanel)

public:
    explicit EventsPanel(PanelContext& context) : LogPanel(context, "events panel")
    {
        m_table->setModel(m_rows);
        m_table->setColumnWidth(0, 68);
        QVBoxLayout* column = makeColumn(this);
        m_kind->setAccessibleName(tr("Kind of event"));
        m_kind->addItem(tr("Every kind"));
        for (const std::string& key : enumKeys<EventKind>()) {
            m_kind->addItem(keyText(key));
        }
        column->addLayout(makeRow(
            {m_search, m_kind, m_ofSelection, makeTextButton("rewind", tr("Go there"), [this] { goThere(); })}));
        column->addWidget(m_table);
        connect(m_table, &QTreeView::activated, this, [this] { goThere(); });
        connect(m_search, &QLineEdit::textChanged, this, [this] { searchAgain(); });
        connect(m_kind, &QComboBox::currentIndexChanged, this, [this] { searchAgain(); });
        connect(&context.selection(), &Selection::changed, this, [this] { searchAgain(); });
    }

private:
    using Events = std::vector<protocol::EventRow>;

    void presentLog() override
    {
        const auto catalogue = context().frame()->catalogue;
        if (m_searched != report().events) {
            m_searched = report().events;
            m_found = search(*catalogue);
        }
        setLogRows(
            *m_table, *m_rows, m_found->size(), [this, events = m_found, catalogue](std::size_t row, int column) {
                const auto& [event, who] = (*events)[row];
                const Tick tick = event.tick;
                return column == 0
                           ? TableCell{countText(tick), roleAt(tick, Role::Muted)}
                           : TableCell{eventText(event, *catalogue, who), roleAt(tick, Role::Text), iconOf(event)};
            });
    }

    [[nodiscard]] std::shared_ptr<const Events> search(const protocol::Catalogue& catalogue) const
    {
        auto found = std::make_shared<Events>();
        const QString text = m_search->text();
        const int kind = m_kind->currentIndex() - 1;
        const bool ofSelection = m_ofSelection->isChecked();
        std::ranges::copy_if(*m_searched, std::back_inserter(*found), [&](const protocol::EventRow& row) {
            return (kind < 0 || kind == static_cast<int>(row.event.kind)) &&
                   (!ofSelection || isOfSelection(row.event)) &&
                   (text.isEmpty() || eventText(row.event, catalogue, row.who).contains(text, Qt::CaseInsensitive));
        });
        return found;
    }

    [[nodiscard]] bool isOfSelection(const Event& event) const
    {
        const EntityRef selected = context().selection().entity();
        return selected == EntityRef::of(EntityKind::Citizen, event.citizen) ||
               selected == EntityRef::of(EntityKind::Building, event.building);
    }

    void searchAgain()
    {
        m_searched.reset();
        refresh();
    }

    void goThere()
    {
        if (const auto row = chosenRow(*m_table)) {
            send(protocol::Seek{(*m_found)[*row].event.tick});
            context().pointOut((*m_found)[*row].event);
        }
    }

    QLineEdit* m_search = makeField("search", tr("Search, such as born or died"));
    QComboBox* m_kind = new QComboBox;
    QToolButton* m_ofSelection =
        makeToggle("target", tr("Only what is selected"), [this](bool /*on*/) { searchAgain(); });
    QTreeView* m_table = makeTable(tr("Births, deaths and finished buildings will be listed here."));
    RowModel* m_rows = new RowModel({{tr("Tick"), Qt::AlignRight}, {tr("Event")}}, this);
    std::shared_ptr<const Events> m_searched;
    std::shared_ptr<const Events> m_found;
};

class OrdersPanel : public LogPanel {
    Q_DECLARE_TR_FUNCTIONS(OrdersPanel)

public:
    explicit OrdersPanel(PanelContext& context) : LogPanel(context, "orders panel")
    {
        m_table->setModel(m_rows);
        m_table->setColumnWidth(0, 68);
        m_table->setColumnWidth(1, 72);
        QVBoxLayout* column = makeColumn(this);
        column->addLayout(makeRow({m_goThere, m_move, m_to, m_delete}));
        column->addWidget(m_table);
        connect(m_table, &QTreeView::activated, this, [this] { goThere(); });
        connect(m_to, &QLineEdit::returnPressed, this, [this] { moveTo(m_to->tick()); });
        connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] { refresh(); });
    }

private:
    void presentLog() override
    {
        setLogRows(
            *m_table, *m_rows, report().orders->size(),
            [this, orders = report().orders](std::size_t row, int column) { return cell((*orders)[row], column); });
        m_to->suggest(report().playhead);
        for (QToolButton* button : {m_goThere, m_move, m_delete}) {
            button->setEnabled(chosenRow(*m_table).has_value());
        }
    }

    [[nodiscard]] TableCell cell(const protocol::OrderRow& order, int column) const
    {
        if (column < 2) {
            const std::array authors{tr("Player"), tr("Steward"), tr("Inspector")};
            return {column == 0 ? countText(order.tick) : authors.at(static_cast<std::size_t>(order.author)),
                    roleAt(order.tick, Role::Muted)};
        }
        return order.refused ? TableCell{tr("%1 (refused)").arg(toQString(order.text)), Role::Bad}
                             : TableCell{toQString(order.text), roleAt(order.tick, Role::Text)};
    }

    void goThere()
    {
        if (const auto row = chosenRow(*m_table)) {
            send(protocol::Seek{(*report().orders)[*row].tick});
        }
    }

    void moveTo(std::optional<Tick> tick)
    {
        if (const auto row = chosenRow(*m_table)) {
            send(protocol::MoveOrder{static_cast<std::uint32_t>(*row), tick});
            m_table->clearSelection();
        }
    }

    QTreeView* m_table = makeTable(tr("Every order given will be listed here, as a line of script."));
    RowModel* m_rows = new RowModel({{tr("Tick"), Qt::AlignRight}, {tr("By")}, {tr("Order")}}, this);
    TickField* m_to = new TickField(tr("The tick to move the order to"));
    QToolButton* m_goThere = makeTextButton("rewind", tr("Go there"), [this] { goThere(); });
    QToolButton* m_move = makeTextButton("forward", tr("Move to"), [this] { moveTo(m_to->tick()); });
    QToolButton* m_delete = makeButton("trash", tr("Delete the order"), [this] { moveTo(std::nullopt); });
};

/// Branches come first in the list, then the current branch's bookmarks.
class BranchesPanel : public LogPanel {
    Q_DECLARE_TR_FUNCTIONS(BranchesPanel)

public:
    explicit BranchesPanel(PanelContext& context) : LogPanel(context, "branches panel")
    {
        m_table->setModel(m_rows);
        m_table->setColumnWidth(0, 160);
        m_table->setColumnWidth(1, 68);
        m_keyframes->setFont(theme::numberFont(theme::smallText));
        m_keyframes->setContentsMargins(8, 2, 8, 2);
        QVBoxLayout* column = makeColumn(this);
        column->addLayout(makeRow({m_goThere, m_name, m_delete}));
        column->addWidget(m_table);
        column->addWidget(m_keyframes);
        connect(m_table, &QTreeView::activated, this, [this] { goThere(); });
        connect(m_name, &QLineEdit::returnPressed, this, [this] { rename(); });
        connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] { refresh(); });
    }

private:
    void presentLog() override
    {
        m_rows->setRows(report().branches.size() + report().bookmarks.size(),
                        [branches = report().branches, marks = report().bookmarks,
                         current = report().branch](std::size_t row, int column) {
                            return row < branches.size() ? cell(branches[row], current, column)
                                                         : cell(marks[row - branches.size()], column);
                        });
        const protocol::BranchRow* branch = chosenBranch();
        const bool elsewhere = chosenRow(*m_table) && (branch == nullptr || branch->id != report().branch);
        m_goThere->setEnabled(elsewhere);
        m_delete->setEnabled(elsewhere);
        m_name->setEnabled(chosenRow(*m_table).has_value());
        m_keyframes->setText(tr("%n keyframes take %1 of %2", nullptr, static_cast<int>(report().keyframes.size()))
                                 .arg(bytesText(static_cast<std::int64_t>(report().keyframeBytes)),
                                      bytesText(static_cast<std::int64_t>(report().keyframeBudget))));
    }

    static TableCell cell(const protocol::BranchRow& branch, std::uint32_t current, int column)
    {
        if (column > 0) {
            return {countText(column == 1 ? branch.fork : branch.end), Role::Muted};
        }
        const Role role = branch.id == current ? Role::Accent : Role::Text;
        return {branchText(branch), role, theme::icon(branch.id == current ? "play" : "branch", role)};
    }

    static TableCell cell(const protocol::BookmarkRow& mark, int column)
    {
        if (column > 0) {
            return {column == 1 ? countText(mark.tick) : QString(), Role::Muted};
        }
        return {toQString(mark.name), Role::Text, theme::icon("bookmark", Role::Link)};
    }

    [[nodiscard]] const protocol::BranchRow* chosenBranch() const
    {
        const auto row = chosenRow(*m_table);
        return row && *row < report().branches.size() ? &report().branches[*row] : nullptr;
    }

    void goThere()
    {
        if (const protocol::BranchRow* branch = chosenBranch()) {
            send(protocol::SwitchBranch{branch->id});
        } else if (const auto row = chosenRow(*m_table)) {
            send(protocol::Seek{report().bookmarks[*row - report().branches.size()].tick});
        }
    }

    void rename()
    {
        if (const protocol::BranchRow* branch = chosenBranch()) {
            send(protocol::RenameBranch{branch->id, m_name->text().toStdString()});
        } else if (const auto row = chosenRow(*m_table)) {
            send(protocol::EditBookmark{static_cast<std::uint32_t>(*row - report().branches.size()),
                                        m_name->text().toStdString()});
        }
        m_name->clear();
    }

    void remove()
    {
        if (const protocol::BranchRow* branch = chosenBranch()) {
            send(protocol::DeleteBranch{branch->id});
        } else if (const auto row = chosenRow(*m_table)) {
            send(protocol::DeleteBookmark{static_cast<std::uint32_t>(*row - report().branches.size())});
        }
        m_table->clearSelection();
    }

    QTreeView* m_table = makeTable(tr("An order given in the past starts a branch."));
    RowModel* m_rows =
        new RowModel({{tr("Branch or bookmark")}, {tr("From"), Qt::AlignRight}, {tr("To"), Qt::AlignRight}}, this);
    QLineEdit* m_name = makeField("edit", tr("Name the branch, or write a note on the bookmark"));
    QLabel* m_keyframes = makeLabel({}, Role::Muted);
    QToolButton* m_goThere = makeTextButton("rewind", tr("Go there"), [this] { goThere(); });
    QToolButton* m_delete = makeButton("trash", tr("Delete it"), [this] { remove(); });
};

} // namespace

Panel* makeEventsPanel(PanelContext& context)
{
    return new EventsPanel(context);
}

Panel* makeOrdersPanel(PanelContext& context)
{
    return new OrdersPanel(context);
}

Panel* makeBranchesPanel(PanelContext& context)
{
    return new BranchesPanel(context);
}

} // namespace steading
