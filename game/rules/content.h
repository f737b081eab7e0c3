// The kinds of thing that a town can hold, as read from resources/rules. docs/modding.md explains each key.
#pragma once

#include "game/base/cell.h"
#include "game/base/time.h"
#include "game/orders/names.h"
#include "game/orders/senses.h"
#include "game/orders/shaping.h"
#include "game/rules/tables/conditions.h"
#include "game/rules/tables/levers.h"

#include <string>
#include <vector>

namespace steading {

/// What every entry has. `name` and `about` are English; the interface translates them.
struct Entry {
    std::string key;
    std::string name;
    std::string about;
};

/// Zero if the list does not name it.
inline int amountOf(const std::vector<Goods>& list, GoodKind good)
{
    const auto found = std::ranges::find(list, good, &Goods::good);
    return found != list.end() ? found->amount : 0;
}

STEADING_ENUM(Storage, Bulk, Food, Wares);
STEADING_ENUM(Use, None, Food, Fuel, Tool, Coat, Remedy, Drink);
/// The goods for which a store keeps room. `Timber` is what fuel is made of, and `Gear` is tools, coats and remedies.
STEADING_ENUM(Shelf, Food, Fuel, Timber, Gear, Other);
STEADING_ENUM(FoodGroup, Grain, Vegetables, Fruit, Protein);

/// How a citizen looks while on a step of a job.
STEADING_ENUM(Pose, Stand, Walk, Indoors, Chop, Dig, Pick, Hoe, Hammer, Fish, Shoot, Douse);

struct GoodRule : Entry {
    Storage storage = Storage::Wares;
    Use use = Use::None;
    Shelf shelf = Shelf::Other; ///< Follows from its use and the recipes.
    FoodGroup group = FoodGroup::Grain;
    int weight = 1;
    int value = 1;
    int spoilage = 0; ///< Percent lost in a year in a barn.
    int quality = 0;  ///< A tool's pace, a coat's protection or a fuel's heat, in percent.
    int lasts = 0;    ///< Months of wear in a tool or a coat.
    int target = 0;
    TargetBasis basis = TargetBasis::Total;
};

struct ProfessionRule : Entry {
    StandingKind standing; ///< The least that its workers must have, if any.
    bool rough = false;
    int carries = 100; ///< Percent of an armful, with the barrows of their trade.
};

struct RoadRule : Entry {
    int stepCost = 0; ///< Open ground is 10.
    Goods cost;       ///< For each cell, or each stint of an earthwork or a tunnel.
    Ticks work = 0;
    bool bridge = false;
    bool fragile = false; ///< A bridge that fire and flood can break.
    int longestSpan = 0;  ///< Of a bridge that is laid as a curve, in cells.
    RoadSort sort = RoadSort::Paving;

    bool isEarthwork() const { return sort == RoadSort::Cut || sort == RoadSort::Fill; }
};

STEADING_ENUM(FeatureClass, Tree, Stone, Iron, Forage, Herb, Stump, Pile);

/// Whatever stands on one cell of open land.
struct FeatureRule : Entry {
    FeatureClass type = FeatureClass::Tree;
    Goods yield; ///< When fully grown.
    Ticks work = 0;
    Pose pose = Pose::Pick;
    int growMonths = 0; ///< Zero for what does not grow.
    int lifeMonths = 0; ///< Zero for what lasts for ever.
    int share = 0;      ///< How common it is among its class.
};

constexpr std::size_t mostRecipeInputs = 4;

struct RecipeRule : Entry {
    std::vector<Goods> inputs;
    std::vector<Goods> outputs;
    Ticks work = 0;
};

struct CropRule : Entry {
    Goods yield; ///< From each cell in a good year.
    int growMonths = 0;
    int leastWarmth = 0; ///< Degrees below which it does not grow.
    int soilChange = 0;
    int bearsAfterYears = 0; ///< More than zero for an orchard tree.
    int price = 0;

