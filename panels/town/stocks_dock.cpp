// Stocks and their targets, with what was made and used of each.
#include "panels/dock/dock.h"
#include "panels/theme/controls.h"
#include "panels/town/goods_panel.h"
#include "panels/town/history_plot.h"
#include "panels/town/stepper.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QTreeView>

namespace steading {
namespace {

using protocol::GoodRow;
using theme::Role;

/// Marks the row of a total, which has no target because each of its goods has one.
constexpr int noTarget = -1;

GoodsPanel::Total totalOf(const protocol::Ledger& ledger, std::string_view use, const QString& name,
                          std::string_view icon)
{
    GoodsPanel::Total total{name, icon, {}, {.target = noTarget}};
    for (std::size_t good = 0; good < ledger.goods.size(); ++good) {
        if (const GoodRow& row = ledger.goods[good]; row.use == use) {
            total.goods.push_back(good);
            total.sum.stored += row.stored;
            total.sum.held += row.held;
        }
    }
    return total;
}

class StocksPanel : public GoodsPanel {
    Q_DECLARE_TR_FUNCTIONS(StocksPanel)

public:
    explicit StocksPanel(PanelContext& context)
        : GoodsPanel(context, "stocks panel", {tr("In store"), tr("In all"), tr("Target")})
    {
        fitColumnsToTitles(*table(), cellOf({.target = 888, .basis = TargetBasis::PerHead, .targetMet = true}, 2).text);
        m_caption->setMinimumHeight(m_target->sizeHint().height());
        m_target->setToolTip(tr("A workplace that has met the target labours instead"));
        connect(m_perHead, &QCheckBox::clicked, this, [this] { setTarget(); });
        QVBoxLayout* column = makeColumn(this);
        QLineEdit* search = makeField("search", tr("Find a good"));
        connect(search, &QLineEdit::textChanged, this, [this](const QString& text) { setSearch(text); });
        column->addLayout(makeRow({search}));
        column->addWidget(table(), 3);
        column->addLayout(makeRow({m_caption, nullptr, m_target, m_perHead}));
        column->addWidget(m_history, 2);
    }

private:
    static TableCell cellOf(const GoodRow& good, int column)
    {
        if (column < 2) {
            return amountCell(column == 0 ? good.stored : good.held);
        }
        if (good.target == noTarget) {
            return {};
        }
        const QString target =
            good.basis == TargetBasis::PerHead ? tr("%1 each").arg(good.target) : countText(good.target);
        return good.targetMet ? TableCell{tr("✓ %1").arg(target), Role::Good} : TableCell{target, Role::Muted};
    }

    void subscribe(protocol::Subscriptions& reports) const override
    {
        GoodsPanel::subscribe(reports);
        reports.add<protocol::StatisticsReport>();
    }

    void presentLedger(const protocol::Frame& frame, const protocol::Ledger& ledger) override
    {
        std::vector totals{totalOf(ledger, "food", tr("All food"), "food"),
                           totalOf(ledger, "fuel", tr("All fuel"), "firewood")};
        std::erase_if(totals, [](const Total& total) { return total.goods.empty(); });
        presentGoods(frame, cellOf, totals);
        m_target->setVisible(static_cast<bool>(chosen()));
        m_perHead->setVisible(static_cast<bool>(chosen()));
        if (chosen()) {
            const GoodRow& good = ledger.goods.at(chosen().index());
            m_caption->setText(tr("Target for %1").arg(inSentence(nameText((*frame.catalogue)[chosen()].name))));
            m_target->setStep(good.basis == TargetBasis::PerHead ? 1 : 10);
            m_target->follow(good.target, mostGoods);
            m_perHead->setChecked(good.basis == TargetBasis::PerHead);
        } else {
            m_caption->setText(tr("Choose a good to set its target."));
        }
        std::vector<std::size_t> goods;
        if (chosen()) {
            goods = {chosen().index()};
        } else if (chosenRow() < totals.size()) {
            goods = totals[chosenRow()].goods;
        }
        const auto statistics = frame.reports.find<protocol::StatisticsReport>();
        if (m_statistics != statistics || m_plotted != goods) {
            m_statistics = statistics;
            m_plotted = goods;
            plot();
        }
    }

    void receive(const protocol::Notification& message) override
    {
        if (m_history->receive(message)) {
            m_statistics.reset();
            refresh();
        }
    }

    void plot()
    {
        using Sample = protocol::StatisticsSample;
        m_history->plot(m_statistics.get(), [this](const Sample& before, const Sample& now) {
            const auto sum = [this](const Sample& sample, std::int64_t protocol::GoodSample::* figure) {
                std::int64_t total = 0;
                for (const std::size_t good : m_plotted) {
                    total += sample.goods.at(good).*figure;
                }
                return total;
            };
            const auto rate = [&](auto figure) {
                return perMonth(sum(now, figure) - sum(before, figure), before, now);
            };
            using Good = protocol::GoodSample;
            return std::vector{static_cast<double>(sum(now, &Good::held)), rate(&Good::made), rate(&Good::used),
                               rate(&Good::lost)};
        });
    }

    void setTarget()
    {
        const TargetBasis basis = m_perHead->isChecked() ? TargetBasis::PerHead : TargetBasis::Total;
        context().order(orders::SetTarget{chosen(), m_target->value(), basis});
    }

    QLabel* m_caption = makeLabel();
    Stepper* m_target = new Stepper(tr("Target"), mostGoods, [this](int /*amount*/) { setTarget(); });
    QCheckBox* m_perHead = new QCheckBox(tr("a head"));
    HistoryPlot* m_history =
        new HistoryPlot(tr("Units, or units a month"), {tr("Held"), tr("Made"), tr("Used"), tr("Lost")});
    std::shared_ptr<const protocol::StatisticsReport> m_statistics;
    std::vector<std::size_t> m_plotted; // The goods that the graph adds up.
};

} // namespace

Dock stocksDock(const DockServices& services)
{
    return {.id = QStringLiteral("stocks"),
            .title = StocksPanel::tr("Stocks"),
            .icon = "crate",
            .position = {Layout::Play, 20},
            .panel = new StocksPanel(services.context)};
}

} // namespace steading
