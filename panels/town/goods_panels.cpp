#include "panels/models/controls.h"
#include "panels/models/icons.h"
#include "panels/models/row_model.h"
#include "panels/models/text.h"
#include "panels/town/history_plot.h"
#include "panels/town/ledger_panel.h"
#include "panels/town/stepper.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeView>

namespace steading {
namespace {

using protocol::GoodRow;
using theme::Role;

constexpr int mostGoods = 50'000;
/// Of a total, since each of its goods has its own.
constexpr int noTarget = -1;

TableCell amountCell(std::int64_t amount, Role role = Role::Text)
{
    return amount == 0 ? TableCell{QStringLiteral("–"), Role::Faint} : TableCell{countText(amount), role};
}

/// All the goods of one use, as a row above them.
struct Total {
    QString name;
    std::string_view icon;
    std::vector<std::size_t> goods;
    GoodRow sum;
};

Total totalOf(const protocol::Ledger& ledger, std::string_view use, const QString& name, std::string_view icon)
{
    Total total{name, icon, {}, {.target = noTarget}};
    for (std::size_t good = 0; good < ledger.goods.size(); ++good) {
        if (const GoodRow& row = ledger.goods[good]; row.use == use) {
            total.goods.push_back(good);
            total.sum.stored += row.stored;
            total.sum.held += row.held;
        }
    }
    return total;
}

/// A table of all goods, under which the chosen one is edited.
class GoodsPanel : public LedgerPanel {
    Q_DECLARE_TR_FUNCTIONS(GoodsPanel)

protected:
    GoodsPanel(PanelContext& context, const char* zoneName, const QStringList& numberColumns)
        : LedgerPanel(context, zoneName)
    {
        std::vector<Column> columns{{tr("Good")}};
        for (const QString& title : numberColumns) {
            columns.push_back({title, Qt::AlignRight});
        }
        m_rows = new RowModel(std::move(columns), this);
        m_table->setModel(m_rows);
        m_table->header()->setStretchLastSection(false);
        m_table->header()->setDefaultSectionSize(numberColumns.size() > 3 ? 56 : 76);
        m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] { refresh(); });
    }

    [[nodiscard]] QTreeView* table() const { return m_table; }
    [[nodiscard]] std::size_t chosenRow() const { return static_cast<std::size_t>(m_table->currentIndex().row()); }
    /// None for a total.
    [[nodiscard]] GoodKind chosen() const { return m_chosen; }

    /// `cellOf` is asked for the number columns, counted from 0.
    void presentGoods(const protocol::Frame& frame, TableCell (*cellOf)(const GoodRow&, int),
                      const std::vector<Total>& totals = {})
    {
        m_rows->setRows(totals.size() + frame.catalogue->goods.size(),
                        [town = frame.town, catalogue = frame.catalogue, cellOf, totals](std::size_t row, int column) {
                            if (row < totals.size()) {
                                const Total& total = totals[row];
                                return column == 0 ? TableCell{total.name, Role::Accent, theme::goodIcon(total.icon)}
                                                   : cellOf(total.sum, column - 1);
                            }
                            const protocol::KindInfo& good = catalogue->goods[row - totals.size()];
                            return column == 0 ? TableCell{nameText(good.name), Role::Text, theme::goodIcon(good.key)}
                                               : cellOf(town->ledger->goods[row - totals.size()], column - 1);
                        });
        if (!m_table->currentIndex().isValid()) {
            m_table->setCurrentIndex(m_rows->index(0, 0));
        }
        m_chosen = chosenRow() < totals.size() ? GoodKind{} : GoodKind::of(chosenRow() - totals.size());
    }

private:
    QTreeView* m_table = makeTable({});
    RowModel* m_rows = nullptr;
    GoodKind m_chosen;
};