    bool isTree() const { return bearsAfterYears > 0; }
};

struct LivestockRule : Entry {
    Goods produce;              ///< From each animal in a year.
    std::vector<Goods> carcass; ///< From one animal.
    int cellsEach = 0;
    int breeding = 0; ///< Percent a year.
    int price = 0;
};

struct WildlifeRule : Entry {
    std::vector<Goods> carcass;
    int herdSize = 0;
    int breeding = 0;
    int cellsPerHerd = 0;
    bool swims = false;
    bool marine = false; ///< It swims only in the sea.
};

// In cells.
constexpr int longestBuildingSide = 24;
constexpr int widestRadius = 64;

STEADING_ENUM(BuildingGroup, Homes, Storage, Food, Materials, Pits, Crafts, Cloth, Town, Beauty, Civic, GreatWorks);
/// A `Span` runs from its door over the river to the far bank.
STEADING_ENUM(Siting, Anywhere, Shore, River, Hillside, Span, Sea);

/// What a kind of work acts on. It decides which further keys a workplace has, and how others treat the building.
STEADING_ENUM(WorksOn, Nothing, Recipes, Features, Wildlife, Crops, Livestock, Supplies);

/// What the town's own systems look for in a building.
STEADING_ENUM(Facility, None, Water, Schooling, Healing, Burial, Meals, Trade, Government, Beacon);

/// One stage of a great work. It is raised in courses, each of which takes its share of the materials, work and time.
struct StageRule : Entry {
    std::vector<Goods> cost;
    std::vector<std::vector<Goods>> courses; ///< The materials of each; never empty.
    Ticks work = 0;
    Ticks shortest = 0;          ///< In which its courses can set, however fast they are laid.
    int builders = 0;            ///< The most who can work on it at once.
    Conditions needs;            ///< Before it can begin.
    Levers levers;               ///< From when it stands.
    int renown = 0;              ///< Gained when it stands.
    std::vector<RoadKind> roads; ///< Laid over a span when it stands: on each cell the first that suits.
};

struct BuildingRule : Entry {
    BuildingGroup group = BuildingGroup::Town;
    Cell size;    ///< Width along the front, and depth. The default, for a kind that is dragged.
    Cell minSize; ///< Both equal `size` unless it is dragged.
    Cell maxSize;
    Siting siting = Siting::Anywhere;
    MineralKind lode;   ///< On which its middle must lie, if any.
    bool solid = true;  ///< People walk over what is not.
    bool paved = false; ///< Its ground is drawn so, once it is finished.
    bool buildable = true;
    bool unique = false;
    std::vector<Goods> cost; ///< For each tier; with `stages`, for the first course. See `materialsOf`.
    Ticks buildWork = 0;     ///< Likewise.
    int tiers = 1;
    std::vector<StageRule> stages; ///< One for each tier; or none, if the tiers are alike.
    Entry ending;                  ///< Its title and its words. With no title, finishing it ends nothing.
    int flammability = 0;          ///< Percent. Storms, too, spare what does not burn.
    int lifeYears = 0;             ///< With no mending; zero if it does not wear.
    BuildingKind upgrade;
    RankKind rank;    ///< The least at which it can be ordered, if any.
    Conditions opens; ///< Must have held once at that rank, too.
    Levers levers;    ///< While any of its kind is in use.

    int beds = 0;
    bool shared = false; ///< Its beds are for anyone, and nobody raises a family there.
    int fuelUse = 0;     ///< Percent of a cottage's; zero for no hearth.
    int comfort = 0;
    StandingKind standing; ///< The highest that a household can have in it; none for the lowest.
    BuildingKind risesTo;  ///< What a household rebuilds it as, to rise above that.

    Emissions emits;      ///< While it is in use and not paused.
    bool joins = false;   ///< An ornament that is laid end to end, as a hedge is.
    bool onRoads = false; ///< An ornament that may stand on a finished road, or before a door.

    std::vector<Storage> stores; ///< What anyone may bring here.
    int capacity = 0;            ///< By weight. For each cell, if it is dragged.
    int spoilage = 100;          ///< Percent of a barn's.
    std::vector<Goods> supplies; ///< What it is kept stocked with.
    /// Percent of its capacity, for each shelf. It follows from `stores`.
    std::array<int, enumSize<Shelf>> keptRoom{};

    WorkKind work;
    WorksOn worksOn = WorksOn::Nothing; ///< That of its work.
    ProfessionKind profession;
    int posts = 0;
    int radius = 0;
    Ticks stint = 0; ///< One spell of hunting, farming, herding or serving.
    Pose pose = Pose::Indoors;
    FeatureClass gathers = FeatureClass::Forage;
    bool plants = false;
    WildlifeKind hunts;
    std::vector<RecipeKind> recipes;
    int fallBonus = 0; ///< By how many percent it works faster beside a waterfall.
    int deposit = 0;   ///< Batches before it runs out; zero for never.
    bool orchard = false;
    VesselKind vessel; ///< That it builds and sends out, if it is a yard.

    ServiceKind service;
    Facility provides = Facility::None; ///< That of its service.
    int places = 0;                     ///< Pupils or patients for each worker.

    int firstAt = 0; ///< The population at which the steward wants one; zero leaves it to need.
    int onePer = 0;  ///< And another for each so many people.

    bool dragged() const { return minSize != maxSize; }
    /// It is only there to be looked at, and lists and figures leave it out.
    bool isOrnament() const { return group == BuildingGroup::Beauty; }
    /// Solid, and more than a hedge or a wall.
    bool isRoofed() const { return solid && !isOrnament(); }
    bool emitsAny() const
    {
        return std::ranges::any_of(emits, [](Emitted emitted) { return emitted.points > 0; });
    }
    bool hasStages() const { return !stages.empty(); }
    bool hasEnding() const { return !ending.name.empty() || provides == Facility::Beacon; }
    bool isFamilyHome() const { return beds > 0 && !shared; }
    bool standsByWater() const { return siting == Siting::Shore || siting == Siting::River || siting == Siting::Sea; }
    bool needsBoats() const { return provides == Facility::Trade || vessel; }
    bool isStore() const { return capacity > 0; }
    bool isFarm() const { return worksOn == WorksOn::Crops || worksOn == WorksOn::Livestock; }
    /// Its workers go out into its radius.
    bool roams() const { return worksOn == WorksOn::Features || worksOn == WorksOn::Wildlife; }
};

} // namespace steading
