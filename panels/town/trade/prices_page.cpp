#include "panels/town/trade/prices_page.h"

#include "game/orders/payment.h"
#include "panels/theme/controls.h"
#include "panels/town/goods_panel.h"
#include "panels/town/stepper.h"
#include "panels/town/trade/goods_table.h"
#include "panels/town/trade/trade_words.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace steading {
namespace {

using protocol::Interest;
using protocol::PriceRow;
using theme::Role;

const PriceRow* priceIn(const protocol::NeighbourRow& neighbour, GoodKind good)
{
    const auto found = std::ranges::find(neighbour.prices, good, &PriceRow::good);
    return found == neighbour.prices.end() ? nullptr : &*found;
}

/// How many of a good an accepted contract would take, before any are sold.
int owedTo(const protocol::NeighbourRow& neighbour, GoodKind good)
{
    const auto& contract = neighbour.contract;
    return contract && contract->accepted && contract->asked.good == good ? contract->asked.amount - contract->delivered
                                                                          : 0;
}

/// What of a load would be sold for a list. As on the voyage, each item is paid for in turn. None if it falls short.
std::optional<std::vector<Goods>> paymentOfVoyage(const protocol::NeighbourRow& neighbour,
                                                  const std::vector<Goods>& load, const std::vector<Goods>& list)
{
    Basket sold;
    for (const auto& [wanted, most] : list) {
        std::vector<Tender> purse;
        purse.reserve(load.size());
        for (const auto& [good, amount] : load) {
            purse.push_back({{good, std::max(amount - owedTo(neighbour, good) - sold[good], 0)},
                             priceIn(neighbour, good)->quote.after(sold[good])});
        }
        const PriceRow& price = *priceIn(neighbour, wanted);
        const auto payment = paymentFrom(purse, price.quote.cost(std::min(most, price.forSale)));
        if (!payment) {
            return std::nullopt;
        }
        for (const auto& [good, amount] : *payment) {
            sold.set(good, sold[good] + amount);
        }
    }
    return sold.goods();
}

} // namespace

PricesPage::PricesPage(std::function<void(Command)> give, std::function<void()> onChange)
    : m_give(std::move(give)), m_onChange(std::move(onChange)),
      m_table(new GoodsTable(tr("Good"), {tr("They offer"), tr("Price"), tr("In town"), tr("Convoy")},
                             tr("The town knows nothing of their market yet."), m_onChange)),
      m_reasons(makeLabel({}, Role::Muted)), m_form(new QWidget), m_amountLabel(makeLabel()),
      m_amount(new Stepper(tr("Amount for the convoy"), mostTraded,
                           [this](int amount) {
                               m_basket.set(m_table->chosen(), amount);
                               m_onChange();
                           })),
      m_estimate(makeLabel()), m_yard(new QComboBox), m_once(new QPushButton(tr("Send once"))),
      m_route(new QPushButton(tr("Make it the route")))
{
    for (QLabel* label : {m_reasons, m_estimate}) {
        label->setWordWrap(true);
        label->setFont(theme::font(theme::smallText));
        label->setContentsMargins(6, 3, 6, 3);
        label->setAlignment(Qt::AlignTop);
        label->setMinimumHeight(2 * label->fontMetrics().lineSpacing() + 6);
    }
    m_reasons->setObjectName(QStringLiteral("reasons"));
    m_estimate->setObjectName(QStringLiteral("estimate"));
    m_yard->setAccessibleName(tr("Convoy"));
    m_yard->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_route->setToolTip(tr("The convoy makes this voyage again and again, and buys nothing whose target is met."));
    connect(m_yard, &QComboBox::activated, this, m_onChange);
    connect(m_once, &QPushButton::clicked, this, [this] { send<orders::SendConvoy>(); });
    connect(m_route, &QPushButton::clicked, this, [this] { send<orders::SetTradeRoute>(); });

    QVBoxLayout* form = makeColumn(m_form);
    form->addLayout(makeRow({m_amountLabel, nullptr, m_amount}));
    form->addLayout(makeRow({m_yard, nullptr, m_once, m_route}));
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_table, 1);
    column->addWidget(m_reasons);
    column->addWidget(m_form);
    column->addWidget(m_estimate);
}

void PricesPage::present(const protocol::RegionReport& region, const protocol::NeighbourRow& neighbour,
                         const protocol::Catalogue& catalogue)
{
    if (std::exchange(m_neighbour, neighbour.kind) != neighbour.kind) {
        m_basket.clear();
    }
    m_sell.clear();
    m_buy.clear();
    for (const Goods& goods : m_basket.goods()) {
        if (const PriceRow* price = priceIn(neighbour, goods.good)) {
            (price->interest == Interest::Spares ? m_buy : m_sell).push_back(goods);
        }
    }
    presentPrices(region, neighbour, catalogue);
    presentYards(region, neighbour, catalogue);
    presentEstimate(region, neighbour, catalogue);
}

