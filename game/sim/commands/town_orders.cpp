#include "game/sim/commands/handlers.h"
#include "game/sim/systems/town/newcomers.h"

namespace steading::handlers {
namespace {

Checked planName(const std::string& name)
{
    constexpr std::size_t longestName = 80;
    const auto isControl = [](unsigned char letter) { return letter < ' ' || letter == 0x7F; };
    if (name.empty() || name.size() > longestName || std::ranges::any_of(name, isControl))
        return Refusal{RefusalKind::BadName};
    return OrderPlan{};
}

} // namespace

Checked plan(const World& world, const orders::SetWorkers& order)
{
    constexpr int mostWorkers = 100'000;
    // Labourers are whoever is left over.
    if (order.profession == world.rules->labourer)
        return Refusal{RefusalKind::NothingThere};
    return planSetting(order.profession, order.count, everyPost, mostWorkers);
}

void carryOut(World& world, const orders::SetWorkers& order, const OrderPlan&)
{
    world.state.town.workers[order.profession] = order.count;
}

Checked plan(const World&, const orders::SetTarget& order)
{
    constexpr int highestTarget = 10'000'000;
    return planSetting(order.good, order.amount, 0, highestTarget);
}

void carryOut(World& world, const orders::SetTarget& order, const OrderPlan&)
{
    Policy& policy = world.state.town.policies[order.good];
    policy.target = order.amount;
    policy.basis = order.basis;
}

Checked plan(const World& world, const orders::AnswerNewcomers&)
{
    if (world.state.town.newcomers.waiting == 0)
        return Refusal{RefusalKind::NoNewcomers};
    return OrderPlan{};
}

void carryOut(World& world, const orders::AnswerNewcomers& order, const OrderPlan&)
{
    answerNewcomers(world, order.welcome);
}

Checked plan(const World&, const orders::AllowDisaster&)
{
    return OrderPlan{};
}

void carryOut(World& world, const orders::AllowDisaster& order, const OrderPlan&)
{
    world.state.town.disasters[indexOf(order.disaster)] = order.allowed;
}

Checked plan(const World&, const orders::NameTown& order)
{
    return planName(order.name);
}

void carryOut(World& world, const orders::NameTown& order, const OrderPlan&)
{
    world.state.names.front() = order.name;
}

Checked plan(const World& world, const orders::NameCitizen& order)
{
    if (!world.state.citizens.idAt(static_cast<std::uint32_t>(order.citizen)))
        return Refusal{RefusalKind::NothingThere};
    return planName(order.name);
}

void carryOut(World& world, const orders::NameCitizen& order, const OrderPlan&)
{
    std::vector<std::string>& names = world.state.names;
    std::uint32_t& place = world.state.citizens.rows[static_cast<std::size_t>(order.citizen)].ownName;
    if (place == 0 || place >= names.size()) {
        place = static_cast<std::uint32_t>(names.size());
        names.emplace_back();
    }
    names[place] = order.name;
}

} // namespace steading::handlers
