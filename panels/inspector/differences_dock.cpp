#include "panels/inspector/differences_dock.h"

#include "panels/dock/dock.h"
#include "panels/models/row_model.h"
#include "panels/theme/controls.h"
#include "panels/theme/tick_field.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>
#include <QTreeView>

namespace steading {

using theme::Role;

DifferencesPanel::DifferencesPanel(PanelContext& context)
    : Panel(context, "differences panel"), m_a(new TickField(tr("First tick"))), m_b(new TickField(tr("Second tick"))),
      m_status(makeLabel({}, Role::Muted)), m_rows(new RowModel({{tr("Field")}, {tr("First")}, {tr("Second")}}, this))
{
    QTreeView* table = makeTable(tr("Type two ticks, or Shift-drag a range on the timeline, and compare them."));
    table->setModel(m_rows);
    table->setColumnWidth(0, 190);
    m_status->setContentsMargins(8, 0, 8, 4);
    m_status->setObjectName(QStringLiteral("comparisonStatus"));
    m_status->setWordWrap(true);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({m_a, m_b, makeTextButton("compare", tr("Compare"), [this] { compare(); })}));
    column->addWidget(m_status);
    column->addWidget(table);

    connect(table, &QTreeView::activated, this, [this](const QModelIndex& at) {
        this->context().selection().select(at.siblingAtColumn(0).data().toString().toStdString());
        emit this->context().reveal(QStringLiteral("inspector"));
    });
    connect(&context.timeRange(), &TimeRange::changed, this, [this] {
        if (const auto& span = this->context().timeRange().span()) {
            m_a->setTick(span->from);
            m_b->setTick(span->to);
        }
    });
}

void DifferencesPanel::present(const protocol::Frame& frame)
{
    m_a->suggest(std::max(Tick{1}, frame.play.tick) - 1);
    m_b->suggest(frame.play.tick);
}

void DifferencesPanel::compare()
{
    say(tr("Running both ticks again…"), Role::Muted);
    m_comparison = ask(
        protocol::CompareTicks{m_a->tick(), m_b->tick()},
        [this](const protocol::ComparisonAnswer& answer) { showDifferences(answer); },
        [this](const QString& why) { say(why, Role::Bad); });
}

void DifferencesPanel::showDifferences(const protocol::ComparisonAnswer& answer)
{
    say(summaryOf(answer), answer.error.empty() ? Role::Muted : Role::Bad);
    m_rows->setRows(answer.differences.size(), [rows = answer.differences](std::size_t row, int column) {
        const reflect::Difference& difference = rows[row];
        return column == 0 ? TableCell{toQString(difference.path), Role::Link}
                           : TableCell{toQString(column == 1 ? difference.a : difference.b)};
    });
}

void DifferencesPanel::say(const QString& text, Role role)
{
    m_status->setText(text);
    setTone(*m_status, role);
}

QString DifferencesPanel::summaryOf(const protocol::ComparisonAnswer& answer)
{
    if (!answer.error.empty()) {
        return messageText(answer.error);
    }
    const int count = static_cast<int>(answer.differences.size());
    const QString form = answer.truncated ? tr("Ticks %1 and %2: the first %n differences", nullptr, count)
                                          : tr("Ticks %1 and %2: %n differences", nullptr, count);
    return form.arg(countText(answer.a), countText(answer.b));
}

Dock differencesDock(const DockServices& services)
{
    return {.id = QStringLiteral("differences"),
            .title = DifferencesPanel::tr("Differences"),
            .icon = "compare",
            .position = {Layout::Test, 20},
            .panel = new DifferencesPanel(services.context)};
}

} // namespace steading