class StocksPanel : public GoodsPanel {
    Q_DECLARE_TR_FUNCTIONS(StocksPanel)

public:
    explicit StocksPanel(PanelContext& context)
        : GoodsPanel(context, "stocks panel", {tr("In store"), tr("In all"), tr("Target")})
    {
        m_caption->setMinimumHeight(m_target->sizeHint().height());
        m_target->setToolTip(tr("A workplace that has met the target labours instead"));
        connect(m_perHead, &QCheckBox::clicked, this, [this] { setTarget(); });
        QVBoxLayout* column = makeColumn(this);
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

    void watch(protocol::Watch& reports) const override
    {
        GoodsPanel::watch(reports);
        reports.statistics = true;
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
        const std::vector<std::size_t> goods =
            chosen() ? std::vector<std::size_t>{chosen().index()} : totals.at(chosenRow()).goods;
        if (m_statistics != frame.statistics || m_plotted != goods) {
            m_statistics = frame.statistics;
            m_plotted = goods;
            plot();
        }
    }

    void receive(const protocol::Message& message) override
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

class MerchantPanel : public GoodsPanel {
    Q_DECLARE_TR_FUNCTIONS(MerchantPanel)

public:
    explicit MerchantPanel(PanelContext& context)
        : GoodsPanel(context, "merchant panel", {tr("For sale"), tr("Costs"), tr("At dock"), tr("Fetches")})
    {
        m_status->setWordWrap(true);
        m_status->setMargin(8);
        m_payWith->setAccessibleName(tr("Pay with"));
        m_payWith->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        for (Stepper* stepper : {m_amount, m_offer, m_standing}) {
            stepper->setStep(10);
        }
        m_amount->reset(10, mostGoods);
        connect(m_buy, &QPushButton::clicked, this,
                [this] { this->context().order(orders::BuyGoods{chosen(), m_amount->value(), payment()}); });
        connect(m_buySeed, &QPushButton::clicked, this,
                [this] { this->context().order(orders::BuySeed{m_merchant.seed, payment()}); });
        connect(m_buyAnimals, &QPushButton::clicked, this,
                [this] { this->context().order(orders::BuyAnimals{m_merchant.animals, payment()}); });

        QVBoxLayout* column = makeColumn(this);
        column->addWidget(m_status);
        column->addWidget(table());
        column->addLayout(makeRow({makeLabel(tr("Keep at the dock, to pay with")), nullptr, m_offer}));
        column->addLayout(makeRow({makeLabel(tr("Buy from every boat, up to")), nullptr, m_standing}));
        column->addLayout(makeRow({m_buy, m_amount, nullptr, m_payWith}));
        column->addLayout(makeRow({m_buySeed, m_buyAnimals}));
    }

private:
    static TableCell cellOf(const GoodRow& good, int column)
    {
        switch (column) {
        case 0:
            return amountCell(good.forSale, Role::Good);
        case 1:
            return amountCell(good.price, Role::Muted);
        case 2:
            return amountCell(good.atDock);
        default:
            return amountCell(good.value, Role::Muted);
        }
    }

    [[nodiscard]] GoodKind payment() const
    {
        const int index = m_payWith->currentIndex();
        return index > 0 ? GoodKind::of(static_cast<std::size_t>(index - 1)) : GoodKind{};
    }

    void presentCatalogue(const protocol::Catalogue& catalogue) override
    {
        m_payWith->clear();
        m_payWith->addItem(tr("Pay with anything"));
        for (const protocol::KindInfo& good : catalogue.goods) {
            m_payWith->addItem(theme::goodIcon(good.key), nameText(good.name));
        }
    }

    void presentLedger(const protocol::Frame& frame, const protocol::Ledger& ledger) override
    {
        presentGoods(frame, cellOf);
        const protocol::Catalogue& catalogue = *frame.catalogue;
        const GoodRow& good = ledger.goods.at(chosen().index());
        m_merchant = ledger.merchant;
        m_status->setText(statusOf(ledger));
        m_offer->follow(good.offer, mostGoods);
        m_standing->follow(good.buyUpTo, mostGoods);
        m_buy->setEnabled(good.forSale > 0);
        m_buySeed->setVisible(static_cast<bool>(m_merchant.seed));
        m_buySeed->setText(
            tr("%1 seed for %2").arg(nameText(catalogue[m_merchant.seed].name)).arg(countText(m_merchant.seedPrice)));
        m_buyAnimals->setVisible(static_cast<bool>(m_merchant.animals));
        m_buyAnimals->setText(tr("%1, a pair, for %2")
                                  .arg(nameText(catalogue[m_merchant.animals].name))
                                  .arg(countText(m_merchant.animalsPrice)));
    }

    static QString statusOf(const protocol::Ledger& ledger)
    {
        const protocol::MerchantReport& merchant = ledger.merchant;
        std::int64_t worth = 0;
        for (const GoodRow& good : ledger.goods) {
            worth += std::int64_t{good.atDock} * good.value;
        }
        if (merchant.voyage == "moored") {
            return tr("A merchant is moored for %n more seconds. The goods at the dock fetch %1.", nullptr,
                      static_cast<int>(merchant.ticksLeft / ticksPerSecond))
                .arg(countText(worth));
        }
        if (!merchant.hasDock) {
            return tr("Merchants come by river, once the town has a trading dock.");
        }
        return (merchant.voyage == "coming" ? tr("A boat is on its way. The goods at the dock would fetch %1.")
                                            : tr("No merchant is near. The goods at the dock would fetch %1."))
            .arg(countText(worth));
    }

    protocol::MerchantReport m_merchant;
    QLabel* m_status = makeLabel({}, Role::Muted);
    Stepper* m_offer = new Stepper(tr("Offer"), mostGoods,
                                   [this](int amount) { context().order(orders::SetOffer{chosen(), amount}); });
    Stepper* m_standing = new Stepper(tr("Standing order"), mostGoods,
                                      [this](int upTo) { context().order(orders::SetStandingOrder{chosen(), upTo}); });
    Stepper* m_amount = new Stepper(tr("Amount to buy"), mostGoods, [](int /*amount*/) {});
    QComboBox* m_payWith = new QComboBox;
    QPushButton* m_buy = new QPushButton(tr("Buy"));
    QPushButton* m_buySeed = new QPushButton;
    QPushButton* m_buyAnimals = new QPushButton;
};

} // namespace

Panel* makeStocksPanel(PanelContext& context)
{
    return new StocksPanel(context);
}

Panel* makeMerchantPanel(PanelContext& context)
{
    return new MerchantPanel(context);
}

} // namespace steading
