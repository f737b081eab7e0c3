// What the interface needs to know of the rules: the names, costs and sizes of every kind of thing. It is made once for
// a game, and each list is in the order of the rules, so a `Kind` indexes it. Names are English, to be translated.
#pragma once

#include "game/base/cell.h"
#include "game/orders/levers.h"
#include "game/orders/names.h"
#include "game/orders/person_name.h"
#include "game/orders/senses.h"
#include "game/orders/shaping.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace steading::protocol {

struct Amount {
    GoodKind good;
    std::int32_t amount = 0;

    bool operator==(const Amount&) const = default;
};

struct KindInfo {
    std::string key;
    std::string name;
    std::string about;
};

/// Something that the town must have. `name` is English.
struct ConditionInfo {
    std::string name;
    std::optional<int> least;
    std::optional<int> most;

    bool operator==(const ConditionInfo&) const = default;
};

struct RankInfo : KindInfo {
    int level = 0; ///< From 1.
    std::vector<ConditionInfo> needs;
};

struct StandingInfo : KindInfo {
    int level = 0;
    RankKind rank;               ///< That the town must have before anyone rises to it.
    std::vector<WantKind> wants; ///< Besides those of the standings below.
    int cares = 0;               ///< The percentage of beauty less nuisance that counts as happiness.
};

struct WantInfo : KindInfo {
    std::vector<GoodKind> goods; ///< Any of them will do.
    int perYear = 0;
    std::vector<BuildingKind> providers; ///< Or else any of these, within `reach` cells.
    int reach = 0;
    std::optional<int> leastBeauty; ///< Or else so much more of it than nuisance.
};

struct ProfessionInfo : KindInfo {
    StandingKind standing; ///< The least that its workers must have, if any.
    bool rough = false;
};

/// One stage of a great work.
struct StageInfo : KindInfo {
    std::vector<Amount> cost;
    std::vector<ConditionInfo> needs;
    Levers levers;
    int courses = 1;
    int months = 0; ///< The fewest that it can take.
    int renown = 0;
};

struct BuildingInfo : KindInfo {
    std::string group; ///< A key of `Catalogue::groups`.
    Cell size;
    Cell minSize;
    Cell maxSize;
    std::vector<Amount> cost; ///< For each tier.
    std::vector<GoodKind> uses;
    std::vector<GoodKind> yields;
    int tiers = 1;
    std::vector<StageInfo> stages; ///< If its tiers are not alike. `cost` is then that of the first course.
    int beds = 0;
    int posts = 0;
    int radius = 0;
    ProfessionKind profession;
    MineralKind lode; ///< On which it must stand, if any.
    bool buildable = true;
    RankKind rank;                    ///< The least at which it can be ordered, if any.
    std::vector<ConditionInfo> opens; ///< Must have held once at that rank, too.
    Emissions emits;
    bool ornament = false; ///< Lists and figures leave it out.
    bool joins = false;    ///< It is laid end to end, as a hedge is.

    [[nodiscard]] bool dragged() const { return minSize != maxSize; }
};

struct HardshipInfo : KindInfo {
    std::string omen;
    std::string onset;
    std::string advice;
    std::string icon;
};

struct RoadInfo : KindInfo {
    Amount cost; ///< For each cell.
    RoadSort sort = RoadSort::Paving;
    bool bridge = false;
};

struct Catalogue {
    std::vector<std::string> groups; ///< Of buildings.
    std::vector<BuildingInfo> buildings;
    std::vector<RoadInfo> roads;
    std::vector<HardshipInfo> hardships;
    std::vector<KindInfo> goods;
    std::vector<ProfessionInfo> professions;
    std::vector<KindInfo> recipes;
    std::vector<KindInfo> crops;
    std::vector<KindInfo> livestock;
    std::vector<KindInfo> dilemmas;
    std::vector<KindInfo> charters;
    std::vector<KindInfo> practices;
    std::vector<KindInfo> festivals;
    std::vector<KindInfo> neighbours;
    std::vector<KindInfo> troubles;
    std::vector<KindInfo> vessels;
    std::vector<KindInfo> tasks;
    std::vector<KindInfo> needs;
    std::vector<KindInfo> pressures;
    std::vector<KindInfo> options;
    std::vector<RankInfo> ranks;
    std::vector<StandingInfo> standings;
    std::vector<WantInfo> wants;
    std::vector<KindInfo> houseStyles;
    std::array<std::vector<std::string>, enumSize<Sex>> givenNames;
    std::vector<std::string> familyNames;
    /// Those that a mod brings: by the language's code, and then by the English text.
    std::map<std::string, std::map<std::string, std::string>> translations;

    // A kind that is none, or that another game's rules defined, finds an empty entry.
    const BuildingInfo& operator[](BuildingKind kind) const { return entryOf(buildings, kind.index()); }
    const RoadInfo& operator[](RoadKind kind) const { return entryOf(roads, kind.index()); }
    const HardshipInfo& operator[](HardshipKind kind) const { return entryOf(hardships, kind.index()); }
    const KindInfo& operator[](GoodKind kind) const { return entryOf(goods, kind.index()); }
    const ProfessionInfo& operator[](ProfessionKind kind) const { return entryOf(professions, kind.index()); }
    const KindInfo& operator[](RecipeKind kind) const { return entryOf(recipes, kind.index()); }
    const KindInfo& operator[](CropKind kind) const { return entryOf(crops, kind.index()); }
    const KindInfo& operator[](LivestockKind kind) const { return entryOf(livestock, kind.index()); }
    const KindInfo& operator[](DilemmaKind kind) const { return entryOf(dilemmas, kind.index()); }
    const KindInfo& operator[](CharterKind kind) const { return entryOf(charters, kind.index()); }
    const KindInfo& operator[](PracticeKind kind) const { return entryOf(practices, kind.index()); }
    const KindInfo& operator[](FestivalKind kind) const { return entryOf(festivals, kind.index()); }
    const KindInfo& operator[](NeighbourKind kind) const { return entryOf(neighbours, kind.index()); }
    const KindInfo& operator[](TroubleKind kind) const { return entryOf(troubles, kind.index()); }
    const KindInfo& operator[](VesselKind kind) const { return entryOf(vessels, kind.index()); }
    const KindInfo& operator[](TaskKind kind) const { return entryOf(tasks, kind.index()); }
    const KindInfo& operator[](NeedKind kind) const { return entryOf(needs, kind.index()); }
    const RankInfo& operator[](RankKind kind) const { return entryOf(ranks, kind.index()); }
    const StandingInfo& operator[](StandingKind kind) const { return entryOf(standings, kind.index()); }
    const WantInfo& operator[](WantKind kind) const { return entryOf(wants, kind.index()); }
    const KindInfo& operator[](HouseStyleKind kind) const { return entryOf(houseStyles, kind.index()); }

    [[nodiscard]] std::string nameOf(PersonName name) const
    {
        return givenName(entryOf(givenNames, indexOf(name.sex)), name.given) + " " + familyNameOf(name);
    }
    [[nodiscard]] const std::string& familyNameOf(PersonName name) const { return entryOf(familyNames, name.family); }

private:
    template <class List>
    static const typename List::value_type& entryOf(const List& list, std::size_t index)
    {
        static const typename List::value_type none{};
        return index < list.size() ? list[index] : none;
    }
};

} // namespace steading::protocol
