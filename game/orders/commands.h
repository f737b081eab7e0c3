// Every order that can change the world. They are plain values, which the interface can make without seeing the world.
// All else about an order is in its own file under game/sim/orders.
//
// An order names a building by any cell under it, never by id, so it keeps its meaning when an earlier order in a
// replay is moved or deleted.
#pragma once

#include "game/base/cell.h"
#include "game/base/curve.h"
#include "game/orders/logistics.h"
#include "game/orders/names.h"
#include "game/orders/shaping.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace steading {

namespace orders {

/// `corner` is the least cell of the footprint's bounds. See game/orders/placement.h.
struct Build {
    BuildingKind kind;
    Cell corner;
    Angle angle;
    Cell size;            ///< Along the front and deep, for a kind that is dragged; zero means the kind's default.
    Point offset;         ///< Of the bounds within `corner`.
    bool planned = false; ///< It holds its ground, and waits for `Release`.
};
STEADING_DESCRIBE(Build, kind, corner, angle, size, offset, planned);

/// Plans the cells of `roadLine(from, to)` that can take this road.
struct LayRoad {
    RoadKind kind;
    Cell from;
    Cell to;
    bool planned = false; ///< It waits until it is released.
};
STEADING_DESCRIBE(LayRoad, kind, from, to, planned);

/// Drops the part of such a road that is not built yet.
struct CancelRoad {
    RoadKind kind;
    Cell from;
    Cell to;
};
STEADING_DESCRIBE(CancelRoad, kind, from, to);

/// Plans the cells of a curve that can take this road, and a bridge over any water between its ends.
struct LayCurve {
    RoadKind kind;
    Curve curve;
    bool planned = false; ///< It waits until it is released.
};
STEADING_DESCRIBE(LayCurve, kind, curve, planned);

struct CancelCurve {
    RoadKind kind;
    Curve curve;
};
STEADING_DESCRIBE(CancelCurve, kind, curve);

struct ShapeGround {
    Area area;
    Shaping shaping = Shaping::Level;
    Grade grade; ///< From the area's least corner. Only `Shaping::Exact` reads it.
};
STEADING_DESCRIBE(ShapeGround, area, shaping, grade);

struct CancelShaping {
    Area area;
};
STEADING_DESCRIBE(CancelShaping, area);

/// Between two portals. `Demolish` at either calls it off, or closes it.
struct DigTunnel {
    Cell from;
    Cell to;
};
STEADING_DESCRIBE(DigTunnel, from, to);

/// Buildings and roads together. So many fit on one line of a script.
constexpr std::size_t mostInAGroup = 100;

/// Places each building that fits beside those before it, and then plans the roads round them.
struct BuildGroup {
    std::vector<Build> buildings;
    std::vector<LayCurve> roads;
};
STEADING_DESCRIBE(BuildGroup, buildings, roads);

/// The group that `rowAlong` finds between two cells.
struct BuildRow {
    BuildingKind kind;
    Cell from;
    Cell to;
    bool planned = false;
};
STEADING_DESCRIBE(BuildRow, kind, from, to, planned);

/// Lets work begin on the plans in an area.
struct Release {
    Area area;
    bool released = true; ///< False makes plans of the sites and roads that are not begun.
};
STEADING_DESCRIBE(Release, area, released);

/// To a place that is given as in `Build`. A move to where the building stands calls off one that is under way.
struct Move {
    Cell building;
    Cell corner;
    std::optional<Angle> angle; ///< None keeps the building's.
    Point offset;
};
STEADING_DESCRIBE(Move, building, corner, angle, offset);

struct Clear {
    Area area;
    Clearable what = Clearable::All;
};
STEADING_DESCRIBE(Clear, area, what);

/// Takes the marks of `Clear` off again.
struct Spare {
    Area area;
    Clearable what = Clearable::All;
};
STEADING_DESCRIBE(Spare, area, what);

/// Every building and road that the area touches. A site where building has not begun goes at once, and so
/// does an unused field or stockpile.
struct Demolish {
    Area area;
};
STEADING_DESCRIBE(Demolish, area);

/// Calls off demolition.
struct Reprieve {
    Area area;
};
STEADING_DESCRIBE(Reprieve, area);

/// For the sites, marked land and roadworks in an area.
struct Prioritise {
    Area area;
    Priority priority = Priority::Urgent;
};
STEADING_DESCRIBE(Prioritise, area, priority);

struct SetWorkers {
    ProfessionKind profession;
    std::int32_t count = everyPost;
};
STEADING_DESCRIBE(SetWorkers, profession, count);

struct SetPosts {
    Cell building;
    std::int32_t count = 0;
};
STEADING_DESCRIBE(SetPosts, building, count);

struct SetPaused {
    Cell building;
    bool paused = true;
};
STEADING_DESCRIBE(SetPaused, building, paused);

/// No recipe means whichever the town is shortest of.
struct SetRecipe {
    Cell building;
    RecipeKind recipe;
};
STEADING_DESCRIBE(SetRecipe, building, recipe);

/// No crop means that the farmers choose, and rotate.
struct SetCrop {
    Cell building;
    CropKind crop;
};
STEADING_DESCRIBE(SetCrop, building, crop);

/// No livestock means whichever the town can spare.
struct SetLivestock {
    Cell building;
    LivestockKind livestock;
};
STEADING_DESCRIBE(SetLivestock, building, livestock);

struct Upgrade {
    Cell building;
    bool wanted = true; ///< False calls off one that has not begun.
};
STEADING_DESCRIBE(Upgrade, building, wanted);

/// Keeps a household from rising.
struct HoldHome {
    Cell building;
    bool held = true;
};
STEADING_DESCRIBE(HoldHome, building, held);

/// No style means the town's.
struct SetHouseStyle {
    Cell building;
    HouseStyleKind style;
};
STEADING_DESCRIBE(SetHouseStyle, building, style);

/// No style means the valley's own.
struct SetTownStyle {
    HouseStyleKind style;
};
STEADING_DESCRIBE(SetTownStyle, style);

/// A most of zero refuses the good.
struct SetStoreLimit {
    Cell building;
    GoodKind good;
    std::int32_t least = 0;
    std::int32_t most = noLimit;
};
STEADING_DESCRIBE(SetStoreLimit, building, good, least, most);

/// All of a store's limits at once: those that are set, in the order of the goods.
struct SetStoreFilter {
    Cell building;
    std::vector<StoreLimit> limits;
};
STEADING_DESCRIBE(SetStoreFilter, building, limits);

struct EmptyStore {
    Cell building;
    bool emptying = true;
};
STEADING_DESCRIBE(EmptyStore, building, emptying);

/// Between the stores on two cells. No goods end the route.
struct SetCartRoute {
    Cell from;
    Cell to;
    std::vector<GoodKind> goods; ///< In their order.
};
STEADING_DESCRIBE(SetCartRoute, from, to, goods);

/// Gives land to districts, whosever it was.
struct MarkDistrict {
    std::vector<DistrictPatch> patches;
};
STEADING_DESCRIBE(MarkDistrict, patches);

/// With no name, it goes by its number.
struct NameDistrict {
    std::int32_t district = 1;
    std::string name;
};
STEADING_DESCRIBE(NameDistrict, district, name);

struct SetTarget {
    GoodKind good;
    std::int32_t amount = 0;
    TargetBasis basis = TargetBasis::Total;
};
STEADING_DESCRIBE(SetTarget, good, amount, basis);

/// How much of a good the traders keep at the dock, to pay merchants with.
struct SetOffer {
    GoodKind good;
    std::int32_t amount = 0;
};
STEADING_DESCRIBE(SetOffer, good, amount);

/// Buys from every merchant until the stores hold this much.
struct SetStandingOrder {
    GoodKind good;
    std::int32_t upTo = 0;
};
STEADING_DESCRIBE(SetStandingOrder, good, upTo);

/// In these three, no `payWith` means with whatever is on offer at the dock.
struct BuyGoods {
    GoodKind good;
    std::int32_t amount = 0;
    GoodKind payWith;
};
STEADING_DESCRIBE(BuyGoods, good, amount, payWith);

struct BuySeed {
    CropKind crop;
    GoodKind payWith;
};
STEADING_DESCRIBE(BuySeed, crop, payWith);

/// A breeding pair.
struct BuyAnimals {
    LivestockKind livestock;
    GoodKind payWith;
};
STEADING_DESCRIBE(BuyAnimals, livestock, payWith);

/// Buys all of `buy` from the merchant, for as little of `sell` as will pay for it.
struct Barter {
    std::vector<Goods> sell;
    std::vector<Goods> buy;
};
STEADING_DESCRIBE(Barter, sell, buy);

/// One voyage of a yard's convoy. No neighbour calls off one that has not left.
struct SendConvoy {
    Cell building;
    NeighbourKind to;
    std::vector<Goods> sell;
    std::vector<Goods> buy; ///< The most needed first.
};
STEADING_DESCRIBE(SendConvoy, building, to, sell, buy);

/// The voyage that a yard's convoy makes whenever it has no other. No neighbour ends the route.
struct SetTradeRoute {
    Cell building;
    NeighbourKind to;
    std::vector<Goods> sell;
    std::vector<Goods> buy;
};
STEADING_DESCRIBE(SetTradeRoute, building, to, sell, buy);

/// To decline a contract that has been accepted is to break it.
struct AnswerContract {
    NeighbourKind neighbour;
    bool accept = true;
};
STEADING_DESCRIBE(AnswerContract, neighbour, accept);

struct AnswerNewcomers {
    bool welcome = true;
};
STEADING_DESCRIBE(AnswerNewcomers, welcome);

/// To the open dilemma, which must be `dilemma` unless that is none.
struct AnswerDilemma {
    std::int32_t number = 1;
    DilemmaKind dilemma;
};
STEADING_DESCRIBE(AnswerDilemma, number, dilemma);

/// One of those that the rank offers. No charter opens the choice again.
struct TakeCharter {
    RankKind rank;
    CharterKind charter;
};
STEADING_DESCRIBE(TakeCharter, rank, charter);

struct SetCustom {
    PracticeKind practice;
};
STEADING_DESCRIBE(SetCustom, practice);

struct KeepFestival {
    FestivalKind festival;
    bool kept = true;
};
STEADING_DESCRIBE(KeepFestival, festival, kept);

struct AllowDisaster {
    Disaster disaster = Disaster::Fire;
    bool allowed = true;
};
STEADING_DESCRIBE(AllowDisaster, disaster, allowed);

/// A hardship that has been foretold still runs its course.
struct SetPressure {
    PressureKind pressure;
};
STEADING_DESCRIBE(SetPressure, pressure);

struct NameTown {
    std::string name;
};
STEADING_DESCRIBE(NameTown, name);

/// By the citizen's slot, as in the path `citizens[3]`.
struct NameCitizen {
    std::int32_t citizen = 0;
    std::string name;
};
STEADING_DESCRIBE(NameCitizen, citizen, name);

// The rest stage a situation for a test, and mark the town as staged.

struct AddCitizens {
    std::int32_t count = 1;
};
STEADING_DESCRIBE(AddCitizens, count);

struct GrantGoods {
    GoodKind good;
    std::int32_t amount = 0;
};
STEADING_DESCRIBE(GrantGoods, good, amount);

/// With all that it opens.
struct GrantRank {
    std::int32_t level = 1;
};
STEADING_DESCRIBE(GrantRank, level);

/// Rebuilds the home too, if it is not fit for it.
struct GrantStanding {
    Cell building;
    StandingKind standing;
};
STEADING_DESCRIBE(GrantStanding, building, standing);

struct FinishBuilding {
    Cell building;
};
STEADING_DESCRIBE(FinishBuilding, building);

/// Strikes whatever it can harm that is nearest to the cell.
struct StartDisaster {
    Disaster disaster = Disaster::Fire;
    Cell near;
};
STEADING_DESCRIBE(StartDisaster, disaster, near);

/// Whatever its conditions say.
struct RaiseDilemma {
    DilemmaKind dilemma;
};
STEADING_DESCRIBE(RaiseDilemma, dilemma);

/// In place of any that is foretold or under way.
struct StartHardship {
    HardshipKind hardship;
    std::int32_t months = 0; ///< Of warning.
};
STEADING_DESCRIBE(StartHardship, hardship, months);

/// To the dock nearest to the cell.
struct CallMerchant {
    Cell near;
};
STEADING_DESCRIBE(CallMerchant, near);

/// It holds until this spell of weather ends, within a third of a month.
struct SetWeather {
    std::int32_t degrees = 0;
    std::int32_t rain = 0; ///< Percent, like `wind`.
    std::int32_t wind = 0;
};
STEADING_DESCRIBE(SetWeather, degrees, rain, wind);

} // namespace orders

