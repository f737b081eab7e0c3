// A world small enough to test one rule in, drawn as a few lines of text.
#pragma once

#include "game/base/enum_keys.h"
#include "game/sim/orders/orders.h"
#include "game/world/citizen_queries.h"
#include "game/world/queries.h"

#include <functional>
#include <string_view>

namespace steading {

constexpr Ticks seconds(int count)
{
    return count * ticksPerSecond;
}
constexpr Ticks months(int count)
{
    return count * ticksPerMonth;
}

struct TinyLand {
    /// `.` grass, `~` river, `=` bridge, `^` cliff, `T` a grown spruce, `b` berries, `h` herbs, `s` stone, `i` iron,
    /// `d` deer, `f` fish. The land of the last column and the last row runs on to fill 64 by 48 cells.
    std::vector<std::string_view> map{"."};
    int month = 3;
    std::string mod; ///< Laid over the rules.
    int height = 48; ///< A whole scene can be built only of a square land.
};

/// It starts with no builders. It throws when an invariant breaks, or an order that should be taken is refused.
class TinyWorld {
public:
    explicit TinyWorld(const TinyLand& land = {});

    GoodKind good(std::string_view key) const { return rules().goods.find(key); }
    BuildingKind kind(std::string_view key) const { return rules().buildings.find(key); }
    RoadKind road(std::string_view key) const { return rules().roads.find(key); }
    const Rules& rules() const { return *world.rules; }
    Town& town() { return world.state.town; }
    Citizen& operator[](CitizenId id) { return world.state.citizens[id]; }
    Building& operator[](BuildingId id) { return world.state.buildings[id]; }
    Account& account(std::string_view key) { return town().accounts[good(key)]; }
    int stock(BuildingId id, std::string_view key) const { return stockOf(world, id)[good(key)]; }
    Farm& farm(BuildingId id) { return world.state.buildingParts.farm[id]; }
    TaskKind task(std::string_view key) const { return rules().tasks.find(key); }
    /// For how many more months a remembered need is met.
    std::int32_t& monthsLeft(CitizenId id, std::string_view need)
    {
        return world.state.citizenParts.columns(rules()[rules().needs.find(need)].monthsLeft, id);
    }
    Cell cellOf(BuildingId id) const { return world.state.buildings[id].footprint.nthCell(0); }
    int count(EventKind kind) const;

    BuildingId site(std::string_view key, int x, int y, Angle angle = {});
    BuildingId built(std::string_view key, int x, int y, Angle angle = {});
    void put(BuildingId id, std::string_view key, int amount);
    /// Fed, with a tool, and long-lived.
    CitizenId person(int x, int y, int age = 25, Sex sex = Sex::Male);
    /// A barn with food, a stockpile with firewood and a lodging house along the bottom, so that nobody wants for them.
    void provide();

    void order(const Command& command);
    /// The key of the refusal, or "allowed".
    std::string_view verdict(const Command& command) const;
    void run(Ticks length);
    bool runUntil(const std::function<bool()>& done, Ticks limit);
    void audit() const;

    World world;
    BuildingId barn;
    BuildingId stockpile;
};

} // namespace steading
