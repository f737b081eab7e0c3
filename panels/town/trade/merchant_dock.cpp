// The trade screen: what the boat has, what the town can pay with, and the whole trade before it is made.
#include "game/orders/payment.h"
#include "game/protocol/reports/market.h"
#include "panels/dock/dock.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/town/goods_panel.h"
#include "panels/town/stepper.h"
#include "panels/town/trade/basket.h"
#include "panels/town/trade/goods_table.h"
#include "panels/town/trade/trade_words.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace steading {
namespace {

using protocol::MarketReport;
using protocol::MarketRow;
using theme::Role;

class MerchantPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(MerchantPanel)

public:
    explicit MerchantPanel(PanelContext& context) : Panel(context, "merchant panel")
    {
        m_title->setFont(theme::titleFont());
        for (QLabel* label : {m_status, m_total}) {
            label->setWordWrap(true);
            label->setContentsMargins(6, 2, 6, 4);
        }
        m_status->setObjectName(QStringLiteral("status"));
        m_total->setObjectName(QStringLiteral("total"));
        m_payWith->setAccessibleName(tr("Pay with"));
        m_payWith->addItem(tr("Pay with what is kept"));
        m_payWith->addItem(tr("Pay with the chosen good"));
        connect(m_payWith, &QComboBox::activated, this, [this] { refresh(); });
        connect(m_most, &QPushButton::clicked, this, [this] { chooseAmount(mostAffordable(m_wares->chosen())); });
        connect(m_trade, &QPushButton::clicked, this, [this] { trade(); });
        connect(m_buySeed, &QPushButton::clicked, this,
                [this] { this->context().order(orders::BuySeed{m_market->seed, payWith()}); });
        connect(m_buyAnimals, &QPushButton::clicked, this,
                [this] { this->context().order(orders::BuyAnimals{m_market->animals, payWith()}); });
        m_buying->setLayout(makeRow({makeLabel(tr("Buy now")), nullptr, m_most, m_amount}));
        QVBoxLayout* bargain = makeColumn(m_bargain);
        bargain->addWidget(m_total);
        bargain->addLayout(makeRow({m_payWith, nullptr, m_trade}));
        bargain->addLayout(makeRow({m_buySeed, m_buyAnimals}));

        QToolButton* region =
            makeTextButton("region", tr("Region"), [this] { emit this->context().reveal(QStringLiteral("region")); });
        QVBoxLayout* column = makeColumn(this);
        column->addLayout(makeRow({m_title, nullptr, region}));
        column->addWidget(m_status);
        column->addWidget(m_wares, 1);
        column->addWidget(m_buying);
        column->addLayout(makeRow({makeLabel(tr("Buy from every boat, up to")), nullptr, m_standing}));
        column->addWidget(m_own, 1);
        column->addLayout(makeRow({makeLabel(tr("Keep at the dock, to pay with")), nullptr, m_offer}));
        column->addWidget(m_bargain);
    }

private:
    void subscribe(protocol::Subscriptions& reports) const override { reports.add<MarketReport>(); }

    [[nodiscard]] bool isMoored() const { return m_market->voyage == "moored"; }
    [[nodiscard]] MarketRow rowOf(GoodKind good) const
    {
        return good.index() < m_market->goods.size() ? m_market->goods[good.index()] : MarketRow{};
    }
    [[nodiscard]] GoodKind payWith() const { return m_payWith->currentIndex() > 0 ? m_own->chosen() : GoodKind{}; }

    /// What is being bought pays for nothing.
    [[nodiscard]] std::vector<Tender> purse(const Basket& bought) const
    {
        std::vector<Tender> tenders;
        for (std::size_t index = 0; index < m_market->goods.size(); ++index) {
            const GoodKind good = GoodKind::of(index);
            const MarketRow& row = m_market->goods[index];
            const int amount = !payWith() ? row.onOffer : payWith() == good ? row.atDock : 0;
            if (amount > 0 && bought[good] == 0) {
                tenders.push_back({{good, std::min(amount, mostTraded)}, row.quote});
            }
        }
        return tenders;
    }

    [[nodiscard]] Worth costOf(const Basket& basket) const
    {
        Worth cost = 0;
        for (const auto& [good, amount] : basket.goods()) {
            cost += rowOf(good).quote.cost(amount);
        }
        return cost;
    }