/// Files store an order by the name of its type, so its place here decides only where `help` lists its verb.
using Command = std::variant<
    orders::Build, orders::BuildGroup, orders::BuildRow, orders::Release, orders::Move, orders::LayRoad,
    orders::CancelRoad, orders::LayCurve, orders::CancelCurve, orders::ShapeGround, orders::CancelShaping,
    orders::DigTunnel, orders::Clear, orders::Spare, orders::Demolish, orders::Reprieve, orders::Prioritise,
    orders::SetWorkers, orders::SetPosts, orders::SetPaused, orders::SetRecipe, orders::SetCrop, orders::SetLivestock,
    orders::Upgrade, orders::HoldHome, orders::SetHouseStyle, orders::SetTownStyle, orders::SetStoreLimit,
    orders::SetStoreFilter, orders::EmptyStore, orders::SetCartRoute, orders::MarkDistrict, orders::NameDistrict,
    orders::SetTarget, orders::SetOffer, orders::SetStandingOrder, orders::BuyGoods, orders::BuySeed,
    orders::BuyAnimals, orders::Barter, orders::SendConvoy, orders::SetTradeRoute, orders::AnswerContract,
    orders::AnswerDilemma, orders::TakeCharter, orders::SetCustom, orders::KeepFestival, orders::RaiseDilemma,
    orders::AnswerNewcomers, orders::AllowDisaster, orders::NameTown, orders::AddCitizens, orders::GrantGoods,
    orders::GrantRank, orders::GrantStanding, orders::FinishBuilding, orders::StartDisaster, orders::CallMerchant,
    orders::NameCitizen, orders::SetWeather, orders::SetPressure, orders::StartHardship>;

} // namespace steading
