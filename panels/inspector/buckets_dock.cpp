// Shows how slow-changing objects are spread over the ticks, and whose turn comes next.
#include "game/protocol/reports/buckets.h"
#include "panels/dock/dock.h"
#include "panels/models/row_model.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QTreeView>

namespace steading {
namespace {

using theme::Role;

class BucketsPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(BucketsPanel)

public:
    explicit BucketsPanel(PanelContext& context);

private:
    void subscribe(protocol::Subscriptions& reports) const override;
    void present(const protocol::Frame& frame) override;

    RowModel* m_buckets;
    RowModel* m_next;
    std::size_t m_chosen = 0;
};

BucketsPanel::BucketsPanel(PanelContext& context)
    : Panel(context, "buckets panel"), m_buckets(new RowModel({{tr("Bucket")},
                                                               {tr("A tick"), Qt::AlignRight},
                                                               {tr("Members"), Qt::AlignRight},
                                                               {tr("Cursor"), Qt::AlignRight},
                                                               {tr("Ticks a round"), Qt::AlignRight}},
                                                              this)),
      m_next(new RowModel({{tr("Next")}, {tr("Path")}}, this))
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

void BucketsPanel::subscribe(protocol::Subscriptions& reports) const
{
    reports.add<protocol::BucketReport>();
}

void BucketsPanel::present(const protocol::Frame& frame)
{
    const auto report = frame.reports.find<protocol::BucketReport>();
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

} // namespace

Dock bucketsDock(const DockServices& services)
{
    return {.id = QStringLiteral("buckets"),
            .title = BucketsPanel::tr("Buckets"),
            .icon = "layers",
            .position = {Layout::Test, 38, DockArea::SideBottom},
            .panel = new BucketsPanel(services.context)};
}

} // namespace steading
