// One neighbour's prices and the reasons for them, and the form in which a convoy to it is put together and sent.
#pragma once

#include "game/orders/commands.h"
#include "game/protocol/reports/region.h"
#include "panels/town/trade/basket.h"

#include <QCoreApplication>
#include <QWidget>

#include <functional>

class QComboBox;
class QLabel;
class QPushButton;

namespace steading {

class GoodsTable;
class Stepper;

class PricesPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PricesPage)

public:
    /// `onChange` is called when the page wants presenting again.
    PricesPage(std::function<void(Command)> give, std::function<void()> onChange);

    void present(const protocol::RegionReport& region, const protocol::NeighbourRow& neighbour,
                 const protocol::Catalogue& catalogue);

private:
    void presentPrices(const protocol::RegionReport& region, const protocol::NeighbourRow& neighbour,
                       const protocol::Catalogue& catalogue);
    void presentYards(const protocol::RegionReport& region, const protocol::NeighbourRow& neighbour,
                      const protocol::Catalogue& catalogue);
    void presentEstimate(const protocol::RegionReport& region, const protocol::NeighbourRow& neighbour,
                         const protocol::Catalogue& catalogue);
    /// Null if no yard's vessels can go there.
    [[nodiscard]] const protocol::YardRow* chosenYard() const;
    template <class Order>
    void send();

    std::function<void(Command)> m_give;
    std::function<void()> m_onChange;
    NeighbourKind m_neighbour;
    Basket m_basket;
    std::vector<Goods> m_sell; ///< The basket's, like the next.
    std::vector<Goods> m_buy;
    std::vector<protocol::YardRow> m_yards;
    GoodsTable* m_table;
    QLabel* m_reasons;
    QWidget* m_form;
    QLabel* m_amountLabel;
    Stepper* m_amount;
    QLabel* m_estimate;
    QComboBox* m_yard;
    QPushButton* m_once;
    QPushButton* m_route;
};

} // namespace steading
