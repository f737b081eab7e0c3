#include "game/analysis/hunt/random_player.h"

#include "game/analysis/hunt/random_order.h"

#include <boost/mp11/algorithm.hpp>

namespace steading::analysis {
namespace {

constexpr int attemptsAtAnOrder = 12;

template <class Order, class... Others>
constexpr bool isAmong = (std::is_same_v<Order, Others> || ...);

/// A town must be built faster than it is pulled down, or there is nothing for the other orders to be about.
template <class Order>
constexpr std::size_t weightOfOrder()
{
    using namespace orders;
    if (isAmong<Order, Build>)
        return 24;
    if (isAmong<Order, FinishBuilding, GrantGoods>)
        return 10;
    if (isAmong<Order, Clear, BuildRow, LayRoad, LayCurve, Move, Upgrade, SetWorkers>)
        return 4;
    return isAmong<Order, Demolish, StartDisaster, StartHardship, NameTown, GrantRank> ? 1 : 2;
}

} // namespace

RandomPlayer::RandomPlayer(std::uint64_t seed, bool staging)
    : m_random(RandomStream::of(seed, 0)), m_meanGap(120 << m_random.below(5))
{
    std::size_t index = 0;
    boost::mp11::mp_for_each<Command>([&]<class Order>(const Order&) {
        const bool isKept = m_random.chance(3, 4) || isAmong<Order, orders::Build>;
        if (isKept && (staging || !boost::mp11::mp_contains<orders::OfStaging, Order>::value))
            m_kinds.insert(m_kinds.end(), weightOfOrder<Order>(), index);
        ++index;
    });
}

std::vector<Command> RandomPlayer::attemptsIn(const World& world)
{
    if (m_wait-- > 0)
        return {};
    // People give their orders in bursts.
    m_wait = m_random.below(m_random.chance(1, 2) ? 8 : 4 * m_meanGap);
    const std::size_t kind = m_kinds[static_cast<std::size_t>(m_random.below(static_cast<int>(m_kinds.size())))];
    std::vector<Command> attempts;
    attempts.reserve(attemptsAtAnOrder);
    while (attempts.size() < attemptsAtAnOrder)
        attempts.push_back(drawOrder(kind, world, m_random));
    return attempts;
}

} // namespace steading::analysis
