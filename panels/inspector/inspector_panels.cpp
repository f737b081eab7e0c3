#include "panels/inspector/inspector_panels.h"

#include "panels/inspector/inspector_panel.h"
#include "panels/models/controls.h"
#include "panels/models/row_model.h"
#include "panels/models/text.h"
#include "panels/models/tick_field.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeView>

namespace steading {
namespace {

using theme::Role;

/// Shows how slow-changing objects are spread over the ticks, and whose turn comes next.
class BucketsPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(BucketsPanel)

public:
    explicit BucketsPanel(PanelContext& context) : Panel(context, "buckets panel")
    {
        QTreeView* table = makeTable(tr("The update buckets appear once a game is running."));
        table->setModel(m_buckets);
        table->header()->setDefaultSectionSize(68);
        QTreeView* next = makeTable(tr("Choose a bucket to see whose turn is next."));
        next->setModel(m_next);
        QVBoxLayout* column = makeColumn(this);
        column->addWidget(table);
        column->addWidget(next);

        connect(table->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& at) {
            m_chosen = static_cast<std::size_t>(at.row());
            refresh();
        });
        connect(next, &QTreeView::clicked, this, [this](const QModelIndex& at) {
            this->context().selection().select(at.siblingAtColumn(1).data().toString().toStdString());
            emit this->context().reveal(QStringLiteral("inspector"));
        });
    }

private:
    void watch(protocol::Watch& reports) const override { reports.buckets = true; }

    void present(const protocol::Frame& frame) override
    {
        const auto report = frame.buckets;
        if (!report) {
            return;
        }
        m_buckets->setRows(report->buckets.size(), [report](std::size_t row, int column) {
            const protocol::BucketRow& bucket = report->buckets[row];
            const std::array numbers{bucket.perTick, bucket.members, bucket.cursor, bucket.ticksPerRound};
            return TableCell{column == 0 ? keyText(bucket.name)
                                         : countText(numbers.at(static_cast<std::size_t>(column - 1)))};
        });
        const std::size_t count = m_chosen < report->buckets.size() ? report->buckets[m_chosen].next.size() : 0;
        m_next->setRows(count, [report, chosen = m_chosen](std::size_t row, int column) {
            const protocol::EntityRow& entity = report->buckets[chosen].next[row];
            return column == 0 ? TableCell{nameText(entity.title)} : TableCell{toQString(entity.path), Role::Link};
        });
    }

    RowModel* m_buckets = new RowModel({{tr("Bucket")},
                                        {tr("A tick"), Qt::AlignRight},
                                        {tr("Members"), Qt::AlignRight},
                                        {tr("Cursor"), Qt::AlignRight},
                                        {tr("Ticks a round"), Qt::AlignRight}},
                                       this);
    RowModel* m_next = new RowModel({{tr("Next")}, {tr("Path")}}, this);
    std::size_t m_chosen = 0;
};

/// Lists every field that differs between two ticks. They follow the shared time range.
class DifferencesPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(DifferencesPanel)

public:
    explicit DifferencesPanel(PanelContext& context) : Panel(context, "differences panel")
    {
        QTreeView* table = makeTable(tr("Type two ticks, or Shift-drag a range on the timeline, and compare them."));
        table->setModel(m_rows);
        table->setColumnWidth(0, 190);
        m_status->setContentsMargins(8, 0, 8, 4);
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

private:
    void present(const protocol::Frame& frame) override
    {
        m_a->suggest(std::max(Tick{1}, frame.play.tick) - 1);
        m_b->suggest(frame.play.tick);
    }

    void compare()
    {
        send(protocol::CompareTicks{m_a->tick(), m_b->tick()});
        m_status->setText(tr("Running both ticks again…"));
        setTone(*m_status, Role::Muted);
    }

    void receive(const protocol::Message& message) override
    {
        if (const auto* answer = std::get_if<protocol::ComparisonAnswer>(&message)) {
            m_status->setText(summaryOf(*answer));
            setTone(*m_status, answer->error.empty() ? Role::Muted : Role::Bad);
            m_rows->setRows(answer->differences.size(), [rows = answer->differences](std::size_t row, int column) {
                const reflect::Difference& difference = rows[row];
                return column == 0 ? TableCell{toQString(difference.path), Role::Link}
                                   : TableCell{toQString(column == 1 ? difference.a : difference.b)};
            });
        }
    }

    static QString summaryOf(const protocol::ComparisonAnswer& answer)
    {
        if (!answer.error.empty()) {
            return gameText(answer.error);
        }
        const int count = static_cast<int>(answer.differences.size());
        const QString form = answer.truncated ? tr("Ticks %1 and %2: the first %n differences", nullptr, count)
                                              : tr("Ticks %1 and %2: %n differences", nullptr, count);
        return form.arg(countText(answer.a), countText(answer.b));
    }

    TickField* m_a = new TickField(tr("First tick"));
    TickField* m_b = new TickField(tr("Second tick"));
    QLabel* m_status = makeLabel({}, Role::Muted);
    RowModel* m_rows = new RowModel({{tr("Field")}, {tr("First")}, {tr("Second")}}, this);
};

} // namespace

std::vector<PanelEntry> inspectorPanels(PanelContext& context)
{
    return {
        {QStringLiteral("inspector"), InspectorPanel::tr("Inspector"), "search", new InspectorPanel(context)},
        {QStringLiteral("differences"), DifferencesPanel::tr("Differences"), "compare", new DifferencesPanel(context)},
        {QStringLiteral("buckets"), BucketsPanel::tr("Buckets"), "layers", new BucketsPanel(context)},
    };
}

} // namespace steading
