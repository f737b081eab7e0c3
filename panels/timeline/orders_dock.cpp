// The order log. An order can be moved to another tick or deleted, and the run is then recomputed.
#include "panels/dock/dock.h"
#include "panels/models/row_model.h"
#include "panels/theme/controls.h"
#include "panels/theme/tick_field.h"
#include "panels/timeline/log_panel.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeView>

namespace steading {
namespace {

using theme::Role;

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
            const std::array authors{tr("Player"), tr("Steward"), tr("Inspector"), tr("Game")};
            return {column == 0 ? countText(order.tick) : authors.at(static_cast<std::size_t>(order.author)),
                    roleAt(order.tick, Role::Muted)};
        }
        if (order.author == protocol::Author::Game) {
            return {tr("A new epoch begins"), roleAt(order.tick, Role::Muted)};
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

} // namespace

Dock ordersDock(const DockServices& services)
{
    return {.id = QStringLiteral("orders"),
            .title = OrdersPanel::tr("Orders"),
            .icon = "list",
            .position = {Layout::Test, 70, DockArea::BottomRight},
            .panel = new OrdersPanel(services.context)};
}

} // namespace steading
