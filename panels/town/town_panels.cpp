#include "panels/town/town_panels.h"

#include "panels/town/ledger_panel.h"

#include <QCoreApplication>

namespace steading {
namespace {

struct TownPanels {
    Q_DECLARE_TR_FUNCTIONS(TownPanels)
};

} // namespace

std::vector<PanelEntry> townPanels(PanelContext& context)
{
    return {
        {QStringLiteral("trades"), TownPanels::tr("Trades"), "axe", makeTradesPanel(context)},
        {QStringLiteral("stocks"), TownPanels::tr("Stocks"), "crate", makeStocksPanel(context)},
        {QStringLiteral("merchant"), TownPanels::tr("Merchant"), "scales", makeMerchantPanel(context)},
        {QStringLiteral("people"), TownPanels::tr("People"), "people", makePeoplePanel(context)},
        {QStringLiteral("town"), TownPanels::tr("Town"), "town", makeSettingsPanel(context)},
        {QStringLiteral("guide"), TownPanels::tr("Guide"), "book", makeGuidePanel(context)},
    };
}

} // namespace steading
