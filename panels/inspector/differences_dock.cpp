// The fields that differ between two ticks, of this branch or of two. The ticks follow the shared time range.
#include "panels/dock/branch_chooser.h"
#include "panels/dock/dock.h"
#include "panels/dock/work_status.h"
#include "panels/inspector/field_actions.h"
#include "panels/models/row_model.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/theme/tick_field.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QMenu>
#include <QToolButton>
#include <QTreeView>

#include <algorithm>

namespace steading {
namespace {

using theme::Role;

class DifferencesPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(DifferencesPanel)

public:
    explicit DifferencesPanel(PanelContext& context) : Panel(context, "differences panel")
    {
        m_table->setModel(m_rows);
        m_table->setTextElideMode(Qt::ElideMiddle);
        m_table->setContextMenuPolicy(Qt::CustomContextMenu);
        fitColumnsToTitles(*m_table, QStringLiteral("(888, 888)"));
        m_filter->setObjectName(QStringLiteral("differencesFilter"));
        m_filter->setToolTip(tr("Words that a row must have. A minus before a word leaves its rows out."));
        for (TickField* field : {m_a, m_b}) {
            field->setFixedWidth(theme::withText(76));
            connect(field, &QLineEdit::returnPressed, this, [this] { compare(); });
        }
        QVBoxLayout* column = makeColumn(this);
        column->addLayout(makeRow({m_a, m_b, m_other, makeButton("compare", tr("Compare"), [this] { compare(); })}));
        column->addLayout(makeRow({m_filter, m_bookkeeping, m_actions}));
        column->addWidget(m_table, 1);
        column->addWidget(m_status);
        connectTable();
        connectContext();
    }

private:
    void connectTable()
    {
        connect(m_filter, &QLineEdit::textChanged, this, [this] { askAgainSoon(); });
        connect(m_table, &QTreeView::activated, this, [this] { inspect(); });
        connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] { offerActions(); });
        connect(m_table, &QTreeView::customContextMenuRequested, this, [this](QPoint at) {
            m_table->setCurrentIndex(m_table->indexAt(at));
            if (!chosenPath().isEmpty()) {
                QMenu* menu = m_actions->makeMenu();
                menu->addAction(theme::icon("search"), tr("Inspect"), [this] { inspect(); });
                menu->popup(m_table->viewport()->mapToGlobal(at));
            }
        });
    }

    void connectContext()
    {
        connect(&context().timeRange(), &TimeRange::changed, this, [this] {
            if (const auto& span = context().timeRange().span()) {
                m_a->setTick(span->from);
                m_b->setTick(span->to);
            }
        });
        for (const auto signal : {&PanelContext::branchChanged, &PanelContext::comparedBranchChanged}) {
            connect(&context(), signal, this, [this] {
                showRows({});
                askAgainSoon();
            });
        }
        connect(&context(), &PanelContext::differencesWanted, this, [this](Tick tick) {
            m_a->setTick(tick);
            m_b->setTick(tick);
            compare();
            emit context().reveal(QStringLiteral("differences"));
        });
    }

    void subscribe(protocol::Subscriptions& reports) const override { reports.add<protocol::TimelineReport>(); }

    void present(const protocol::Frame& frame) override
    {
        if (const auto timeline = frame.reports.find<protocol::TimelineReport>()) {
            m_other->present(*timeline);
        }
        m_a->suggest(context().comparedBranch() ? frame.play.tick : std::max(Tick{1}, frame.play.tick) - 1);
        m_b->suggest(frame.play.tick);
        if (m_outdated) {
            askAgain();
        }
    }

    void receive(const protocol::Notification& message) override
    {
        if (std::holds_alternative<protocol::GameStarted>(message)) {
            m_compared.reset();
            showRows({});
            askAgainSoon();
        }
    }

    void compare()
    {
        m_compared = {m_a->tick(), m_b->tick()};
        showRows({});
        askAgain();
    }

    void askAgainSoon()
    {
        m_status->clear();
        m_outdated = m_compared.has_value();
        refresh();
    }

    void askAgain()
    {
        m_outdated = false;
        m_status->ask(tr("Running both ticks again…"),
                      protocol::CompareTicks{m_compared->first, m_compared->second, context().comparedBranch(),
                                             m_filter->text().toStdString(), m_bookkeeping->isChecked()},
                      [this](const protocol::ComparisonAnswer& answer) {
                          showRows(answer.differences);
                          m_status->say(summaryOf(answer), answer.error.empty() ? Role::Muted : Role::Bad);
                      });
    }

    void showRows(std::vector<reflect::Difference> differences)
    {
        const std::size_t count = differences.size();
        m_table->setCurrentIndex({});
        m_rows->setRows(count, [rows = std::move(differences)](std::size_t row, int column) {
            const reflect::Difference& difference = rows[row];
            return column == 0 ? TableCell{toQString(difference.path), Role::Link}
                               : TableCell{toQString(column == 1 ? difference.a : difference.b)};
        });
        offerActions();
    }

    [[nodiscard]] QString summaryOf(const protocol::ComparisonAnswer& answer) const
    {
        if (!answer.error.empty()) {
            return messageText(answer.error);
        }
        const auto count = static_cast<int>(answer.matches);
        const QString form = context().comparedBranch()
                                 ? tr("Tick %1 here and tick %2 on the other branch: %n differences.", nullptr, count)
                                 : tr("Ticks %1 and %2: %n differences.", nullptr, count);
        QStringList sentences{form.arg(countText(answer.a), countText(answer.b))};
        if (answer.matches > std::ssize(answer.differences)) {
            sentences << tr("The first %1 are listed.").arg(countText(std::ssize(answer.differences)));
        }
        if (answer.bookkeeping > 0) {
            sentences << tr("%n rows of bookkeeping are hidden.", nullptr, static_cast<int>(answer.bookkeeping));
        }
        if (answer.filteredOut > 0) {
            sentences << tr("The filter leaves out %1.").arg(countText(answer.filteredOut));
        }
        return sentences.join(u' ');
    }

    [[nodiscard]] QString chosenPath() const { return m_table->currentIndex().siblingAtColumn(0).data().toString(); }

    void offerActions() { m_actions->setField(chosenPath(), FieldActions::Plottable::Yes); }

    void inspect()
    {
        context().selection().select(chosenPath().toStdString());
        emit context().reveal(QStringLiteral("inspector"));
    }

    std::optional<std::pair<Tick, Tick>> m_compared; ///< As they were when Compare was last pressed.
    bool m_outdated = false;

    TickField* m_a = new TickField(tr("First tick"));
    TickField* m_b = new TickField(tr("Second tick"));
    BranchChooser* m_other = new BranchChooser(context(), tr("on this branch"));
    QLineEdit* m_filter = makeField("filter", tr("Filter: citizens -cell"));
    QToolButton* m_bookkeeping =
        makeToggle("settings", tr("Show bookkeeping too: random streams, alarms, free lists and the like"),
                   [this](bool /*on*/) { askAgainSoon(); });
    FieldActions* m_actions = new FieldActions(context());
    QTreeView* m_table = makeTable(tr("Type two ticks, or Shift-drag a range on the timeline, and compare them."));
    RowModel* m_rows = new RowModel({{tr("Field")}, {tr("First")}, {tr("Second")}}, this);
    WorkStatus* m_status = new WorkStatus(context());
};

} // namespace

Dock differencesDock(const DockServices& services)
{
    return {.id = QStringLiteral("differences"),
            .title = DifferencesPanel::tr("Differences"),
            .icon = "compare",
            .position = {Layout::Test, 20},
            .panel = new DifferencesPanel(services.context)};
}

} // namespace steading
