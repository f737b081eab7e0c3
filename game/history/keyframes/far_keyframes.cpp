#include "game/history/keyframes/far_keyframes.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace steading::history {
namespace {

/// The longest of the periods that begin at a tick, or zero off the grid.
Ticks periodBegunAt(Tick tick)
{
    constexpr std::array periods{ticksPerYear, 3 * ticksPerMonth, ticksPerMonth, farKeyframeSpacing};
    static_assert(ticksPerMonth % farKeyframeSpacing == 0);
    const auto* begun = std::ranges::find_if(periods, [&](Ticks period) { return tick.value % period == 0; });
    return begun != periods.end() ? *begun : 0;
}

bool beginsAMonth(const Keyframe& keyframe)
{
    return periodBegunAt(keyframe.tick()) >= ticksPerMonth;
}

bool lacksDelta(const Keyframe& keyframe)
{
    return !keyframe.delta && periodBegunAt(keyframe.tick()) > 0 && (keyframe.lasts() || !keyframe.packed);
}

bool lacksPacking(const Keyframe& keyframe)
{
    return !keyframe.packed && keyframe.lasts();
}

bool getsDelta(const Keyframe& keyframe)
{
    return keyframe.snapshot && lacksDelta(keyframe);
}

/// How much a keyframe would be missed, if it left this gap. Gaps come to grow with the square root of their distance
/// over a year, and to be even beyond it: the recent past is dense, and no seek is longer than it must be.
double lossOf(const Keyframe& keyframe, Ticks gap, const FarKeyframes::Allowance& allowance)
{
    // Its neighbours may be on other branches, so they can hide the gap that a month's keyframe would leave on its own.
    if (beginsAMonth(keyframe))
        gap = std::max(gap, 2 * ticksPerMonth);
    const Ticks distance = std::abs(keyframe.tick() - allowance.playhead);
    const Ticks divisor = distance <= allowance.keptWhole ? 1 : std::min(distance, ticksPerYear);
    return static_cast<double>(gap) * static_cast<double>(gap) / static_cast<double>(divisor);
}

} // namespace

void FarKeyframes::add(Keyframe keyframe)
{
    auto slot = slotOf(keyframe.place);
    if (slot == m_keyframes.end() || slot->place != keyframe.place) {
        slot = m_keyframes.insert(slot, std::move(keyframe));
        charge(*slot);
    } else {
        Keyframe merged = *slot;
        merged.retention = std::max(merged.retention, keyframe.retention);
        if (!merged.snapshot && (lacksDelta(merged) || lacksPacking(merged)))
            merged.snapshot = std::move(keyframe.snapshot);
        replace(slot, std::move(merged));
    }
    if ((getsDelta(*slot) || lacksPacking(*slot)) && std::ranges::count(m_waiting, slot->place) == 0)
        m_waiting.push_back(slot->place);
}

bool FarKeyframes::suffices(const Waypoint& place, Retention retention) const
{
    const Keyframe* held = find(place);
    return held != nullptr && held->retention >= retention && (held->snapshot || !lacksDelta(*held));
}

void FarKeyframes::dropIf(const std::function<bool(const Waypoint&)>& unwanted)
{
    for (auto index = std::ssize(m_keyframes); index-- > 1;)
        if (const auto slot = m_keyframes.begin() + index; unwanted(slot->place))
            drop(slot);
}

void FarKeyframes::demoteIf(Retention retention, const std::function<bool(const Waypoint&)>& unneeded)
{
    for (auto index = std::ssize(m_keyframes); index-- > 1;) {
        const auto slot = m_keyframes.begin() + index;
        if (slot->retention != retention || !unneeded(slot->place))
            continue;
        Keyframe demoted = *slot;
        demoted.retention = Retention::Far;
        if (periodBegunAt(demoted.tick()) > 0)
            replace(slot, std::move(demoted));
        else
            drop(slot);
    }
}

const Keyframe* FarKeyframes::find(const Waypoint& place) const
{
    const auto slot = std::ranges::lower_bound(m_keyframes, place, {}, &Keyframe::place);
    return slot != m_keyframes.end() && slot->place == place ? &*slot : nullptr;
}

std::size_t FarKeyframes::lastingBytes() const
{
    std::size_t bytes = 0;
    for (const Keyframe& keyframe : m_keyframes)
        bytes += keyframe.lasts() && keyframe.packed ? keyframe.packed->bytes.size() : 0;
    return bytes;
}

FarKeyframes::Slot FarKeyframes::slotOf(const Waypoint& place)
{
    return std::ranges::lower_bound(m_keyframes, place, {}, &Keyframe::place);
}

void FarKeyframes::replace(Slot slot, Keyframe keyframe)
{
    charge(keyframe);
    refund(*slot);
    *slot = std::move(keyframe);
}

void FarKeyframes::drop(Slot slot)
{
    refund(*slot);
    std::erase(m_waiting, slot->place);
    m_keyframes.erase(slot);
}

