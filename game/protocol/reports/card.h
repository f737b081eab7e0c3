// What a player is told about one thing on the map. Words of the world's own enums, such as a stage, cross as keys.
#pragma once

#include "game/base/cell.h"
#include "game/base/geometry/footprint.h"
#include "game/base/time.h"
#include "game/orders/names.h"
#include "game/protocol/aim.h"
#include "game/protocol/catalogue.h"
#include "game/protocol/report_maker.h"
#include "game/protocol/reports/household.h"
#include "game/protocol/reports/surroundings.h"
#include "game/protocol/reports/work.h"
#include "game/scene/entity_ref.h"

#include <optional>
#include <variant>

namespace steading::protocol {

/// A person's name, or the English name of a building's kind.
struct Link {
    EntityRef entity;
    std::string name;
    int age = 0;
};

struct Cause {
    Reason reason = Reason::None;
    GoodKind good;
};

struct InfluenceRow {
    std::string key;  ///< Of a circumstance.
    std::string name; ///< Or else the English name of a need or a service.
    int points = 0;
};

struct NeedRow {
    NeedKind need;
    int satisfaction = 0; ///< Percent.
    bool vital = false;
};

/// In percent.
struct SkillCard {
    ProfessionKind trade;
    int level = 0;
    int pace = 100; ///< That it gives them in their present trade.
    bool master = false;
    bool apprentice = false;
    StandingKind heldBackBelow; ///< They can learn no more until they have this standing.
};

/// Levels are percentages.
struct CitizenCard {
    std::string name;
    int age = 0;
    std::string stage;
    ProfessionKind profession;
    TaskKind task;
    bool onTheWay = false;
    Amount load;
    Cause idle;
    Reason want = Reason::None;
    std::vector<NeedRow> needs;
    int health = 0;
    int happiness = 0;
    int schooling = 0;
    StandingKind standing;
    std::optional<SkillCard> skill;
    bool shunsTrade = false;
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
    std::optional<int> soil; ///< Unless it is a pasture.
    /// The percentage of its usual yield that each crop of the catalogue gives here. Empty if all valleys are alike.
    std::vector<int> suitability;
    int animals = 0;
    int mostAnimals = 0;
};

/// In percent.
struct UpkeepCard {
    int wear = 0;
    int slowing = 0;   ///< Of the work done in it.
    int leaking = 0;   ///< More fuel burnt in it, or more of its stock spoiled.
    int yearsLeft = 0; ///< Unless it is mended; zero if it has stopped wearing.
    Amount needs;      ///< For the builders' next visit; none until that is due.
    Reason delay = Reason::None;
};

/// A move that is under way.
struct MoveCard {
    Cell to;
    int progress = 0;            ///< Of the builders' work, in percent.
    Reason delay = Reason::None; ///< What it waits for, besides that work.
};

struct BuildingCard {
    BuildingKind kind;
    Area area;
    Cell cell; ///< By which orders name it.
    Footprint footprint;
    bool planned = false;
    std::optional<MoveCard> move;
    std::string stage;
    bool finished = false;
    int tier = 0;
    int course = 0;                ///< How many of a great work's present stage are laid.
    std::vector<Amount> materials; ///< That its present tier or course takes.
    std::vector<AimRow> awaited;   ///< What its next stage needs, while it waits.
    int progress = 0;              ///< Of raising it, or of pulling it down.
    bool paused = false;
    bool condemned = false;
    Priority priority = Priority::Normal;
    int posts = 0;
    int mostPosts = 0;
    Cause stall;
    int damage = 0;
    std::optional<UpkeepCard> upkeep;
    std::optional<int> fullness;
    std::optional<int> depositLeft;
    std::optional<int> fallBonus; ///< In percent, for a kind that a waterfall can drive, on a land that has one.
    std::optional<FarmCard> farm;
    std::vector<Amount> stock;
    std::vector<Link> residents;
    std::vector<Link> staff;
    Choice<RecipeKind> recipe;
    Choice<CropKind> crop;
    Choice<LivestockKind> livestock;
    BuildingKind upgrade;
    std::optional<Cause> upgradeDelay; ///< Only while its upgrade is waiting.
    std::optional<HouseholdCard> household;
    std::optional<SurroundingsCard> surroundings;
    std::optional<WorkCard> work;
    bool lacksStanding = false; ///< A post is open, and no free hand has the standing for it.
};

/// One that is open.
struct TunnelCard {
    int length = 0; ///< In cells.
    int inside = 0; ///< People on their way through.
};

/// A tree, a rock, a pile, a herd, a roadwork or a portal.
struct LandCard {
    KindInfo kind;
    Cell cell;
    std::optional<int> growth;
    std::optional<int> animals;
    Amount yield;
    bool clearable = false;
    bool marked = false;
    int awaited = 0; ///< People who must come back over a bridge before it is pulled down.
    bool isRoadwork = false;
    bool planned = false;
    std::optional<int> dug; ///< Of a tunnel, in percent.
    std::optional<TunnelCard> tunnel;
};

struct BoatCard {
    std::string voyage;
    Ticks ticksLeft = 0; ///< Of this part of the voyage.
    std::vector<Amount> forSale;
};

using Card = std::variant<std::monostate, CitizenCard, BuildingCard, LandCard, BoatCard>;

struct CardReport {
    Card card; ///< Empty if the entity is gone.

    struct Parameters {
        EntityRef entity;

        bool operator==(const Parameters&) const = default;
    };
    static ReportMaker<CardReport> maker(const Parameters& parameters);
};

} // namespace steading::protocol
