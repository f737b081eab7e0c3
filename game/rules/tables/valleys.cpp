#include "game/rules/tables/valleys.h"

#include "game/rules/reading/read_table.h"

namespace steading {
namespace {

constexpr int mostShare = 1000;

void readMineral(RuleSection& in, MineralRule& mineral)
{
    mineral.share = in.number("share", 0, mostShare, 1);
    mineral.colour = static_cast<std::uint32_t>(in.number("colour", 1, 0xFFFFFF, 0x8A8A8A));
}

void readValley(RuleSection& in, ValleyRule& valley, const Rules& rules)
{
    valley.share = in.number("share", 0, mostShare, 1);
    valley.minerals = in.number("minerals", 0, 16, 0);
    valley.lodes = in.number("lodes", 1, 4, 1);
    valley.leastSuitability = in.number("least_suitability", 1, bestSuitability, usualSuitability);
    valley.mostSuitability = in.number("most_suitability", 1, bestSuitability, usualSuitability);
    in.require(valley.leastSuitability <= valley.mostSuitability, "most_suitability",
               Message{"must not be less than %1", "least_suitability"});
    valley.levers = readLevers(in, rules);
}

void readValleyTuning(RuleSection& in, ValleyTuning& tuning, const Rules& rules)
{
    constexpr int farthest = 200;
    tuning.lodeRadius = in.number("lode_radius", 1, 16, 6);
    tuning.nearestLode = in.number("nearest_lode", 0, farthest, 0);
    tuning.farthestLode = in.number("farthest_lode", 1, farthest, farthest);
    in.require(tuning.nearestLode <= tuning.farthestLode, "farthest_lode",
               Message{"must not be less than %1", "nearest_lode"});
    tuning.kind = in.kindOrNone("kind", rules.valleys);
    if (std::vector<MineralKind> minerals = in.kinds("minerals", rules.minerals); in.has("minerals"))
        tuning.minerals = std::move(minerals);
    in.within("suitability", [&](RuleSection& all) {
        for (const CropRule& crop : rules.crops)
            if (const int percent = all.number(crop.key, 1, bestSuitability, 0); percent > 0)
                tuning.suitability.push_back({rules.crops.kindOf(crop), percent});
    });
}

} // namespace

void readValleys(RuleSection& root, Rules& rules)
{
    readTable(root, "minerals", rules.minerals, readMineral);
    readTable(root, "valleys", rules.valleys,
              [&](RuleSection& in, ValleyRule& valley) { readValley(in, valley, rules); });
    root.within("valley", [&](RuleSection& in) { readValleyTuning(in, rules.valley, rules); });
}

} // namespace steading
