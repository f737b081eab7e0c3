// The order log. An order can be moved to another tick or deleted, and the run is then recomputed. Whenever
// orders come to be played otherwise than they were, it has them tried, and says which are now refused.
#include "panels/dock/dock.h"
#include "panels/dock/work_status.h"
#include "panels/models/row_model.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/theme/tick_field.h"
#include "panels/timeline/log_panel.h"
#include "panels/timeline/script_dialog.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeView>

#include <algorithm>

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
        column->addLayout(makeRow({m_goThere, m_move, m_to, m_delete, m_try,
                                   makeButton("export", tr("Export or shrink as a script…"),
                                              [this] { showScriptDialog(*this, this->context()); })}));
        column->addWidget(m_table, 1);
        column->addWidget(m_status);
        connect(m_table, &QTreeView::activated, this, [this] { goThere(); });
        connect(m_to, &QLineEdit::returnPressed, this, [this] { moveTo(m_to->tick()); });
        connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] { refresh(); });
        connect(&context, &PanelContext::branchChanged, this, [this] { noteOtherOrders(); });
    }

private:
    /// The user hears of refusals even while this dock is hidden.
    void noteOtherOrders()
    {
        m_refused.clear();
        m_status->clear();
        if (const std::uint64_t rewrites = context().frame()->play.rewrites;
            std::exchange(m_rewrites, rewrites) < rewrites) {
            tryOrders();
        }
    }

    void tryOrders()
    {
        m_status->ask(tr("Trying the orders…"), protocol::ListRefusals{},
                      [this](const protocol::RefusalsAnswer& answer) { showRefusals(answer); });
    }

    void showRefusals(const protocol::RefusalsAnswer& answer)
    {
        m_refused = answer.refused;
        if (!answer.error.empty()) {
            m_status->say(messageText(answer.error), Role::Bad);
        } else if (m_refused.empty()) {
            m_status->say(tr("No order since the fork is refused."));
        } else {
            m_status->say(tr("%n orders are now refused. The first: %1", nullptr, static_cast<int>(m_refused.size()))
                              .arg(messageText(m_refused.front().reason)),
                          Role::Warning);
            emit context().notify(m_status -> text(), Tone::Warning);
            m_toShow = m_refused.front().order;
            emit context().reveal(QStringLiteral("orders"));
        }
        refresh();
    }

    void presentLog() override
    {
        setLogRows(*m_table, *m_rows, report().orders->size(),
                   [this, orders = report().orders](std::size_t row, int column) {
                       return cell((*orders)[row], row, column);
                   });
        if (const auto row = std::exchange(m_toShow, std::nullopt)) {
            m_table->scrollTo(m_rows->index(static_cast<int>(*row), 0));
        }
        m_to->suggest(report().playhead);
        for (QToolButton* button : {m_goThere, m_move, m_delete}) {
            button->setEnabled(chosenRow(*m_table).has_value());
        }
    }

    [[nodiscard]] TableCell cell(const protocol::OrderRow& order, std::size_t row, int column) const
    {
        if (column < 2) {
            const std::array authors{tr("Player"), tr("Steward"), tr("Inspector"), tr("Game")};
            return {column == 0 ? countText(order.tick) : authors.at(static_cast<std::size_t>(order.author)),
                    roleAt(order.tick, Role::Muted)};
        }
        if (order.author == protocol::Author::Game) {
            return {tr("A new epoch begins"), roleAt(order.tick, Role::Muted)};
        }
        if (const auto refused = std::ranges::find(m_refused, row, &protocol::RefusedOrder::order);
            refused != m_refused.end()) {
            return {toQString(order.text), Role::Bad, theme::icon("warning", Role::Bad),
                    toQString(order.text) + u'\n' + tr("Refused: %1").arg(messageText(refused->reason))};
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

    std::vector<protocol::RefusedOrder> m_refused;
    std::optional<std::uint32_t> m_toShow;
    std::uint64_t m_rewrites = context().frame() ? context().frame()->play.rewrites : 0;

    WorkStatus* m_status = new WorkStatus(context());
    QToolButton* m_try = makeButton("warning", tr("Which orders are refused, and why?"), [this] { tryOrders(); });
    QTreeView* m_table = makeTable(tr("Every order given will be listed here, as a line of script."));
    RowModel* m_rows = new RowModel({{tr("Tick"), Qt::AlignRight}, {tr("By")}, {tr("Order")}}, this);
    TickField* m_to = new TickField(tr("The tick to move the order to"));
    QToolButton* m_goThere = makeButton("rewind", tr("Go there"), [this] { goThere(); });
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
