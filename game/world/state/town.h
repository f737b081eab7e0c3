// What belongs to the town as a whole: its weather, its accounts, its settings and its visitors.
#pragma once

#include "game/world/state/building.h"
#include "game/world/state/council.h"
#include "game/world/state/region.h"

namespace steading {

struct Weather {
    std::int16_t temperature = 0; ///< Tenths of a degree.
    std::int16_t yearShift = 0;   ///< How good or bad this year is, in tenths of a degree.
    std::int16_t spellShift = 0;  ///< Likewise this spell of weather.
    ClimateKind climate;
    Percent rain = 0; ///< It falls as snow in a frost. Eases towards `spellRain`.
    Percent spellRain = 0;
    Percent wind = 0;
    Percent spellWind = 0;
    Percent snowCover = 0;
};
STEADING_DESCRIBE_ROW(Weather, temperature, yearShift, spellShift, climate, rain, spellRain, wind, spellWind,
                      snowCover);

/// All that has happened to one good since the founding.
struct Account {
    std::int64_t brought = 0; ///< With the founders, or from merchants.
    std::int64_t made = 0;
    std::int64_t used = 0;
    std::int64_t sold = 0;
    std::int64_t lost = 0;

    /// In stores, homes, workplaces, sites, hands and piles.
    std::int64_t held() const { return brought + made - used - sold - lost; }
};
STEADING_DESCRIBE_ROW(Account, brought, made, used, sold, lost);

struct Census {
    std::uint32_t births = 0;
    std::uint32_t arrivals = 0;
    std::uint32_t departures = 0;
    PerEnum<DeathCause, std::uint32_t> deaths{};
};
STEADING_DESCRIBE_ROW(Census, births, arrivals, departures, deaths);

/// The player's settings for one good.
struct Policy {
    std::int32_t target = 0;
    std::uint16_t offer = 0;
    std::uint16_t buyUpTo = 0;
    TargetBasis basis = TargetBasis::Total;
};
STEADING_DESCRIBE(Policy, target, offer, buyUpTo, basis);

STEADING_ENUM(Voyage, Away, Coming, Moored, Leaving);

struct Merchant {
    Voyage voyage = Voyage::Away;
    Tick since; ///< The start and the end of this part of the voyage.
    Tick until;
    BuildingId dock;
    std::uint32_t berth = 0; ///< Beside the dock, as `berthNear` gives it.
    PerGood<std::uint16_t> wares;
    CropKind seed;
    LivestockKind animals; ///< None once the last pair is sold.
    std::uint16_t pairs = 0;
    NeighbourKind from; ///< None for a stranger, whose prices never move.
};
STEADING_DESCRIBE(Merchant, voyage, since, until, dock, berth, wares, seed, animals, pairs, from);

struct Newcomers {
    std::uint16_t waiting = 0;
    Tick until; ///< When those waiting give up, or the next come.
    bool ill = false;
};
STEADING_DESCRIBE(Newcomers, waiting, until, ill);

/// How far the town has come.
struct Progress {
    std::int32_t renown = 0;
    std::uint8_t rank = 1; ///< Its level, like the next.
    std::uint8_t highestRank = 1;
    std::uint8_t monthsSlipping = 0;    ///< For which it has fallen short of its rank.
    PerKind<BuildingRule, Flag> opened; ///< Those whose `opens` have held.
};
STEADING_DESCRIBE(Progress, renown, rank, highestRank, monthsSlipping, opened);

struct RunningEffect {
    EffectKind kind;
    Tick until;
};
STEADING_DESCRIBE(RunningEffect, kind, until);

struct Town {
    Cell centre;
    std::uint32_t sitesPlaced = 0;
    Census census;
    PerGood<Account> accounts;
    GoodsFlows flows;
    PerGood<Policy> policies;
    PerKind<ProfessionRule, std::int32_t> workers; ///< As ordered, or `everyPost`.
    PerKind<CropRule, Flag> seeds;
    PerKind<LivestockRule, std::uint16_t> spareAnimals; ///< Waiting for a pasture.
    PerEnum<Disaster, bool> disasters{};                ///< Which are allowed.
    std::vector<BuildingId> upgrades;                   ///< Ordered and not yet begun, the earliest first.
    std::vector<CartRoute> cartRoutes;
    Districts districts;
    Merchant merchant;
    Region region;
    Newcomers newcomers;
    Council council;
    Hardships hardships;
    Progress progress;
    std::vector<RunningEffect> effects;
    HouseStyleKind houseStyle; ///< Of homes with none of their own; none for the valley's.
    bool foodLow = false;      ///< Homes take no food from the stores, and nobody has children.
    bool fuelLow = false;
    bool beaconLit = false;
    bool staged = false; ///< A tester's command was used.
};
STEADING_DESCRIBE(Town, centre, sitesPlaced, census, accounts, flows, policies, workers, seeds, spareAnimals, disasters,
                  upgrades, cartRoutes, districts, merchant, region, newcomers, council, hardships, progress, effects,
                  houseStyle, foodLow, fuelLow, beaconLit, staged);

} // namespace steading
