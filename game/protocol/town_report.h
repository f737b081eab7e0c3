// The town as its player manages it. Each part is filled only while it is watched. Words that belong to the world's own
// enums, such as a task or a stage of life, cross as their keys.
#pragma once

#include "game/base/cell.h"
#include "game/base/time.h"
#include "game/orders/names.h"
#include "game/protocol/catalogue.h"
#include "game/scene/entity_ref.h"

#include <optional>
#include <variant>

namespace steading::protocol {

struct TradeRow {
    int workers = 0;
    int wanted = 0; ///< Or `everyPost`.
    int posts = 0;
    bool adjustable = true; ///< Labourers are whoever is left.
    bool needsPosts = true; ///< Builders have no workplace.
};

struct GoodRow {
    std::int64_t stored = 0;
    std::int64_t held = 0; ///< In homes, workplaces and hands too.
    int target = 0;
    TargetBasis basis = TargetBasis::Total;
    bool targetMet = false;
    int offer = 0;
    int buyUpTo = 0;
    int forSale = 0;         ///< On the boat.
    int priceOfAHundred = 0; ///< From the merchant, who rounds up only the price of a whole lot.
    int value = 0;           ///< Of one, to the merchant.
    int atDock = 0;          ///< While a boat is moored, only what it could be paid with.
    std::string use;         ///< Such as "food", "fuel" or "none".
    std::string group;       ///< Of a food.
    int spoilage = 0;        ///< Percent a year, in a barn.
    int lasts = 0;           ///< Months, of a tool or a coat.
};

struct MerchantReport {
    std::string voyage;
    Ticks ticksLeft = 0; ///< Of this part of the voyage.
    bool hasDock = false;
    CropKind seed;
    int seedPrice = 0;
    LivestockKind animals;
    int animalsPrice = 0;
};

/// The lists are in the order of the catalogue.
struct Ledger {
    std::vector<TradeRow> trades;
    std::vector<GoodRow> goods;
    MerchantReport merchant;
    std::array<bool, enumSize<Disaster>> disasters{};
};

struct PeopleReport {
    static constexpr int yearsPerBand = 10;
    static constexpr std::size_t bands = 9;

    std::array<std::array<int, bands>, enumSize<Sex>> ages{};
    std::array<int, enumSize<DeathCause>> deaths{};
    int ill = 0;
    int meanHealth = 0;
    int meanHappiness = 0;
};

/// A person's name, or the English name of a building's kind.
struct Link {
    EntityRef entity;
    std::string name;
};

struct Cause {
    Reason reason = Reason::None;
    GoodKind good;
};

struct InfluenceRow {
    std::string key;
    int points = 0;
};

/// Levels are percentages.
struct CitizenCard {
    std::string name;
    int age = 0;
    std::string stage;
    ProfessionKind profession;
    std::string task;
    bool walking = false;
    Amount load;
    Cause idle;
    Reason want = Reason::None;
    int hunger = 0;
    int chill = 0;
    int health = 0;
    int happiness = 0;
    int schooling = 0;
    std::vector<InfluenceRow> onHealth;
    std::vector<InfluenceRow> onHappiness;
    Amount tool; ///< The amount is its condition.
    Amount coat;
    Link home;
    Link workplace;
    Link partner;
    std::vector<Cell> route;
};

/// A setting of a building. No `chosen` leaves it to the workers.
template <class KindOfThing>
struct Choice {
    KindOfThing chosen;
    std::vector<KindOfThing> options;
};

struct FarmCard {
    std::string phase;
    CropKind crop;
    LivestockKind livestock;
    int growth = 0;
    int soil = 0;
    int animals = 0;
    int mostAnimals = 0;
};

struct BuildingCard {
    BuildingKind kind;
    Area area;
    std::string stage;
    bool finished = false;
    int tier = 0;
    int progress = 0; ///< Of raising it, or of pulling it down.
    bool paused = false;
    bool condemned = false;
    Priority priority = Priority::Normal;
    int posts = 0;
    int mostPosts = 0;
    Cause stall;
    int damage = 0;
    std::optional<int> fullness;
    std::optional<int> depositLeft;
    std::optional<FarmCard> farm;
    std::vector<Amount> stock;
    std::vector<Link> residents;
    std::vector<Link> staff;
    Choice<RecipeKind> recipe;
    Choice<CropKind> crop;
    Choice<LivestockKind> livestock;
    BuildingKind upgrade;
};

/// A tree, a rock, a pile, a herd or a roadwork.
struct LandCard {
    KindInfo kind;
    Cell cell;
    std::optional<int> growth;
    std::optional<int> animals;
    Amount yield;
    bool clearable = false;
    bool marked = false;
};

struct BoatCard {
    std::string voyage;
    Ticks ticksLeft = 0; ///< Of this part of the voyage.
    std::vector<Amount> forSale;
};

using Card = std::variant<std::monostate, CitizenCard, BuildingCard, LandCard, BoatCard>;

/// The values of the patches that show fire cover.
enum class FireCover : std::uint8_t { NearAWell = 1, Covered, Uncovered };

/// Walking time is shown in bands of so many seconds at speed 1, and a patch's value is its band, from 1.
constexpr int secondsPerWalkingBand = 10;
constexpr int walkingBands = 6;

struct OverlayReport {
    /// `value` is a region's number, a band, a `FireCover` or a percentage.
    struct Patch {
        Area area;
        int value = 0;
    };
    struct Reach {
        Area building;
        int radius = 0;
    };

    std::vector<Patch> patches;
    std::vector<std::vector<Cell>> lines;
    std::vector<Reach> reaches;
};

struct TownReport {
    std::optional<Ledger> ledger;
    std::optional<PeopleReport> people;
    EntityRef cardOf;
    Card card; ///< Empty if that entity is gone.
    OverlayReport overlay;
};

} // namespace steading::protocol