    [[nodiscard]] int mostAffordable(GoodKind good) const
    {
        Basket basket = m_basket;
        basket.set(good, 1);
        const Worth budget = proceedsOf(purse(basket));
        basket.set(good, 0);
        return rowOf(good).quote.mostFor(budget - costOf(basket), rowOf(good).forSale);
    }

    void chooseAmount(int amount)
    {
        m_basket.set(m_wares->chosen(), amount);
        refresh();
    }

    void trade()
    {
        orders::Barter barter{.buy = m_basket.goods()};
        for (const Tender& tender : purse(m_basket)) {
            barter.sell.push_back(tender.goods);
        }
        context().order(std::move(barter));
        m_basket.clear();
        refresh();
    }

    void present(const protocol::Frame& frame) override
    {
        const auto market = frame.reports.find<MarketReport>();
        if (!market) {
            return;
        }
        m_market = market;
        const protocol::Catalogue& catalogue = *frame.catalogue;
        for (const auto& [good, amount] : std::vector(m_basket.goods())) {
            m_basket.set(good, std::min(amount, rowOf(good).forSale));
        }
        m_title->setText(market->from ? tr("A merchant of %1").arg(nameText(catalogue[market->from].name))
                                      : tr("The trading dock"));
        m_status->setText(statusText());
        const auto payment = paymentFrom(purse(m_basket), costOf(m_basket));
        presentWares(catalogue);
        presentOwn(catalogue, payment.value_or(std::vector<Goods>()));
        m_buying->setVisible(isMoored());
        m_bargain->setVisible(isMoored());
        presentTotal(catalogue, payment);
        presentExtra(*m_buySeed, tr("%1 seed for %2"), catalogue[market->seed], market->seedPrice, catalogue);
        presentExtra(*m_buyAnimals, tr("%1, a pair, for %2"), catalogue[market->animals], market->animalsPrice,
                     catalogue);
    }

    /// With no boat it lists every good, for standing orders.
    void presentWares(const protocol::Catalogue& catalogue)
    {
        std::vector<GoodsTable::Row> rows;
        for (std::size_t index = 0; index < m_market->goods.size(); ++index) {
            const GoodKind good = GoodKind::of(index);
            if (const MarketRow& row = m_market->goods[index]; !isMoored() || row.forSale > 0 || row.buyUpTo > 0) {
                rows.push_back({good,
                                {amountCell(row.forSale),
                                 amountCell(row.stored, Role::Muted),
                                 {unitPriceText(row.quote.value, row.quote.askedNow())},
                                 m_basket[good] > 0 || row.buyUpTo == 0
                                     ? amountCell(m_basket[good], Role::Accent)
                                     : TableCell{QStringLiteral("≤ ") + countText(row.buyUpTo), Role::Link}}});
            }
        }
        m_wares->setRows(std::move(rows), catalogue);
        const MarketRow chosen = rowOf(m_wares->chosen());
        m_amount->setStep(stepFor(chosen.quote));
        m_amount->reset(m_basket[m_wares->chosen()], chosen.forSale);
        m_standing->setStep(stepFor(chosen.quote));
        m_standing->follow(chosen.buyUpTo, m_wares->chosen() ? mostTraded : 0);
    }

    void presentOwn(const protocol::Catalogue& catalogue, const std::vector<Goods>& payment)
    {
        std::vector<GoodsTable::Row> rows;
        for (std::size_t index = 0; index < m_market->goods.size(); ++index) {
            const GoodKind good = GoodKind::of(index);
            const auto paid = std::ranges::find(payment, good, &Goods::good);
            if (const MarketRow& row = m_market->goods[index]; row.stored > 0 || row.atDock > 0 || row.offer > 0) {
                rows.push_back({good,
                                {amountCell(row.stored, Role::Muted),
                                 amountCell(row.atDock),
                                 {unitPriceText(row.quote.value, row.quote.paidNow())},
                                 amountCell(paid == payment.end() ? 0 : paid->amount, Role::Accent)}});
            }
        }
        std::ranges::stable_partition(rows, [this](const GoodsTable::Row& row) { return rowOf(row.good).atDock > 0; });
        m_own->setRows(std::move(rows), catalogue);
        const MarketRow chosen = rowOf(m_own->chosen());
        m_offer->setStep(stepFor(chosen.quote));
        m_offer->follow(chosen.offer, m_own->chosen() ? mostTraded : 0);
    }