void PricesPage::presentPrices(const protocol::RegionReport& region, const protocol::NeighbourRow& neighbour,
                               const protocol::Catalogue& catalogue)
{
    std::vector<GoodsTable::Row> rows;
    for (const PriceRow& price : neighbour.prices) {
        const int amount = m_basket[price.good];
        const bool sold = price.interest == Interest::Spares;
        const TableCell offer = sold                                ? amountCell(price.forSale)
                                : price.interest == Interest::Wants ? TableCell{tr("want it"), Role::Link}
                                                                    : TableCell{tr("take it"), Role::Faint};
        const TableCell chosen =
            amount == 0 ? amountCell(0) : TableCell{(sold ? u'+' : u'−') + countText(amount), Role::Accent};
        rows.push_back({price.good, {offer, priceCell(price), amountCell(price.stored, Role::Muted), chosen}});
    }
    m_table->setRows(std::move(rows), catalogue);
    const PriceRow* price = priceIn(neighbour, m_table->chosen());
    m_reasons->setText(price != nullptr ? priceReasonsText(*price, neighbour, region) : QString());
    if (price != nullptr) {
        m_amountLabel->setText((price->interest == Interest::Spares ? tr("Buy there: %1") : tr("Take to sell: %1"))
                                   .arg(nameText(catalogue[price->good].name)));
        m_amount->setStep(stepFor(price->quote));
        m_amount->reset(m_basket[price->good], mostTraded);
    }
}

void PricesPage::presentYards(const protocol::RegionReport& region, const protocol::NeighbourRow& neighbour,
                              const protocol::Catalogue& catalogue)
{
    m_yards = region.yards;
    std::erase_if(m_yards, [&](const protocol::YardRow& yard) {
        return !neighbour.known || !yard.cell || neighbour.journey.at(indexOf(yard.passage)) == 0;
    });
    const auto count = static_cast<int>(m_yards.size());
    while (m_yard->count() > count) {
        m_yard->removeItem(count);
    }
    for (int index = 0; index < count; ++index) {
        const QString name = fleetText(m_yards[static_cast<std::size_t>(index)], catalogue);
        if (index == m_yard->count()) {
            m_yard->addItem(name);
        } else if (m_yard->itemText(index) != name) {
            m_yard->setItemText(index, name);
        }
    }
    m_form->setVisible(count > 0);
}

void PricesPage::presentEstimate(const protocol::RegionReport& region, const protocol::NeighbourRow& neighbour,
                                 const protocol::Catalogue& catalogue)
{
    Worth proceeds = 0;
    Worth cost = 0;
    std::int64_t weightOut = 0;
    std::int64_t weightBack = 0;
    bool delivers = false;
    bool hasLoad = true;
    for (const auto& [good, amount] : m_sell) {
        const Quote& quote = priceIn(neighbour, good)->quote;
        hasLoad = hasLoad && priceIn(neighbour, good)->stored >= amount;
        delivers = delivers || owedTo(neighbour, good) > 0;
        proceeds += quote.proceeds(quote.mostTaken(std::max(amount - owedTo(neighbour, good), 0)));
        weightOut += std::int64_t{amount} * region.weights.at(good.index());
    }
    for (const auto& [good, wanted] : m_buy) {
        const PriceRow& price = *priceIn(neighbour, good);
        const int amount = std::min(wanted, price.forSale);
        cost += price.quote.cost(amount);
        weightBack += std::int64_t{amount} * region.weights.at(good.index());
    }
    const protocol::YardRow* yard = chosenYard();
    const bool isWhole = !m_sell.empty() && (delivers || !m_buy.empty());
    m_once->setEnabled(isWhole);
    m_route->setEnabled(isWhole);
    m_estimate->setVisible(neighbour.known);
    if (yard == nullptr || m_basket.goods().empty()) {
        m_estimate->setText(yard != nullptr ? tr("Choose a load from what they want, and a list from what they offer. "
                                                 "What is not needed to pay for the list comes home again.")
                                            : tr("To send a convoy there, the town needs a boatyard for the river, or "
                                                 "a wagon yard for the road."));
        setTone(*m_estimate, Role::Muted);
        return;
    }
    QString sums = tr("Today the load would fetch %1, and the list cost %2. They weigh %3 and %4, and the convoy "
                      "holds %5.")
                       .arg(countText(proceeds), countText(cost), countText(weightOut), countText(weightBack),
                            countText(yard->hold));
    if (const auto payment = paymentOfVoyage(neighbour, m_sell, m_buy); !payment) {
        sums += u' ' + tr("The load would not pay for all of the list.");
    } else if (!payment->empty()) {
        sums += u' ' + tr("Paid with %1.").arg(goodsText(*payment, catalogue));
    }
    m_estimate->setText(hasLoad ? sums : sums + u' ' + tr("The town does not have all of the load yet."));
    const bool isSound = hasLoad && cost <= proceeds && std::max(weightOut, weightBack) <= yard->hold;
    setTone(*m_estimate, isSound ? Role::Text : Role::Warning);
}

const protocol::YardRow* PricesPage::chosenYard() const
{
    return m_yard->currentIndex() < 0 ? nullptr : &m_yards.at(static_cast<std::size_t>(m_yard->currentIndex()));
}

template <class Order>
void PricesPage::send()
{
    if (const protocol::YardRow* yard = chosenYard()) {
        m_give(Order{*yard->cell, m_neighbour, m_sell, m_buy});
        m_basket.clear();
    }
}

} // namespace steading
