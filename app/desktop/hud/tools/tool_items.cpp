#include "app/desktop/hud/tools/tool_items.h"

#include "panels/theme/icons.h"
#include "panels/words/text.h"

#include <QCoreApplication>

#include <algorithm>

namespace steading::desktop {
namespace {

class ToolItems {
    Q_DECLARE_TR_FUNCTIONS(ToolItems)

public:
    static ToolGroup roads(const protocol::Catalogue& catalogue)
    {
        std::vector<PaletteItem> items;
        std::size_t index = 0;
        for (const protocol::RoadInfo& road : catalogue.roads) {
            const RoadKind kind = RoadKind::of(index++);
            if (road.sort != RoadSort::Paving && road.sort != RoadSort::Tunnel) {
                continue;
            }
            items.push_back(item(road.sort == RoadSort::Tunnel ? Tool(TunnelTool{}) : kind, road.key,
                                 nameText(road.name), nameText(road.about), theme::buildingIcon(road.key)));
            if (road.cost.good) {
                items.back().cost = {road.cost};
            }
        }
        return {"roads", "road", tr("Roads"), items};
    }

    static ToolGroup clearing()
    {
        const QString about = tr("Labourers take what is marked to the stores.");
        return {"clear",
                "tree",
                tr("Clear"),
                {item(Clearable::All, "clear_all", tr("Everything"), about, theme::goodIcon("iron_tool")),
                 item(Clearable::Trees, "clear_trees", tr("Trees"), about, theme::goodIcon("log")),
                 item(Clearable::Stone, "clear_stone", tr("Stone"), about, theme::goodIcon("stone")),
                 item(Clearable::Iron, "clear_iron", tr("Iron"), about, theme::goodIcon("iron"))}};
    }

    static ToolGroup earthworks(const protocol::Catalogue& catalogue)
    {
        if (std::ranges::count(catalogue.roads, RoadSort::Cut, &protocol::RoadInfo::sort) == 0) {
            return {};
        }
        const auto shaping = [](Shaping how, const char* key, const QString& name, const QString& about) {
            return item(how, key, name, about, theme::buildingIcon(key));
        };
        return {"ground",
                "ground",
                tr("Ground"),
                {shaping(Shaping::Level, "level_ground", tr("Level"), tr("Makes land flat, at its mean height.")),
                 shaping(Shaping::Raise, "raise_ground", tr("Raise"),
                         tr("Banks land up to its highest corner, or a step higher if it is flat.")),
                 shaping(Shaping::Lower, "lower_ground", tr("Lower"),
                         tr("Digs land down to its lowest corner, or a step lower if it is flat.")),
                 shaping(Shaping::Ramp, "ramp", tr("Ramp"), tr("Makes an even slope, to get up a cliff."))}};
    }

    static ToolGroup arranging()
    {
        return {"arrange",
                "blueprint",
                tr("Arrange"),
                {item(MoveTool{}, "move", tr("Move"), tr("Takes a building to another place."), theme::icon("move")),
                 item(AreaTool::Release, "release", tr("Release plans"), tr("Lets work begin on what was planned."),
                      theme::icon("check")),
                 item(AreaTool::Copy, "copy_group", tr("Copy a group"),
                      tr("Makes a blueprint of buildings and their roads."), theme::icon("copy")),
                 item(BlueprintTool{}, "blueprints", tr("Blueprints…"), tr("The groups that you keep for every town."),
                      theme::icon("blueprint"))}};
    }

    static ToolGroup hurrying() { return {"prioritise", "flag", tr("Hurry"), {{.tool = AreaTool::Prioritise}}}; }
    static ToolGroup demolishing() { return {"demolish", "pick", tr("Demolish"), {{.tool = AreaTool::Demolish}}}; }

private:
    static PaletteItem item(const Tool& tool, const std::string& key, const QString& name, const QString& about,
                            const QIcon& icon)
    {
        return {tool, key, name, toolTipOf(name, about), icon};
    }
};

} // namespace

std::vector<ToolGroup> toolGroups(const protocol::Catalogue& catalogue)
{
    return {ToolItems::roads(catalogue), ToolItems::clearing(), ToolItems::earthworks(catalogue),
            ToolItems::arranging(),      ToolItems::hurrying(), ToolItems::demolishing()};
}

} // namespace steading::desktop
