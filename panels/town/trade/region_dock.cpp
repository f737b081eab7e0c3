// The region: a map of the neighbours, and under it the chosen one's prices, the contracts and the convoys.
#include "panels/dock/dock.h"
#include "panels/theme/controls.h"
#include "panels/town/trade/note_list.h"
#include "panels/town/trade/prices_page.h"
#include "panels/town/trade/region_map.h"
#include "panels/town/trade/trade_words.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTabWidget>

namespace steading {
namespace {

using protocol::NeighbourRow;
using protocol::RegionReport;
using theme::Role;

class RegionPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(RegionPanel)

public:
    explicit RegionPanel(PanelContext& context) : Panel(context, "region panel")
    {
        m_name->setFont(theme::titleFont());
        m_regard->setToolTip(tr("Trade and kept contracts raise their regard, and it betters their prices."));
        for (QLabel* label : {m_about, m_news}) {
            label->setWordWrap(true);
            label->setFont(theme::font(theme::smallText));
            label->setContentsMargins(6, 0, 6, 3);
        }
        m_about->setObjectName(QStringLiteral("about"));
        m_tabs->setDocumentMode(true);
        m_tabs->addTab(m_prices, tr("Prices"));
        m_tabs->addTab(m_contracts, {});
        m_tabs->addTab(m_convoys, {});
        QVBoxLayout* column = makeColumn(this);
        column->addWidget(m_map, 1);
        column->addLayout(makeRow({m_name, nullptr, m_regard}));
        column->addWidget(m_about);
        column->addWidget(m_news);
        column->addWidget(m_tabs, 2);
    }

private:
    void subscribe(protocol::Subscriptions& reports) const override { reports.add<RegionReport>(); }

    void present(const protocol::Frame& frame) override
    {
        const auto region = frame.reports.find<RegionReport>();
        if (!region) {
            return;
        }
        const std::vector<NeighbourRow>& neighbours = region->neighbours;
        const auto kept = std::ranges::find(neighbours, m_chosen, &NeighbourRow::kind);
        const NeighbourRow nobody;
        const NeighbourRow& chosen = kept != neighbours.end() ? *kept
                                     : neighbours.empty()     ? nobody
                                                              : neighbours.front();
        m_chosen = chosen.kind;
        m_map->present(region, frame.catalogue, m_chosen);
        presentNeighbour(chosen, *frame.catalogue);
        m_prices->present(*region, chosen, *frame.catalogue);
        presentContracts(*region, *frame.catalogue);
        presentConvoys(*region, *frame.catalogue);
    }

    void presentNeighbour(const NeighbourRow& neighbour, const protocol::Catalogue& catalogue)
    {
        const protocol::KindInfo& info = catalogue[neighbour.kind];
        m_name->setText(nameText(info.name));
        m_regard->setText(neighbour.known ? regardText(neighbour.regard) : QString());
        m_about->setText(!neighbour.kind   ? tr("The rules of this town know no neighbours. Strangers come by boat.")
                         : neighbour.known ? nameText(info.about) + u'\n' + journeyText(neighbour)
                                           : nameText(info.about) + u'\n' +
                                                 tr("They will trade with the town once its rank is: %1.")
                                                     .arg(nameText(catalogue[neighbour.rank].name)));
        const protocol::KindInfo& trouble = catalogue[neighbour.trouble];
        m_news->setVisible(neighbour.trouble || !neighbour.open);
        m_news->setText(neighbour.trouble
                            ? tr("%1. %2 Until: %3.")
                                  .arg(nameText(trouble.name), nameText(trouble.about), dateText(neighbour.troubleEnds))
                            : tr("The markets are closed."));
    }

    void presentContracts(const RegionReport& region, const protocol::Catalogue& catalogue)
    {
        std::vector<NoteList::Note> notes;
        for (const NeighbourRow& neighbour : region.neighbours) {
            if (!neighbour.contract) {
                continue;
            }
            NoteList::Note& note = notes.emplace_back(NoteList::Note{
                "contract",
                tr("%1: %2").arg(nameText(catalogue[neighbour.kind].name), nameText(neighbour.contract->kind.name)),
                contractText(neighbour, catalogue)});
            const bool accepted = neighbour.contract->accepted;
            if (!accepted) {
                note.actions.push_back({tr("Accept"), orders::AnswerContract{neighbour.kind, true}});
            }
            note.actions.push_back(
                {accepted ? tr("Break it") : tr("Decline"), orders::AnswerContract{neighbour.kind, false}});
        }
        renameTab(*m_tabs, m_tabs->indexOf(m_contracts), tr("Contracts (%1)").arg(notes.size()));
        m_contracts->setNotes(std::move(notes));
    }

    void presentConvoys(const RegionReport& region, const protocol::Catalogue& catalogue)
    {
        std::vector<NoteList::Note> notes;
        for (const protocol::YardRow& yard : region.yards) {
            NoteList::Note& note =
                notes.emplace_back(NoteList::Note{yard.passage == Passage::River ? "barge" : "wagon",
                                                  fleetText(yard, catalogue), convoyText(yard, catalogue)});
            if (yard.cell && yard.errand.to) {
                note.actions.push_back({tr("Call the voyage off"), orders::SendConvoy{*yard.cell}});
            }
            if (yard.cell && yard.route.to) {
                note.actions.push_back({tr("End the route"), orders::SetTradeRoute{*yard.cell}});
            }
        }
        renameTab(*m_tabs, m_tabs->indexOf(m_convoys), tr("Convoys (%1)").arg(notes.size()));
        m_convoys->setNotes(std::move(notes));
    }

    void choose(NeighbourKind neighbour)
    {
        m_chosen = neighbour;
        m_tabs->setCurrentWidget(m_prices);
        refresh();
    }

    void give(Command order)
    {
        context().order(std::move(order));
        refresh();
    }

    /// Turns to the convoys, where the order shows.
    void sendConvoy(Command order)
    {
        give(std::move(order));
        m_tabs->setCurrentWidget(m_convoys);
    }

    NeighbourKind m_chosen;
    RegionMap* m_map = new RegionMap([this](NeighbourKind neighbour) { choose(neighbour); });
    QLabel* m_name = makeLabel({}, Role::Accent);
    QLabel* m_regard = makeLabel();
    QLabel* m_about = makeLabel({}, Role::Muted);
    QLabel* m_news = makeLabel({}, Role::Warning);
    QTabWidget* m_tabs = new QTabWidget;
    PricesPage* m_prices =
        new PricesPage([this](Command order) { sendConvoy(std::move(order)); }, [this] { refresh(); });
    NoteList* m_contracts =
        new NoteList(tr("None is on offer. Neighbours offer contracts to a town that they can reach."),
                     [this](Command order) { give(std::move(order)); });
    NoteList* m_convoys = new NoteList(tr("A boatyard or a wagon yard lets the town send its own goods to market."),
                                       [this](Command order) { give(std::move(order)); });
};

} // namespace

Dock regionDock(const DockServices& services)
{
    return {.id = QStringLiteral("region"),
            .title = RegionPanel::tr("Region"),
            .icon = "region",
            .position = {Layout::Play, 35},
            .panel = new RegionPanel(services.context)};
}

} // namespace steading
