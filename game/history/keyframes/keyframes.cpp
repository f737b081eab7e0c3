#include "game/history/keyframes/keyframes.h"

#include "game/history/state_reader.h"
#include "game/platform/this_process.h"
#include "game/profile/recorder.h"

#include <algorithm>
#include <atomic>
#include <cmath>

namespace steading::history {
namespace {

/// Keeps the walks over all keyframes short, however small the town and large the budget. Lasting
/// keyframes are not counted.
constexpr std::size_t mostKeyframes = 1024;

/// The first keyframe is never dropped, so in a choice of what to drop its index stands for "none".
constexpr std::size_t firstIndex = 0;

Ticks distanceOf(const Keyframe& keyframe, Tick playhead)
{
    return std::abs(keyframe.place.position.tick - playhead);
}

Retention retentionAt(Tick tick)
{
    if (tick.value % ticksPerYear == 0)
        return Retention::Yearly;
    return tick.value % farKeyframeSpacing == 0 ? Retention::Far : Retention::Near;
}

} // namespace

void Keyframes::take(const Waypoint& place, const State& state, EpochId epoch)
{
    STEADING_ZONE("keyframe");
    const Retention retention = empty() ? Retention::Fixed : retentionAt(state.tick);
    if (holds(place)) {
        promote(place, retention);
    } else if (admits(state.tick, reflect::bytesOf(stateValue(state))) || retention >= Retention::Yearly) {
        copyIn({.place = place, .epoch = epoch, .retention = retention}, state);
    }
    compressOneBehind(state.tick);
    STEADING_MEMORY("keyframes", m_bytes);
}

void Keyframes::keep(const Waypoint& place, const State& state, EpochId epoch, Retention retention)
{
    if (holds(place))
        promote(place, retention);
    else
        copyIn({.place = place, .epoch = epoch, .retention = retention}, state);
}

void Keyframes::promote(const Waypoint& place, Retention retention)
{
    const auto index = static_cast<std::size_t>(slotFor(place) - m_held.begin());
    setRetention(index, std::max(retention, m_held[index].keyframe.retention));
}

void Keyframes::adopt(Keyframe keyframe, Tick playhead)
{
    insert(std::move(keyframe));
    makeRoom(playhead, 0);
}

void Keyframes::adoptNear(Keyframe keyframe, Tick playhead)
{
    if (!holds(keyframe.place) && admits(playhead, reflect::bytesOf(stateValue(*keyframe.plain))))
        insert(std::move(keyframe));
}

const Keyframe& Keyframes::latest(const Branch& branch, Position limit) const
{
    const auto found = std::find_if(m_held.rbegin(), m_held.rend(), [&](const Held& held) {
        return held.keyframe.place.position <= limit && branch.passesThrough(held.keyframe.place);
    });
    return (found != m_held.rend() ? *found : m_held.front()).keyframe;
}

void Keyframes::dropIf(const std::function<bool(const Waypoint&)>& unwanted)
{
    for (std::size_t index = m_held.size(); index-- > 1;)
        if (unwanted(m_held[index].keyframe.place))
            drop(index);
}

void Keyframes::demoteIf(Retention retention, const std::function<bool(const Waypoint&)>& unneeded)
{
    for (std::size_t index = 0; index < m_held.size(); ++index)
        if (m_held[index].is(retention) && unneeded(m_held[index].keyframe.place))
            setRetention(index, std::min(Retention::Far, retentionAt(m_held[index].keyframe.place.position.tick)));
}

std::vector<Keyframe> Keyframes::thinned(std::size_t parts, const Branch* only) const
{
    std::vector<Keyframe> chosen;
    for (const auto& [keyframe, bytes] : m_held) {
        const Ticks span = m_held.back().keyframe.place.position.tick - m_held.front().keyframe.place.position.tick;
        const Ticks spacing = span / static_cast<Ticks>(parts) + 1;
        const bool wanted = keyframe.lasts() || (keyframe.retention == Retention::Far &&
                                                 distanceOf(keyframe, chosen.back().place.position.tick) >= spacing);
        if (chosen.empty() || (wanted && (only == nullptr || only->passesThrough(keyframe.place))))
            chosen.push_back(keyframe);
    }
    return chosen;
}

const Keyframe* Keyframes::lastOf(const std::function<bool(const Waypoint&)>& wanted) const
{
    const auto found = std::find_if(m_held.rbegin(), m_held.rend(), [&](const Held& held) {
        return !held.is(Retention::Near) && wanted(held.keyframe.place);
    });
    return found != m_held.rend() ? &found->keyframe : nullptr;
}

void Keyframes::closeEpoch(std::vector<Keyframe> kept, const std::shared_ptr<const Rules>& earlier)
{
    m_held.clear();
    m_bytes = 0;
    for (Keyframe& keyframe : kept) {
        keyframe.retention = Retention::Fixed;
        if (!keyframe.earlierRules)
            keyframe.earlierRules = earlier;
        insert(std::move(keyframe));
    }
}

std::vector<Tick> Keyframes::ticksOn(const Branch& branch) const
{
    std::vector<Tick> ticks;
    for (const Held& held : m_held)
        if (branch.passesThrough(held.keyframe.place))
            ticks.push_back(held.keyframe.place.position.tick);
    return ticks;
}

std::vector<Keyframes::Held>::iterator Keyframes::slotFor(const Waypoint& place)
{
    return std::ranges::lower_bound(m_held, place, {}, [](const Held& held) { return held.keyframe.place; });
}

bool Keyframes::holds(const Waypoint& place)
{
    const auto slot = slotFor(place);
    return slot != m_held.end() && slot->keyframe.place == place;
}

/// Makes room for one more, and tells whether there is any.
bool Keyframes::admits(Tick playhead, std::size_t plainBytes)
{
    m_nearLimit = std::clamp<std::size_t>(m_budget / 2 / plainBytes, 1, mostNearKeyframes);
    const auto isNear = [](const Held& held) { return held.is(Retention::Near); };
    while (static_cast<std::size_t>(std::ranges::count_if(m_held, isNear)) >= m_nearLimit)
        drop(farthestNear(playhead));
    makeRoom(playhead, plainBytes);
    return m_bytes + plainBytes <= m_budget;
}

void Keyframes::copyIn(Keyframe keyframe, const State& state)
{
    std::shared_ptr<State> copy = m_spare ? std::move(m_spare) : std::make_shared<State>();
    *copy = state;
    keyframe.plain = std::move(copy);
    insert(std::move(keyframe));
}

void Keyframes::insert(Keyframe keyframe)
{
    std::size_t size = 0;
    if (!keyframe.lasts())
        size = keyframe.plain ? reflect::bytesOf(stateValue(*keyframe.plain)) : keyframe.packed->bytes.size();
    const auto slot = slotFor(keyframe.place);
    m_held.insert(slot, {std::move(keyframe), size});
    m_bytes += size;
}

void Keyframes::setRetention(std::size_t index, Retention retention)
{
    if (m_held[index].is(retention))
        return;
    Keyframe keyframe = m_held[index].keyframe;
    keyframe.retention = retention;
    drop(index);
    insert(std::move(keyframe));
}

void Keyframes::drop(std::size_t index)
{
    Held& held = m_held[index];
    if (held.keyframe.plain.use_count() == 1) {
        // Orders our writes after the reads of whichever thread let go of it last. No state is created const.
        std::atomic_thread_fence(std::memory_order_acquire);
        m_spare = std::const_pointer_cast<State>(held.keyframe.plain);
    }
    m_bytes -= held.bytes;
    m_held.erase(m_held.begin() + static_cast<std::ptrdiff_t>(index));
}

void Keyframes::makeRoom(Tick playhead, std::size_t incomingBytes)
{
    auto count = static_cast<std::size_t>(std::ranges::count_if(m_held, std::identity(), &Held::bytes));
    for (; count > 0 && (m_bytes + incomingBytes > m_budget || count >= mostKeyframes); --count) {
        const std::size_t far = leastMissedFar(playhead);
        drop(far != firstIndex ? far : farthestNear(playhead));
    }
}

std::size_t Keyframes::farthestNear(Tick playhead) const
{
    std::size_t farthest = firstIndex;
    for (std::size_t index = 1; index < m_held.size(); ++index)
        if (m_held[index].is(Retention::Near) &&
            (farthest == firstIndex ||
             distanceOf(m_held[index].keyframe, playhead) > distanceOf(m_held[farthest].keyframe, playhead)))
            farthest = index;
    return farthest;
}

/// Gaps come to grow with the square root of their distance: the recent past is dense, and no seek is very long.
/// A budget that has room for every near keyframe also keeps the month round the playhead whole.
std::size_t Keyframes::leastMissedFar(Tick playhead) const
{
    std::size_t choice = firstIndex;
    double leastLoss = HUGE_VAL;
    Tick before = m_held.front().keyframe.place.position.tick;
    for (std::size_t index = 1; index < m_held.size(); ++index) {
        const Keyframe& keyframe = m_held[index].keyframe;
        before = keyframe.lasts() ? keyframe.place.position.tick : before;
        if (!m_held[index].is(Retention::Far))
            continue;
        // Near keyframes are dropped as the playhead moves on, so they do not count as neighbours.
        const auto next = std::find_if(m_held.begin() + static_cast<std::ptrdiff_t>(index) + 1, m_held.end(),
                                       [](const Held& held) { return !held.is(Retention::Near); });
        const Tick after = next != m_held.end() ? next->keyframe.place.position.tick
                                                : keyframe.place.position.tick + farKeyframeSpacing;
        const auto gap = static_cast<double>(after - before);
        const Ticks distance = distanceOf(keyframe, playhead);
        const bool spared = m_nearLimit == mostNearKeyframes && distance <= ticksPerMonth + farKeyframeSpacing;
        const double loss = gap * gap / static_cast<double>(spared ? 1 : distance + nearKeyframeSpacing);
        if (loss < leastLoss) {
            leastLoss = loss;
            choice = index;
        }
        before = keyframe.place.position.tick;
    }
    return choice;
}

void Keyframes::collectCompressed()
{
    const Keyframe done = m_compressing.get();
    if (!holds(done.place))
        return;
    // Its retention may have changed meanwhile.
    const auto slot = slotFor(done.place);
    Keyframe keyframe = slot->keyframe;
    keyframe.plain.reset();
    keyframe.packed = done.packed;
    drop(static_cast<std::size_t>(slot - m_held.begin()));
    insert(std::move(keyframe));
}

void Keyframes::compressOneBehind(Tick playhead)
{
    if (m_compressing.valid()) {
        if (m_compressing.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return;
        collectCompressed();
    }
    constexpr Ticks nearReach = mostNearKeyframes * nearKeyframeSpacing;
    const auto due = [&](const Held& held) {
        return !held.is(Retention::Near) && held.keyframe.plain && distanceOf(held.keyframe, playhead) > nearReach;
    };
    // Lasting keyframes are outside the budget, so they are compressed first.
    auto next = std::ranges::find_if(m_held, [&](const Held& held) { return held.keyframe.lasts() && due(held); });
    if (next == m_held.end())
        next = std::ranges::find_if(m_held, due);
    if (next == m_held.end())
        return;
    // The others are packed whole, which keeps a seek to them short.
    std::shared_ptr<const PackedState> base;
    for (auto earlier = m_held.begin(); earlier != next && next->keyframe.lasts(); ++earlier)
        base = earlier->keyframe.isBase() && earlier->keyframe.packed ? earlier->keyframe.packed : base;
    m_compressing =
        std::async(std::launch::async, [keyframe = next->keyframe, base, recording = profile::currentRecording()] {
            const profile::BackgroundTask task(recording, "compression");
            Keyframe packed{keyframe.place, nullptr, keyframe.pack(base)};
            // The scratch memory of loading, packing and side runs is freed below keyframes that live on, where
            // the allocator would keep it resident.
            if (keyframe.place.position.tick.value % ticksPerMonth == 0)
                releaseFreeMemory();
            return packed;
        });
}

} // namespace steading::history
