// What the guide tells of the rules, beyond the catalogue. Each list is in the catalogue's order.
#pragma once

#include "game/orders/levers.h"
#include "game/protocol/catalogue.h"
#include "game/protocol/report_maker.h"

namespace steading::protocol {

struct BuildingFacts {
    std::vector<RecipeKind> recipes;
    std::vector<GoodKind> supplies;
    Levers levers;
    StandingKind standing; ///< The highest that a household can have in it, if it is not the lowest.
    BuildingKind risesTo;
    BuildingKind upgrade;
};

struct GoodFacts {
    std::string use; ///< The key of its use, or for a food of its group.
    int value = 0;
    int spoilage = 0;            ///< Percent a year, in a barn.
    int lasts = 0;               ///< Months, of a tool or a coat.
    std::vector<NeedKind> needs; ///< That it meets.
};

struct RecipeFacts {
    std::vector<Amount> inputs;
    std::vector<Amount> outputs;
    int seconds = 0;
};

struct RankFacts {
    Levers levers;
    std::vector<CropKind> seeds;
};

struct SkillFacts {
    int years = 0; ///< Zero if the rules have no skill. The rest are percentages.
    int pace = 100;
    int masterAt = 100;
    int besideMaster = 100;
    int roughPace = 100;
    StandingKind masterStanding;
};

struct GuideReport {
    std::vector<BuildingFacts> buildings;
    std::vector<GoodFacts> goods;
    std::vector<RecipeFacts> recipes;
    std::vector<RankFacts> ranks;
    SkillFacts skill;
    int monthsToRise = 0;
    int monthsToFall = 0;
    int monthsToLoseRank = 0;
    int percentToKeepRank = 0;
    int renownFade = 0; ///< Percent a year.

    /// It gives the same report for as long as the rules are the same.
    static ReportMaker<GuideReport> maker();
};

} // namespace steading::protocol
