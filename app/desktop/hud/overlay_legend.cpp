#include "app/desktop/hud/overlay_legend.h"

#include "app/desktop/view/overlays.h"
#include "app/desktop/view/surroundings_overlay.h"
#include "game/protocol/catalogue.h"
#include "game/protocol/reports/overlay.h"
#include "game/protocol/reports/valley.h"
#include "game/scene/scene.h"
#include "panels/theme/controls.h"
#include "panels/words/surroundings_words.h"
#include "panels/words/text.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace steading::desktop {

using protocol::MapOverlay;
using theme::Role;

OverlayLegend::OverlayLegend(PanelContext& context, std::function<void()> onClose)
    : Plate(context), m_title(makeLabel()), m_about(makeLabel({}, Role::Muted))
{
    setObjectName(QStringLiteral("legend"));
    setFixedWidth(theme::withText(236));
    m_title->setFont(theme::titleFont());
    m_about->setFont(theme::font(theme::normalText - 1));
    m_about->setWordWrap(true);
    QHBoxLayout* heading = makeRow({m_title, nullptr, makeButton("close", tr("No overlay"), std::move(onClose))});
    heading->setContentsMargins({});
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(12, 4, 6, 9);
    column->addLayout(heading);
    column->addWidget(m_about);
}

OverlayLegend::Legend OverlayLegend::legendOf(MapOverlay overlay) const
{
    using protocol::FireCover;
    Legend legend;
    switch (overlay) {
    case MapOverlay::None:
        break;
    case MapOverlay::WorkRadius:
        return {tr("Work radius"),
                tr("Each ring holds the land that a building works or serves. Where rings overlap, they share it.")};
    case MapOverlay::WalkingTime:
        legend = {tr("Walking time"),
                  tr("From the nearest store, at speed 1. Select a building to measure from its door.")};
        for (int band = 1; band <= protocol::walkingBands; ++band) {
            legend.keys.emplace_back(band, tr("Up to %1 s").arg(band * protocol::secondsPerWalkingBand));
        }
        break;
    case MapOverlay::Soil:
        return {tr("Soil"),
                tr("Fields and orchards yield more on rich soil."),
                {{10, tr("Poor")}, {50, tr("Fair")}, {100, tr("Rich")}}};
    case MapOverlay::Lodes:
        return {tr("Lodes"), tr("A mine or a salt pan must have its middle on a lode of its own mineral.")};
    case MapOverlay::Happiness:
        return {tr("Happiness"),
                tr("Of those who live in each home."),
                {{10, tr("Wretched")}, {50, tr("Getting by")}, {100, tr("Happy")}}};
    case MapOverlay::Standing:
        return standingLegend();
    case MapOverlay::FireCover:
        return {tr("Fire cover"),
                tr("A fire is fought only where a well is within reach, or open water is close by."),
                {{static_cast<int>(FireCover::NearAWell), tr("Within reach of a well")},
                 {static_cast<int>(FireCover::Covered), tr("Can be saved")},
                 {static_cast<int>(FireCover::Uncovered), tr("Would burn down")}}};
    case MapOverlay::Flood:
        return {tr("Flood risk"),
                tr("How far the river would come, by the height of the ground and the dykes that guard it."),
                {{10, tr("Wet feet")}, {50, tr("Stores and crops are lost")}, {100, tr("Swept away")}}};
    case MapOverlay::Wear:
        return {tr("Wear"),
                tr("Builders mend what is worn, with its own materials. Left alone, it falls."),
                {{0, tr("In good repair")}, {50, tr("Worn")}, {100, tr("About to fall")}}};
    case MapOverlay::Beauty:
    case MapOverlay::Smoke:
    case MapOverlay::Stench:
    case MapOverlay::Noise:
        return surroundingsLegend(overlay);
    case MapOverlay::Routes:
        return {tr("Routes"), tr("The way that each walker still has to go.")};
    case MapOverlay::Regions:
        return {tr("Regions"), tr("There is a way to walk between any two cells of one colour.")};
    case MapOverlay::Claims:
        return {tr("Claims"),
                tr("A line joins each citizen to what their job holds."),
                {{0, tr("Goods")}, {1, tr("Room for goods")}, {2, tr("A place to work")}}};
    }
    return legend;
}

