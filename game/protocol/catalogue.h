// What the interface needs to know of the rules: the names, costs and sizes of every kind of thing. It is made once for
// a game, and each list is in the order of the rules, so a `Kind` indexes it. Names are English, to be translated.
#pragma once

#include "game/base/cell.h"
#include "game/orders/names.h"

#include <array>
#include <map>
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

struct BuildingInfo : KindInfo {
    std::string group; ///< A key of `Catalogue::groups`.
    Cell size;
    Cell minSize;
    Cell maxSize;
    std::vector<Amount> cost; ///< For each tier.
    std::vector<GoodKind> uses;
    std::vector<GoodKind> yields;
    int tiers = 1;
    int beds = 0;
    int posts = 0;
    int radius = 0;
    ProfessionKind profession;
    MineralKind lode; ///< On which it must stand, if any.
    bool buildable = true;

    [[nodiscard]] bool dragged() const { return minSize != maxSize; }
};

struct RoadInfo : KindInfo {
    Amount cost; ///< For each cell.
};

struct Catalogue {
    std::vector<std::string> groups; ///< Of buildings.
    std::vector<BuildingInfo> buildings;
    std::vector<RoadInfo> roads;
    std::vector<KindInfo> goods;
    std::vector<KindInfo> professions;
    std::vector<KindInfo> recipes;
    std::vector<KindInfo> crops;
    std::vector<KindInfo> livestock;
    std::vector<KindInfo> tasks;
    std::vector<KindInfo> needs;
    std::vector<KindInfo> options;
    std::array<std::vector<std::string>, enumSize<Sex>> givenNames;
    std::vector<std::string> familyNames;
    /// Those that a mod brings: by the language's code, and then by the English text.
    std::map<std::string, std::map<std::string, std::string>> translations;

    // A kind that is none, or that another game's rules defined, finds an empty entry.
    const BuildingInfo& operator[](BuildingKind kind) const { return entryOf(buildings, kind.index()); }
    const RoadInfo& operator[](RoadKind kind) const { return entryOf(roads, kind.index()); }
    const KindInfo& operator[](GoodKind kind) const { return entryOf(goods, kind.index()); }
    const KindInfo& operator[](ProfessionKind kind) const { return entryOf(professions, kind.index()); }
    const KindInfo& operator[](RecipeKind kind) const { return entryOf(recipes, kind.index()); }
    const KindInfo& operator[](CropKind kind) const { return entryOf(crops, kind.index()); }
    const KindInfo& operator[](LivestockKind kind) const { return entryOf(livestock, kind.index()); }
    const KindInfo& operator[](TaskKind kind) const { return entryOf(tasks, kind.index()); }
    const KindInfo& operator[](NeedKind kind) const { return entryOf(needs, kind.index()); }

    [[nodiscard]] std::string nameOf(PersonName name) const
    {
        return entryOf(entryOf(givenNames, indexOf(name.sex)), name.given) + " " + entryOf(familyNames, name.family);
    }

private:
    template <class List>
    static const typename List::value_type& entryOf(const List& list, std::size_t index)
    {
        static const typename List::value_type none{};
        return index < list.size() ? list[index] : none;
    }
};

} // namespace steading::protocol
