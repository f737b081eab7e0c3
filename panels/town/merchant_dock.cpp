// Buying from the boat, what is offered in return, and standing orders.
#include "panels/dock/dock.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/town/goods_panel.h"
#include "panels/town/stepper.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTreeView>

namespace steading {
namespace {

using protocol::GoodRow;
using theme::Role;

/// The price of one unit, with only as many decimals as it needs.
QString priceText(int ofAHundred)
{
    const int decimals = static_cast<int>(ofAHundred % 100 != 0) + static_cast<int>(ofAHundred % 10 != 0);
    return decimalText(ofAHundred / 100.0, decimals);
}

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
        m_total->setObjectName(QStringLiteral("total"));
        m_status->setObjectName(QStringLiteral("status"));
        connect(m_payWith, &QComboBox::activated, this, [this] { refresh(); });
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
        column->addLayout(makeRow({m_buy, m_amount, m_total, nullptr, m_payWith}));
        column->addLayout(makeRow({m_buySeed, m_buyAnimals}));
    }

private:
    static TableCell cellOf(const GoodRow& good, int column)
    {
        switch (column) {
        case 0:
            return amountCell(good.forSale, Role::Good);
        case 1:
            return {priceText(good.priceOfAHundred), Role::Muted};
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
        m_payWith->addItem(tr("Pay with what is kept"));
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
        m_total->setVisible(good.forSale > 0);
        m_total->setText(
            tr("for %1").arg(countText((std::int64_t{m_amount->value()} * good.priceOfAHundred + 99) / 100)));
        m_buySeed->setVisible(static_cast<bool>(m_merchant.seed));
        m_buySeed->setText(
            tr("%1 seed for %2").arg(nameText(catalogue[m_merchant.seed].name)).arg(countText(m_merchant.seedPrice)));
        m_buyAnimals->setVisible(static_cast<bool>(m_merchant.animals));
        m_buyAnimals->setText(tr("%1, a pair, for %2")
                                  .arg(nameText(catalogue[m_merchant.animals].name))
                                  .arg(countText(m_merchant.animalsPrice)));
    }

    /// What has just been bought lies at the dock too, but pays for nothing unless it is chosen.
    [[nodiscard]] std::int64_t worthOfPayment(const protocol::Ledger& ledger) const
    {
        std::int64_t worth = 0;
        for (std::size_t index = 0; index < ledger.goods.size(); ++index) {
            if (const GoodRow& good = ledger.goods[index];
                payment() ? payment() == GoodKind::of(index) : good.offer > 0) {
                worth += std::int64_t{good.atDock} * good.value;
            }
        }
        return worth;
    }

    [[nodiscard]] QString statusOf(const protocol::Ledger& ledger) const
    {
        const protocol::MerchantReport& merchant = ledger.merchant;
        const std::int64_t worth = worthOfPayment(ledger);
        if (merchant.voyage == "moored") {
            return tr("A merchant is moored for %n more seconds. The goods to pay with fetch %1.", nullptr,
                      static_cast<int>(merchant.ticksLeft / ticksPerSecond))
                .arg(countText(worth));
        }
        if (!merchant.hasDock) {
            return tr("Merchants come by river, once the town has a trading dock.");
        }
        return (merchant.voyage == "coming" ? tr("A boat is on its way. The goods to pay with would fetch %1.")
                                            : tr("No merchant is near. The goods to pay with would fetch %1."))
            .arg(countText(worth));
    }

    protocol::MerchantReport m_merchant;
    QLabel* m_status = makeLabel({}, Role::Muted);
    Stepper* m_offer = new Stepper(tr("Offer"), mostGoods,
                                   [this](int amount) { context().order(orders::SetOffer{chosen(), amount}); });
    Stepper* m_standing = new Stepper(tr("Standing order"), mostGoods,
                                      [this](int upTo) { context().order(orders::SetStandingOrder{chosen(), upTo}); });
    Stepper* m_amount = new Stepper(tr("Amount to buy"), mostGoods, [this](int /*amount*/) { refresh(); });
    QLabel* m_total = makeLabel({}, Role::Muted);
    QComboBox* m_payWith = new QComboBox;
    QPushButton* m_buy = new QPushButton(tr("Buy"));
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
