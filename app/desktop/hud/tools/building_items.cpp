#include "app/desktop/hud/tools/building_items.h"

#include "app/desktop/hud/tools/build_bar.h"
#include "panels/theme/icons.h"
#include "panels/town/guide/page_ids.h"
#include "panels/words/standing_words.h"
#include "panels/words/surroundings_words.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <algorithm>
#include <map>

namespace steading::desktop {
namespace {

using protocol::Access;
using protocol::Catalogue;
using theme::Role;

QStringList factsOf(const protocol::BuildingInfo& info, const Catalogue& catalogue)
{
    QStringList facts{info.dragged() ? BuildBar::tr("Dragged to size")
                                     : BuildBar::tr("%1 by %2 cells").arg(info.size.x).arg(info.size.y)};
    if (!info.stages.empty()) {
        facts << BuildBar::tr("%n stages. The first takes %1", nullptr, static_cast<int>(info.stages.size()))
                     .arg(amountsText(info.stages.front().cost, catalogue));
    } else if (!info.cost.empty()) {
        const QString cost = amountsText(info.cost, catalogue);
        facts << (info.tiers > 1 ? BuildBar::tr("%n stages, each of %1", nullptr, info.tiers).arg(cost)
                                 : BuildBar::tr("Takes %1").arg(cost));
    }
    if (info.beds > 0) {
        facts << BuildBar::tr("Beds: %1").arg(info.beds);
    }
    if (const QString emissions = emissionsText(info); !emissions.isEmpty()) {
        facts << emissions;
    }
    if (info.profession) {
        facts << BuildBar::tr("Trade: %1").arg(nameText(catalogue[info.profession].name));
    }
    if (const StandingKind standing = catalogue[info.profession].standing) {
        facts << BuildBar::tr("For %1 or higher").arg(inSentence(nameText(catalogue[standing].name)));
    }
    return facts;
}

/// For the palette, and at length for the tooltip.
std::pair<QString, QString> lockOf(BuildingKind kind, const Catalogue& catalogue, const protocol::HudReport& hud)
{
    const protocol::BuildingInfo& info = catalogue[kind];
    if (hud.access.at(kind.index()) == Access::Open) {
        return {};
    }
    if (hud.access.at(kind.index()) == Access::NotInThisValley) {
        if (!info.lode) {
            return {BuildBar::tr("No sea here"), BuildBar::tr("It can be built only on a coast.")};
        }
        return {BuildBar::tr("No lode here"), BuildBar::tr("This valley has no lode for it.")};
    }
    QStringList needs;
    const bool lacksRank = catalogue[info.rank].level > catalogue[hud.rank].level;
    if (lacksRank) {
        needs << nameText(catalogue[info.rank].name);
    }
    for (const protocol::ConditionInfo& condition : info.opens) {
        needs << conditionText(condition);
    }
    return {lacksRank ? needs.front() : BuildBar::tr("Later in this rank"),
            BuildBar::tr("Opens with: %1").arg(listText(needs))};
}

} // namespace

bool isNew(BuildingKind kind, const Catalogue& catalogue, const protocol::HudReport& hud)
{
    const RankKind rank = catalogue[kind].rank;
    return rank && rank == hud.rank && hud.access.at(kind.index()) == Access::Open &&
           hud.buildings.at(kind.index()) == 0;
}

PaletteItem itemOf(BuildingKind kind, const Catalogue& catalogue, const protocol::HudReport& hud)
{
    const protocol::BuildingInfo& info = catalogue[kind];
    const QString name = nameText(info.name);
    const auto [lockedBy, whyLocked] = lockOf(kind, catalogue, hud);
    QString toolTip = toolTipOf(name, nameText(info.about),
                                factsOf(info, catalogue) << BuildBar::tr("Right-click for its page in the guide"));
    if (!whyLocked.isEmpty()) {
        toolTip += QStringLiteral("<br><font color='%1'>%2</font>")
                       .arg(theme::colour(Role::Accent).name(), whyLocked.toHtmlEscaped());
    }
    return {kind,
            info.key,
            name,
            toolTip,
            theme::buildingIcon(info.key),
            info.stages.empty() ? info.cost : info.stages.front().cost,
            pageId(kind, catalogue),
            lockedBy,
            isNew(kind, catalogue, hud),
            info.ornament ? info.emits.at(indexOf(Sense::Beauty)).points : 0};
}

std::vector<BuildingKind> kindsIn(const std::string& group, const Catalogue& catalogue)
{
    std::vector<BuildingKind> kinds;
    for (std::size_t i = 0; i < catalogue.buildings.size(); ++i) {
        if (catalogue.buildings[i].group == group && catalogue.buildings[i].buildable) {
            kinds.push_back(BuildingKind::of(i));
        }
    }
    std::ranges::stable_sort(kinds, {}, [&](BuildingKind kind) {
        const protocol::BuildingInfo& info = catalogue[kind];
        return std::pair(catalogue[info.rank].level, info.opens.empty() ? 0 : info.opens.front().least.value_or(0));
    });
    return kinds;
}

std::string_view groupIcon(const std::string& group)
{
    static const std::map<std::string_view, std::string_view> icons{
        {"homes", "home"},    {"storage", "crate"}, {"food", "food"},
        {"materials", "axe"}, {"pits", "lode"},     {"crafts", "anvil"},
        {"cloth", "cloth"},   {"civic", "renown"},  {"great_works", "great_work"},
        {"beauty", "beauty"}};
    return icons.contains(group) ? icons.at(group) : "town";
}

} // namespace steading::desktop
