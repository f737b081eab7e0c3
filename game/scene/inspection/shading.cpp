#include "game/scene/inspection/shading.h"

#include "game/scene/frame_stats.h"
#include "game/scene/ground.h"

#include <algorithm>
#include <array>

namespace steading::scene {
namespace {

constexpr std::uint8_t firstModelMark = 1;
constexpr std::uint8_t mergedMark = firstModelMark + detailLevels;
constexpr std::uint8_t firstGroundMark = mergedMark + 1;

std::vector<LegendEntry> overdrawLegend()
{
    std::vector<LegendEntry> legend;
    for (const std::uint32_t colour : {0x0C0C14U, 0x27346EU, 0x1F8A8CU, 0x5EC962U, 0xF5E642U}) {
        const auto times = static_cast<std::uint8_t>(legend.size());
        legend.push_back({times, Colour::of(colour), Message{"%1×", times}});
    }
    legend.push_back({5, Colour::of(0xF58A2A), Message{"%1–%2×", 5, 7}});
    legend.push_back({8, Colour::of(0xC81E1E), Message{"%1–%2×", 8, 15}});
    legend.push_back({16, Colour::of(0xFFFFFF), Message{"%1× and more", 16}});
    return legend;
}

/// Models are warm and the ground is cool, and both darken as they coarsen.
std::vector<LegendEntry> detailLegend()
{
    constexpr std::uint8_t opacity = 190;
    constexpr std::array<std::uint32_t, detailLevels> models{0xFFF36B, 0xFF9A1F, 0xE0301E};
    constexpr std::array<std::uint32_t, groundLevels> ground{0xBDF2F0, 0x4DB8E8, 0x2F62D6, 0x24247A};
    std::vector<LegendEntry> legend{{0, Colour::of(0x0C0C14, opacity), Message{"No level"}}};
    const auto add = [&](std::uint32_t colour, Message title) {
        legend.push_back({static_cast<std::uint8_t>(legend.size()), Colour::of(colour, opacity), std::move(title)});
    };
    for (std::size_t level = 0; level < models.size(); ++level)
        add(models.at(level), Message{"Models %1", level});
    add(0x6E1414, Message{"Merged"});
    for (std::size_t level = 0; level < ground.size(); ++level)
        add(ground.at(level), Message{"Ground %1", level});
    return legend;
}

} // namespace

Message titleOf(Shading shading)
{
    if (shading == Shading::Lit)
        return Message{"As drawn"};
    return shading == Shading::Overdraw ? Message{"Overdraw"} : Message{"Detail level"};
}

std::vector<LegendEntry> legendOf(Shading shading)
{
    if (shading == Shading::Lit)
        return {};
    return shading == Shading::Overdraw ? overdrawLegend() : detailLegend();
}

std::optional<std::uint8_t> detailMarkOf(const DrawSubject& subject)
{
    if (!subject.level)
        return std::nullopt;
    if (subject.kind == DrawKind::MergedScenery)
        return mergedMark;
    const bool isGround = subject.kind == DrawKind::Land || subject.kind == DrawKind::Water;
    return static_cast<std::uint8_t>((isGround ? firstGroundMark : firstModelMark) + *subject.level);
}

double ShadingFigures::meanMark() const
{
    return static_cast<double>(sumOfMarks) / static_cast<double>(std::max<std::int64_t>(pixels, 1));
}

double ShadingFigures::shareOf(const LegendEntry& entry) const
{
    return static_cast<double>(entry.pixels) / static_cast<double>(std::max<std::int64_t>(pixels, 1));
}

ShadingFigures sortMarks(Shading shading, std::span<std::uint8_t> marks)
{
    ShadingFigures figures{.legend = legendOf(shading), .pixels = std::ssize(marks)};
    std::array<std::uint8_t, 256> entryOfMark{};
    for (std::size_t entry = 0; entry < figures.legend.size(); ++entry)
        std::fill(entryOfMark.begin() + figures.legend[entry].firstMark, entryOfMark.end(),
                  static_cast<std::uint8_t>(entry));

    std::array<std::int64_t, 256> pixelsOfMark{};
    for (std::uint8_t& mark : marks) {
        ++pixelsOfMark[mark];
        mark = entryOfMark[mark];
    }
    for (std::size_t mark = 0; mark < pixelsOfMark.size() && !figures.legend.empty(); ++mark) {
        figures.legend[entryOfMark[mark]].pixels += pixelsOfMark[mark];
        figures.sumOfMarks += pixelsOfMark[mark] * static_cast<std::int64_t>(mark);
        figures.greatestMark = pixelsOfMark[mark] > 0 ? static_cast<int>(mark) : figures.greatestMark;
    }
    return figures;
}

} // namespace steading::scene
