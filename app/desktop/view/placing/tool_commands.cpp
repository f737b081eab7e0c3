#include "app/desktop/view/placing/tool_commands.h"

#include "app/desktop/view/tools.h"

namespace steading::desktop {

std::vector<ToolCommand> toolCommands(Tools& tools)
{
    constexpr int step = 15;
    const auto turning = [&tools](int degrees) { return [&tools, degrees] { tools.turn(degrees); }; };
    const auto taking = [&tools](const Tool& tool) { return [&tools, tool] { tools.choose(tool); }; };
    return {
        {"again", Tools::tr("Turn it a quarter"), tool_key::quarterTurn, turning(Angle::right)},
        {{}, Tools::tr("Turn it clockwise"), tool_key::turnOn, turning(step)},
        {{}, Tools::tr("Turn it anticlockwise"), tool_key::turnBack, turning(-step)},
        {{}, Tools::tr("Turn it one degree clockwise"), tool_key::edgeOn, turning(1)},
        {{}, Tools::tr("Turn it one degree anticlockwise"), tool_key::edgeBack, turning(-1)},
        {"grid", Tools::tr("Grid on or off"), tool_key::grid, [&tools] { tools.setOnGrid(!tools.onGrid()); }},
        {"plan", Tools::tr("Planning on or off"), tool_key::plan, [&tools] { tools.setPlanning(!tools.planning()); }},
        {"check", Tools::tr("Release plans"), tool_key::release, taking(AreaTool::Release)},
        {"move", Tools::tr("Move a building"), tool_key::move, taking(MoveTool{})},
        {"copy", Tools::tr("Copy a group"), tool_key::copy, taking(AreaTool::Copy)},
        {"blueprint", Tools::tr("Blueprints…"), tool_key::blueprints, taking(BlueprintTool{})}};
}

} // namespace steading::desktop