    void presentTotal(const protocol::Catalogue& catalogue, const std::optional<std::vector<Goods>>& payment)
    {
        const QString cost = countText(costOf(m_basket));
        const QString budget = countText(proceedsOf(purse(m_basket)));
        const QString bought = goodsText(m_basket.goods(), catalogue);
        const bool isEmpty = m_basket.goods().empty();
        m_total->setText(isEmpty ? tr("Choose what to buy. The goods to pay with fetch %1.").arg(budget)
                         : payment
                             ? tr("Total %1, for %2. Paid with %3.").arg(cost, bought, goodsText(*payment, catalogue))
                             : tr("Total %1, for %2. The goods to pay with fetch only %3.").arg(cost, bought, budget));
        setTone(*m_total, isEmpty ? Role::Muted : payment ? Role::Text : Role::Warning);
        m_trade->setEnabled(!isEmpty && payment.has_value());
    }

    void presentExtra(QPushButton& button, const QString& label, const protocol::KindInfo& kind, int price,
                      const protocol::Catalogue& catalogue)
    {
        const auto payment = paymentFrom(purse({}), price);
        button.setVisible(price > 0);
        button.setEnabled(payment.has_value());
        button.setText(label.arg(nameText(kind.name), countText(price)));
        button.setToolTip(payment ? tr("Paid with %1.").arg(goodsText(*payment, catalogue))
                                  : tr("The goods to pay with do not cover it."));
    }

    [[nodiscard]] QString statusText() const
    {
        if (isMoored()) {
            return tr("Moored for %n more seconds. Prices move as the town buys and sells.", nullptr,
                      static_cast<int>(m_market->ticksLeft / ticksPerSecond));
        }
        if (!m_market->hasDock) {
            return tr("Merchants come by river, once the town has a trading dock.");
        }
        if (m_market->voyage == "coming") {
            return tr("A boat is on its way, with these prices.");
        }
        return m_market->closed ? tr("The markets are closed, and no boat will come until they open.")
                                : tr("No merchant is near. These are the best prices of those who may come.");
    }

    std::shared_ptr<const MarketReport> m_market = std::make_shared<const MarketReport>();
    Basket m_basket;
    QLabel* m_title = makeLabel({}, Role::Accent);
    QLabel* m_status = makeLabel({}, Role::Muted);
    GoodsTable* m_wares = new GoodsTable(tr("To buy"), {tr("For sale"), tr("In town"), tr("Costs"), tr("Buy")},
                                         tr("The boat has nothing left."), [this] { refresh(); });
    GoodsTable* m_own = new GoodsTable(tr("To pay with"), {tr("In town"), tr("At dock"), tr("Fetches"), tr("Pays")},
                                       tr("The stores are empty."), [this] { refresh(); });
    Stepper* m_offer = new Stepper(tr("Offer"), mostTraded,
                                   [this](int amount) { context().order(orders::SetOffer{m_own->chosen(), amount}); });
    Stepper* m_standing = new Stepper(tr("Standing order"), mostTraded, [this](int upTo) {
        context().order(orders::SetStandingOrder{m_wares->chosen(), upTo});
    });
    Stepper* m_amount = new Stepper(tr("Amount to buy"), mostTraded, [this](int amount) { chooseAmount(amount); });
    QPushButton* m_most = new QPushButton(tr("Most"));
    QWidget* m_buying = new QWidget;
    QWidget* m_bargain = new QWidget;
    QLabel* m_total = makeLabel();
    QComboBox* m_payWith = new QComboBox;
    QPushButton* m_trade = new QPushButton(tr("Make the trade"));
    QPushButton* m_buySeed = new QPushButton;
    QPushButton* m_buyAnimals = new QPushButton;
};

} // namespace

Dock merchantDock(const DockServices& services)
{
    return {.id = QStringLiteral("merchant"),
            .title = MerchantPanel::tr("Merchant"),
            .icon = "scales",
            .position = {Layout::Play, 30},
            .panel = new MerchantPanel(services.context)};
}

} // namespace steading
