// The current branch beside another: where they part, which did better, and the orders that each was given.
#include "panels/dock/branch_chooser.h"
#include "panels/dock/dock.h"
#include "panels/dock/work_status.h"
#include "panels/models/row_model.h"
#include "panels/theme/controls.h"
#include "panels/theme/tick_field.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QTabWidget>
#include <QToolButton>
#include <QTreeView>

#include <algorithm>

namespace steading {
namespace {

using protocol::Better;
using protocol::BranchComparison;
using protocol::ComparedFigure;
using protocol::ComparedOrder;
using protocol::OrderFate;
using theme::Role;

/// Above zero if the current branch has done better in it.
std::int64_t leadIn(const ComparedFigure& figure)
{
    if (figure.better == Better::Neither) {
        return 0;
    }
    return figure.better == Better::More ? figure.here - figure.there : figure.there - figure.here;
}

class BranchComparisonPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(BranchComparisonPanel)

public:
    explicit BranchComparisonPanel(PanelContext& context) : Panel(context, "branch comparison panel")
    {
        setUpTables();
        m_at->setFixedWidth(theme::withText(76));
        QVBoxLayout* column = makeColumn(this);
        column->addLayout(makeRow({m_other, m_at, makeButton("again", tr("Compare again"), [this] { outdate(); }),
                                   m_plot, m_differences, m_toParting}));
        column->addWidget(m_tabs, 1);
        column->addWidget(m_status);

        connect(m_at, &QLineEdit::returnPressed, this, [this] { outdate(); });
        connect(&context, &PanelContext::branchChanged, this, [this] { outdate(); });
        connect(&context, &PanelContext::comparedBranchChanged, this, [this] { outdate(); });
        showComparison({});
    }

private:
    void setUpTables()
    {
        m_figures->setObjectName(QStringLiteral("comparedFigures"));
        m_figures->setModel(m_figureRows);
        fitColumnsToTitles(*m_figures);
        m_orders->setObjectName(QStringLiteral("comparedOrders"));
        m_orders->setModel(m_orderRows);
        fitColumnsToTitles(*m_orders, QStringLiteral("888,888"));
        m_tabs->addTab(m_figures, tr("Figures"));
        m_tabs->addTab(m_orders, tr("Orders"));
        connect(m_figures, &QTreeView::activated, this, [this] { plot(); });
        connect(m_orders, &QTreeView::activated, this, [this](const QModelIndex& at) {
            send(protocol::Seek{m_shown->orders.at(static_cast<std::size_t>(at.row())).tick});
        });
    }

    void subscribe(protocol::Subscriptions& reports) const override { reports.add<protocol::TimelineReport>(); }

    void present(const protocol::Frame& frame) override
    {
        const auto timeline = frame.reports.find<protocol::TimelineReport>();
        if (!timeline) {
            return;
        }
        m_other->present(*timeline);
        const auto other = context().comparedBranch();
        const bool still = frame.play.paused && !frame.play.scriptRunning;
        const std::pair extent(timeline->end, timeline->orders->size());
        if (other && !frame.play.seekProgress && (!m_extent || (still && m_extent != extent))) {
            m_extent = extent;
            const auto at = m_at->text().isEmpty() ? std::nullopt : std::optional(m_at->tick());
            m_status->ask(tr("Playing both branches again…"), protocol::CompareBranches{*other, at},
                          [this](const BranchComparison& answer) { showComparison(answer); });
        }
    }

    void outdate()
    {
        m_status->clear();
        m_extent.reset();
        showComparison({});
        refresh();
    }

    void showComparison(const BranchComparison& answer)
    {
        m_shown = std::make_shared<const BranchComparison>(answer);
        m_figureRows->setRows(answer.figures.size(), [shown = m_shown](std::size_t row, int column) {
            return cell(shown->figures[row], column);
        });
        m_orderRows->setRows(answer.orders.size(), [shown = m_shown](std::size_t row, int column) {
            return cell(shown->orders[row], column);
        });
        m_plot->setEnabled(!answer.figures.empty());
        m_differences->setEnabled(!answer.figures.empty());
        m_toParting->setEnabled(answer.parting.has_value());
        if (!answer.error.empty()) {
            m_status->say(messageText(answer.error), Role::Bad);
        } else if (answer.finished) {
            m_at->suggest(answer.at);
            m_status->say(summaryOf(answer));
        }
    }

