#include "game/reports/production/worst_first.h"

#include <algorithm>
#include <functional>
#include <tuple>

namespace steading::reports {
namespace {

using protocol::Bottleneck;
using protocol::Constraint;
using protocol::Harm;

/// What makes two bottlenecks one and the same.
using Root = std::tuple<Constraint, EntityRef, GoodKind>;

Root rootOf(const Bottleneck& fault)
{
    if (fault.cause == Constraint::NoRoom && fault.nearer) {
        return {fault.cause, fault.nearer.entity, {}};
    }
    return {fault.cause, fault.workplace.entity, fault.cause == Constraint::FarStore ? GoodKind{} : fault.good};
}

/// A shortage comes before walking that only wastes time, and a long chain before a short one.
auto gravityOf(const Bottleneck* fault)
{
    const bool onlyWalking =
        fault->harm == Harm::Wasteful && (fault->cause == Constraint::FarStore || fault->cause == Constraint::LongWalk);
    return std::tuple(fault->harm, !onlyWalking, fault->trail.size(), fault->percent);
}

} // namespace

std::vector<GoodKind> worstFirst(std::span<const std::optional<Bottleneck>> bottlenecks)
{
    std::vector<const Bottleneck*> harmful;
    for (const std::optional<Bottleneck>& fault : bottlenecks) {
        if (fault && fault->harm > Harm::None) {
            harmful.push_back(&*fault);
        }
    }
    std::ranges::stable_sort(harmful, std::greater(), gravityOf);
    std::vector<GoodKind> goods;
    std::vector<Root> seen;
    for (const Bottleneck* fault : harmful) {
        if (const Root root = rootOf(*fault); std::ranges::count(seen, root) == 0) {
            seen.push_back(root);
            goods.push_back(fault->trail.front());
        }
    }
    return goods;
}

} // namespace steading::reports
