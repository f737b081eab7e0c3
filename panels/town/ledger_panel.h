// What the town's docks share: they show the ledger, in the words of the catalogue.
#pragma once

#include "game/protocol/town_report.h"
#include "panels/models/panel.h"

namespace steading {

class LedgerPanel : public Panel {
protected:
    using Panel::Panel;

    /// Called before the first ledger, and again when a game with other rules starts.
    virtual void presentCatalogue(const protocol::Catalogue& /*catalogue*/) {}
    virtual void presentLedger(const protocol::Frame& frame, const protocol::Ledger& ledger) = 0;

    void watch(protocol::Watch& reports) const override
    {
        reports.town = true;
        reports.ledger = true;
    }

private:
    void present(const protocol::Frame& frame) final
    {
        if (frame.town && frame.town->ledger) {
            if (std::exchange(m_catalogue, frame.catalogue) != frame.catalogue) {
                presentCatalogue(*m_catalogue);
            }
            presentLedger(frame, *frame.town->ledger);
        }
    }

    std::shared_ptr<const protocol::Catalogue> m_catalogue;
};

/// How many work at each trade.
[[nodiscard]] Panel* makeTradesPanel(PanelContext& context);
/// The town's name, and which disasters may strike it.
[[nodiscard]] Panel* makeSettingsPanel(PanelContext& context);
/// Stocks and their targets, with what was made and used of each.
[[nodiscard]] Panel* makeStocksPanel(PanelContext& context);
/// Buying from the boat, what is offered in return, and standing orders.
[[nodiscard]] Panel* makeMerchantPanel(PanelContext& context);
/// Every building and good, with what it takes and what it gives.
[[nodiscard]] Panel* makeGuidePanel(PanelContext& context);
/// The population over the years, and its ages.
[[nodiscard]] Panel* makePeoplePanel(PanelContext& context);

} // namespace steading
