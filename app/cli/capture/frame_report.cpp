#include "app/cli/capture/frame_report.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace steading::cli {

void addFrameJson(play::Json& json, const scene::FrameStats& stats)
{
    for (const scene::Pass pass : scene::allPasses) {
        const scene::PassStats& counts = stats[pass];
        json["passes"][std::string(keyOf(pass))] = {
            {"instances", counts.instances}, {"instances_drawn", counts.instancesDrawn},
            {"tiles", counts.tiles},         {"tiles_drawn", counts.tilesDrawn},
            {"triangles", counts.triangles}, {"draw_calls", counts.drawCalls}};
    }
    json["uploaded_bytes"] = stats.uploadedBytes;
}

std::string frameText(const scene::FrameStats& stats)
{
    std::string text;
    const auto addRow = [&](const auto&... cells) {
        text += fmt::format(fmt::runtime("{:<10} {:>18} {:>14} {:>10} {:>11}\n"), cells...);
    };
    addRow("pass", "instances", "tiles", "triangles", "draw calls");
    for (const scene::Pass pass : scene::allPasses) {
        const scene::PassStats& counts = stats[pass];
        addRow(keyOf(pass), fmt::format("{} of {}", counts.instancesDrawn, counts.instances),
               fmt::format("{} of {}", counts.tilesDrawn, counts.tiles), counts.triangles, counts.drawCalls);
    }
    return text + fmt::format("{} bytes uploaded\n", stats.uploadedBytes);
}

} // namespace steading::cli
