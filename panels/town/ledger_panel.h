// What the town's docks share: they show the ledger, in the words of the catalogue.
#pragma once

#include "game/protocol/catalogue.h"
#include "game/protocol/reports/ledger.h"
#include "panels/dock/panel.h"

namespace steading {

class LedgerPanel : public Panel {
protected:
    using Panel::Panel;

    /// Called before the first ledger, and again when a game with other rules starts.
    virtual void presentCatalogue(const protocol::Catalogue& /*catalogue*/) {}
    virtual void presentLedger(const protocol::Frame& frame, const protocol::Ledger& ledger) = 0;

    void subscribe(protocol::Subscriptions& reports) const override { reports.add<protocol::Ledger>(); }

private:
    void present(const protocol::Frame& frame) final
    {
        if (const auto ledger = frame.reports.find<protocol::Ledger>()) {
            if (std::exchange(m_catalogue, frame.catalogue) != frame.catalogue) {
                presentCatalogue(*m_catalogue);
            }
            presentLedger(frame, *ledger);
        }
    }

    std::shared_ptr<const protocol::Catalogue> m_catalogue;
};

} // namespace steading