OverlayLegend::Legend OverlayLegend::standingLegend() const
{
    using enum protocol::HomeMark;
    Legend legend{tr("Standing"), tr("A square at the door marks a household that is not rising.")};
    if (const auto& frame = context().frame()) {
        for (const protocol::StandingInfo& standing : frame->catalogue->standings) {
            legend.keys.emplace_back(static_cast<int>(FirstStanding) + standing.level - 1, nameText(standing.name));
        }
    }
    legend.keys.emplace_back(static_cast<int>(Wanting), tr("Held back"));
    legend.keys.emplace_back(static_cast<int>(Falling), tr("Falling"));
    legend.keys.emplace_back(static_cast<int>(Held), tr("Held by you"));
    return legend;
}

OverlayLegend::Legend OverlayLegend::surroundingsLegend(MapOverlay overlay) const
{
    const Sense sense = senseOf(overlay).value_or(Sense::Beauty);
    Legend legend{senseText(sense), senseExplanation(sense)};
    if (const auto& frame = context().frame(); frame && (sense == Sense::Smoke || sense == Sense::Stench)) {
        legend.about += u' ' + windText(frame->scene->weather.windward);
    }
    constexpr int most = protocol::mostSurroundingsShown;
    for (const int points : {most / 4, most / 2, 3 * most / 4}) {
        legend.keys.emplace_back(points, tr("Up to %1").arg(points));
    }
    legend.keys.emplace_back(most, tr("Over %1").arg(3 * most / 4));
    return legend;
}

void OverlayLegend::explain(MapOverlay overlay)
{
    if (std::exchange(m_overlay, overlay) == overlay) {
        return;
    }
    m_minerals.clear();
    showLegend(legendOf(overlay));
    resubscribe();
}

void OverlayLegend::subscribe(protocol::Subscriptions& reports) const
{
    if (m_overlay == MapOverlay::Lodes) {
        reports.add<protocol::ValleyReport>();
    }
}

void OverlayLegend::present(const protocol::Frame& frame)
{
    const auto valley = frame.reports.find<protocol::ValleyReport>();
    if (!valley || m_overlay != MapOverlay::Lodes) {
        return;
    }
    Legend legend = legendOf(m_overlay);
    for (const protocol::MineralRow& row : valley->minerals) {
        if (!row.lodes.empty()) {
            legend.keys.emplace_back(static_cast<int>(row.colour), nameText(row.mineral.name));
        }
    }
    if (std::exchange(m_minerals, legend.keys) != legend.keys) {
        showLegend(legend);
    }
}

void OverlayLegend::showLegend(const Legend& legend)
{
    m_title->setText(legend.title);
    m_about->setText(legend.about);
    delete std::exchange(m_keys, new QWidget);
    auto* grid = new QGridLayout(m_keys);
    grid->setContentsMargins(0, legend.keys.empty() ? 0 : 6, 0, 0);
    grid->setSpacing(4);
    const int rows = std::max(3, static_cast<int>(legend.keys.size() + 1) / 2);
    int place = 0;
    for (const auto& [value, meaning] : legend.keys) {
        QPixmap swatch(16, 12);
        swatch.fill(patchColour(m_overlay, value).rgb());
        QLabel* picture = makeLabel();
        picture->setPixmap(swatch);
        grid->addWidget(picture, place % rows, place / rows * 2);
        grid->addWidget(makeLabel(meaning), place % rows, place / rows * 2 + 1);
        grid->setColumnStretch(place++ / rows * 2 + 1, 1);
    }
    layout()->addWidget(m_keys);
    m_keys->show();
}

} // namespace steading::desktop
