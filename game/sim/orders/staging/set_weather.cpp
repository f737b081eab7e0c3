#include "game/sim/orders/define_order.h"
#include "game/sim/systems/nature/weather.h"

namespace steading {
namespace {

struct SetWeatherDefinition {
    using Order = orders::SetWeather;
    static constexpr OrderVerb verb{"weather", "DEGREES RAIN WIND",
                                    MessageKey{"Staging: sets the weather, with rain and wind in percent"}};
    static constexpr CannotUndo undo{refusals::staged};

    static CheckedOrder check(const World&, const Order& order)
    {
        constexpr int extreme = 50;
        if (order.degrees < -extreme || order.degrees > extreme || std::min(order.rain, order.wind) < 0 ||
            std::max(order.rain, order.wind) > 100)
            return Refusal{refusals::badAmount};
        return OrderPlan{};
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        world.state.town.staged = true;
        Weather& weather = world.state.weather;
        const int usual =
            seasonalTemperature(world.rules->climates[weather.climate], world.state.tick) + weather.yearShift;
        weather.temperature = static_cast<std::int16_t>(order.degrees * 10);
        weather.spellShift = static_cast<std::int16_t>(weather.temperature - usual);
        weather.rain = weather.spellRain = static_cast<Percent>(order.rain);
        weather.wind = weather.spellWind = static_cast<Percent>(order.wind);
    }
};

} // namespace

STEADING_DEFINE_ORDER(SetWeatherDefinition);

} // namespace steading