    static QString summaryOf(const BranchComparison& answer)
    {
        const auto leads = [&](int sign) {
            return std::ranges::count_if(answer.figures, [=](const auto& figure) { return leadIn(figure) * sign > 0; });
        };
        const auto only = [&](OrderFate ComparedOrder::* lacking) {
            return countText(std::ranges::count(answer.orders, OrderFate::NotGiven, lacking));
        };
        if (!answer.parting) {
            return tr("Both were given the same orders.");
        }
        return tr("They part in tick %1. Orders only here: %2, only there: %3.")
                   .arg(countText(*answer.parting), only(&ComparedOrder::there), only(&ComparedOrder::here)) +
               u' ' +
               tr("Figures that are better at tick %1: %2 here, %3 there.")
                   .arg(countText(answer.at), countText(leads(1)), countText(leads(-1)));
    }

    static TableCell cell(const ComparedFigure& figure, int column)
    {
        const std::int64_t gap = figure.here - figure.there;
        const Role plain = gap == 0 ? Role::Muted : Role::Text;
        const std::int64_t lead = leadIn(figure);
        switch (column) {
        case 0:
            return {messageText(figure.name), plain};
        case 1:
            return {countText(figure.here), lead > 0 ? Role::Good : plain};
        case 2:
            return {countText(figure.there), lead < 0 ? Role::Good : plain};
        default:
            break;
        }
        const QString text = gap == 0 ? QString() : (gap > 0 ? QStringLiteral("+") : QString()) + countText(gap);
        if (lead == 0) {
            return {text, Role::Muted};
        }
        return {text, lead > 0 ? Role::Good : Role::Bad, {}, lead > 0 ? tr("Better here") : tr("Better there")};
    }

    static TableCell cell(const ComparedOrder& order, int column)
    {
        if (column == 0) {
            return {toQString(order.text), order.here == order.there ? Role::Muted : Role::Text};
        }
        if (column == 1) {
            return {countText(order.tick), Role::Muted};
        }
        switch (column == 2 ? order.here : order.there) {
        case OrderFate::CarriedOut:
            return {tr("given"), order.here == order.there ? Role::Muted : Role::Accent};
        case OrderFate::Refused:
            return {tr("refused"), Role::Bad};
        case OrderFate::NotGiven:
            break;
        }
        return {};
    }

    /// The chosen figure, or else the first.
    void plot()
    {
        const auto row = static_cast<std::size_t>(std::max(m_figures->currentIndex().row(), 0));
        emit context().plotWanted(toQString(m_shown -> figures.at(row).path));
    }

    std::shared_ptr<const BranchComparison> m_shown;
    std::optional<std::pair<Tick, std::size_t>>
        m_extent; ///< The current branch's end and orders, when it was compared.

    BranchChooser* m_other = new BranchChooser(context(), tr("Choose a branch"));
    TickField* m_at = new TickField(tr("At tick"));
    QToolButton* m_plot = makeButton("plot", tr("Plot the figure on both branches"), [this] { plot(); });
    QToolButton* m_differences = makeButton("compare", tr("List the fields that differ at that tick"),
                                            [this] { emit context().differencesWanted(m_shown -> at); });
    QToolButton* m_toParting =
        makeButton("branch", tr("Go to where they part"), [this] { send(protocol::Seek{*m_shown->parting}); });
    QTabWidget* m_tabs = new QTabWidget;
    QTreeView* m_figures = makeTable(tr("Choose a branch to see whether it did better than the one you are on."));
    QTreeView* m_orders = makeTable(tr("The orders of both branches will be listed here, from where they part."));
    RowModel* m_figureRows = new RowModel(
        {{tr("Figure")}, {tr("Here"), Qt::AlignRight}, {tr("There"), Qt::AlignRight}, {tr("Gap"), Qt::AlignRight}},
        this);
    RowModel* m_orderRows =
        new RowModel({{tr("Order")}, {tr("Tick"), Qt::AlignRight}, {tr("Here")}, {tr("There")}}, this);
    WorkStatus* m_status = new WorkStatus(context());
};

} // namespace

Dock branchComparisonDock(const DockServices& services)
{
    return {.id = QStringLiteral("branchComparison"),
            .title = BranchComparisonPanel::tr("Two branches"),
            .icon = "scales",
            .position = {Layout::Test, 25},
            .panel = new BranchComparisonPanel(services.context)};
}

} // namespace steading
