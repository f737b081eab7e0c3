// The kinds of district that a city is made of, and what each holds. None can live alone: the farmland grows the food,
// the woodland the logs, the workshops make fuel, tools, coats and pots, and the centre bakes, trades and serves, and
// has the fine trades that its townsfolk and burghers live by.
#pragma once

#include "game/worldgen/towns/commerce.h"
#include "game/worldgen/towns/standing.h"

#include <span>
#include <string_view>

namespace steading {

STEADING_ENUM(DistrictKind, Centre, Workshops, Woodland, Farmland);

/// Where in its district a building goes.
enum class Placing : std::uint8_t {
    Inmost,  ///< As near to the middle as there is room.
    Outmost, ///< As far from it.
    Apart,   ///< Away from others of its kind.
    InWoods, ///< Where its radius holds most woodland that no other of its kind works.
    ByLand,  ///< On a shore or a hillside, which may lie outside the district.
    OnLode,  ///< Wherever that is.
};

struct Allotment {
    std::string_view building; ///< A key of the rules. One that a mod has removed is left out.
    int count = 0;
    int staff = 0; ///< Of each.
    Placing placing = Placing::Inmost;
    std::string_view livestock;
};

struct DistrictRule {
    int people = 0;
    int radius = 0;      ///< In cells, roughly.
    Provision provision; ///< Goods begin where they are made, so that they are carried from the first day.
    std::string_view home;
    /// They begin nearly full. Children are born only to a spare bed, so a city that is left alone cannot outgrow its
    /// fields.
    int homes = 0;
    std::span<const Households> households; ///< From its middle outwards. The rest are settlers.
    std::span<const Allotment> beforeHomes; ///< In the order in which they get their pick of the land.
    std::span<const Allotment> afterHomes;
    Allotment fields; ///< They take the land that all the districts have left.
};

const DistrictRule& ruleOf(DistrictKind kind);

/// What only the first borough has, beside its first workshops: the city's barges, and whatever works the valley's
/// lodes.
struct CapitalWork {
    std::string_view mineral; ///< That the valley must have, if any.
    Allotment allotment;
};
std::span<const CapitalWork> capitalWorks();

struct DistrictSite {
    DistrictKind kind;
    Cell offset; ///< From the borough's centre, in cells, with the wind along +y.
};

/// A borough is as many districts as can supply each other on foot. Its centre comes first.
std::span<const DistrictSite> boroughLayout();

constexpr int boroughPeople = 1024;

} // namespace steading
