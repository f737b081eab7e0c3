#include "app/cli/capture/frame_report.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace steading::cli {
namespace {

std::string hexOf(scene::Colour colour)
{
    return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

std::string drawsText(const std::vector<scene::Draw>& draws)
{
    std::string text;
    const auto addRow = [&](const auto&... cells) {
        text += fmt::format(fmt::runtime("{:<10} {:>4}  {:<28} {:>5} {:>9} {:>10} {:>9}\n"), cells...);
    };
    addRow("pass", "view", "draw", "level", "instances", "triangles", "pixels");
    for (const scene::Draw& draw : draws) {
        const std::optional<std::uint8_t> level = draw.key.subject.level;
        addRow(keyOf(draw.key.pass), draw.key.view, draw.title.english(), level ? fmt::to_string(*level) : "",
               draw.instances, draw.triangles, draw.pixels);
    }
    return text;
}

} // namespace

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

void addInspectionJson(play::Json& json, const scene::FrameStats& stats, const scene::DrawSettings& settings)
{
    if (settings.listDraws)
        json["draws"] = play::Json::array();
    for (const scene::Draw& draw : stats.draws) {
        const std::optional<std::uint8_t> level = draw.key.subject.level;
        json["draws"].push_back({{"pass", keyOf(draw.key.pass)},
                                 {"view", draw.key.view},
                                 {"name", draw.title.english()},
                                 {"level", level ? play::Json(*level) : play::Json()},
                                 {"instances", draw.instances},
                                 {"triangles", draw.triangles},
                                 {"pixels", draw.pixels}});
    }
    for (const scene::LegendEntry& entry : stats.shading.legend)
        json["legend"].push_back(
            {{"name", entry.title.english()}, {"colour", hexOf(entry.colour)}, {"pixels", entry.pixels}});
    if (settings.inspection.shading == scene::Shading::Overdraw)
        json["overdraw"] = {{"mean", stats.shading.meanMark()}, {"max", stats.shading.greatestMark}};
}

std::string inspectionText(const scene::FrameStats& stats, const scene::DrawSettings& settings)
{
    std::string text = settings.listDraws ? drawsText(stats.draws) : "";
    for (const scene::LegendEntry& entry : stats.shading.legend)
        text += fmt::format("{} {:>5.1f} %  {}\n", hexOf(entry.colour), 100 * stats.shading.shareOf(entry),
                            entry.title.english());
    if (settings.inspection.shading == scene::Shading::Overdraw)
        text += fmt::format("A pixel is drawn {:.2f} times on average, and at most {}\n", stats.shading.meanMark(),
                            stats.shading.greatestMark);
    return text;
}

} // namespace steading::cli