void FarKeyframes::charge(const Keyframe& keyframe)
{
    if (!keyframe.lasts()) {
        ++m_budgeted;
        m_bytes += keyframe.packed ? keyframe.packed->bytes.size() : 0;
    }
    for (const SnapshotDelta* delta = keyframe.delta.get(); delta != nullptr && ++m_holders[delta] == 1;
         delta = delta->base().get())
        m_bytes += delta->bytes();
}

void FarKeyframes::refund(const Keyframe& keyframe)
{
    if (!keyframe.lasts()) {
        --m_budgeted;
        m_bytes -= keyframe.packed ? keyframe.packed->bytes.size() : 0;
    }
    for (const SnapshotDelta* delta = keyframe.delta.get(); delta != nullptr && --m_holders[delta] == 0;
         delta = delta->base().get()) {
        m_bytes -= delta->bytes();
        m_holders.erase(delta);
    }
}

void FarKeyframes::pack(std::size_t mostWaiting)
{
    if (m_packer.done())
        collect();
    giveUpBeyond(mostWaiting);
    if (!m_packer.busy())
        startBatch();
}

void FarKeyframes::finishPacking()
{
    while (m_packer.busy() || !m_waiting.empty()) {
        if (m_packer.busy())
            collect();
        startBatch();
    }
}

/// Meanwhile any of them may have been dropped, or have changed its retention.
void FarKeyframes::collect()
{
    for (const Keyframe& made : m_packer.collect()) {
        const Keyframe* held = find(made.place);
        if (held == nullptr)
            continue;
        Keyframe keyframe = *held;
        keyframe.delta = made.delta ? made.delta : keyframe.delta;
        keyframe.packed = made.packed ? made.packed : keyframe.packed;
        keyframe.snapshot.reset();
        replace(slotOf(made.place), std::move(keyframe));
    }
}

void FarKeyframes::giveUpBeyond(std::size_t mostWaiting)
{
    for (std::size_t index = 0; index + mostWaiting < m_waiting.size();) {
        if (const auto slot = slotOf(m_waiting[index]); slot->lasts() || beginsAMonth(*slot))
            ++index;
        else
            drop(slot);
    }
}

void FarKeyframes::startBatch()
{
    std::vector<PackingTask> tasks;
    std::erase_if(m_waiting, [&](const Waypoint& place) {
        std::optional<PackingTask> task = taskFor(slotOf(place));
        if (!task)
            return false;
        tasks.push_back(*std::move(task));
        return true;
    });
    if (!tasks.empty())
        m_packer.start(std::move(tasks));
}

/// Nothing while what it is to rest on waits too.
std::optional<PackingTask> FarKeyframes::taskFor(Slot slot)
{
    PackingTask task{.keyframe = *slot, .expectsDependents = beginsAMonth(*slot)};
    const std::ranges::subrange earlier(std::make_reverse_iterator(slot), m_keyframes.rend());
    if (getsDelta(*slot)) {
        const auto base = std::ranges::find_if(earlier, [&, period = periodBegunAt(slot->tick())](const Keyframe& one) {
            return periodBegunAt(one.tick()) > period && (one.delta || one.snapshot);
        });
        const bool rests = base != earlier.end() && slot->tick() - base->tick() < ticksPerYear;
        if (rests && !base->delta)
            return std::nullopt;
        task.deltaOn = rests ? base->delta : nullptr;
    }
    if (lacksPacking(*slot)) {
        const auto base = std::ranges::find_if(earlier, &Keyframe::isBase);
        if (base != earlier.end() && !base->packed)
            return std::nullopt;
        task.packedOn = base != earlier.end() ? base->packed : nullptr;
    }
    return task;
}

void FarKeyframes::thin(const Allowance& allowance)
{
    while (m_bytes > allowance.bytes || m_budgeted > mostFarKeyframes) {
        const auto slot = leastMissed(allowance);
        if (slot == m_keyframes.end())
            return;
        if (slot->lasts()) {
            Keyframe withoutDelta = *slot;
            withoutDelta.delta.reset();
            replace(slot, std::move(withoutDelta));
        } else {
            drop(slot);
        }
    }
}

/// One that lasts can give up its delta, once it has been packed.
bool FarKeyframes::canMakeRoom(const Keyframe& keyframe) const
{
    if (keyframe.delta)
        return m_holders.at(keyframe.delta.get()) == 1 && !lacksPacking(keyframe);
    return keyframe.packed && !keyframe.lasts();
}

FarKeyframes::Slot FarKeyframes::leastMissed(const Allowance& allowance)
{
    auto choice = m_keyframes.end();
    double leastLoss = HUGE_VAL;
    for (auto slot = m_keyframes.begin(); slot != m_keyframes.end(); ++slot) {
        const Tick before = slot != m_keyframes.begin() ? std::prev(slot)->tick() : slot->tick();
        const Tick after =
            std::next(slot) != m_keyframes.end() ? std::next(slot)->tick() : slot->tick() + farKeyframeSpacing;
        if (const double loss = lossOf(*slot, after - before, allowance); loss < leastLoss && canMakeRoom(*slot)) {
            leastLoss = loss;
            choice = slot;
        }
    }
    return choice;
}

} // namespace steading::history
