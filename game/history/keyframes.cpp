#include "game/history/keyframes.h"

#include "game/history/files/compression.h"
#include "game/history/state_reader.h"
#include "game/profile/recorder.h"
#include "game/reflect/encoding/codec.h"

#include <malloc.h>

#include <algorithm>
#include <atomic>
#include <cmath>

namespace steading::history {
namespace {

/// Keeps the walks over all keyframes short, however small the town and large the budget.
constexpr std::size_t mostKeyframes = 1024;

/// Stands for "none" in a choice of what to drop, since the first keyframe never is.
constexpr std::size_t firstIndex = 0;

Ticks distanceOf(const Keyframe& keyframe, Tick playhead)
{
    return std::abs(keyframe.place.position.tick - playhead);
}

} // namespace

Result<std::shared_ptr<const State>> Keyframe::unpack(const Rules& rules) const
{
    if (plain)
        return plain;
    STEADING_ZONE("unpack keyframe");
    const auto bytes = decompress(*packed);
    if (!bytes)
        return bytes.error();
    auto state = std::make_shared<State>();
    if (const auto decoded = reflect::decode(*bytes, stateTarget(*state)); !decoded)
        return decoded.error();
    if (const auto fit = checkUntrusted(rules, *state); !fit)
        return fit.error();
    if (state->tick != place.position.tick)
        return Error{"a keyframe is not of the tick that it claims"};
    return state;
}

reflect::Bytes Keyframe::pack() const
{
    STEADING_ZONE("pack keyframe");
    return packed ? *packed : compress(reflect::encode(stateValue(*plain)));
}

void Keyframes::take(const Place& place, const State& state)
{
    STEADING_ZONE("keyframe");
    if (holds(place) || !admits(state.tick, reflect::bytesOf(stateValue(state))))
        return;

    std::shared_ptr<State> copy = m_spare ? std::move(m_spare) : std::make_shared<State>();
    *copy = state;
    insert({place, std::move(copy), nullptr}, empty() || state.tick.value % farKeyframeSpacing == 0);
    compressOneBehind(state.tick);
    STEADING_MEMORY("keyframes", m_bytes);
}

void Keyframes::adopt(Keyframe keyframe, Tick playhead)
{
    insert(std::move(keyframe), true);
    makeRoom(playhead, 0);
}

void Keyframes::adoptNear(Keyframe keyframe, Tick playhead)
{
    if (!holds(keyframe.place) && admits(playhead, reflect::bytesOf(stateValue(*keyframe.plain))))
        insert(std::move(keyframe), false);
}

const Keyframe& Keyframes::latest(const Branch& branch, Position limit) const
{
    const auto found = std::find_if(m_held.rbegin(), m_held.rend(), [&](const Held& held) {
        return held.keyframe.place.position <= limit && branch.passesThrough(held.keyframe.place);
    });
    return (found != m_held.rend() ? *found : m_held.front()).keyframe;
}

void Keyframes::dropIf(const std::function<bool(const Place&)>& unwanted)
{
    for (std::size_t index = m_held.size(); index-- > 1;)
        if (unwanted(m_held[index].keyframe.place))
            drop(index);
}

std::vector<Keyframe> Keyframes::thinned(std::size_t count, const Branch* only) const
{
    std::vector<Keyframe> chosen;
    for (const Held& held : m_held) {
        const Ticks span = m_held.back().keyframe.place.position.tick - m_held.front().keyframe.place.position.tick;
        const Ticks spacing = span / static_cast<Ticks>(count) + 1;
        const bool wanted = held.far && (only == nullptr || only->passesThrough(held.keyframe.place));
        if (chosen.empty() || (wanted && distanceOf(held.keyframe, chosen.back().place.position.tick) >= spacing))
            chosen.push_back(held.keyframe);
    }
    return chosen;
}

std::vector<Tick> Keyframes::ticksOn(const Branch& branch) const
{
    std::vector<Tick> ticks;
    for (const Held& held : m_held)
        if (branch.passesThrough(held.keyframe.place))
            ticks.push_back(held.keyframe.place.position.tick);
    return ticks;
}

std::vector<Keyframes::Held>::iterator Keyframes::slotFor(const Place& place)
{
    return std::ranges::lower_bound(m_held, place, {}, [](const Held& held) { return held.keyframe.place; });
}

bool Keyframes::holds(const Place& place)
{
    const auto slot = slotFor(place);
    return slot != m_held.end() && slot->keyframe.place == place;
}

/// Makes room for one more, and tells whether there is any.
bool Keyframes::admits(Tick playhead, std::size_t plainBytes)
{
    m_nearLimit = std::clamp<std::size_t>(m_budget / 2 / plainBytes, 1, mostNearKeyframes);
    while (static_cast<std::size_t>(std::ranges::count(m_held, false, &Held::far)) >= m_nearLimit)
        drop(farthestNear(playhead));
    makeRoom(playhead, plainBytes);
    return empty() || m_bytes + plainBytes <= m_budget;
}

void Keyframes::insert(Keyframe keyframe, bool far)
{
    const std::size_t size = keyframe.plain ? reflect::bytesOf(stateValue(*keyframe.plain)) : keyframe.packed->size();
    const auto slot = slotFor(keyframe.place);
    m_held.insert(slot, {std::move(keyframe), size, far});
    m_bytes += size;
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
    while (m_held.size() > 1 && (m_bytes + incomingBytes > m_budget || m_held.size() >= mostKeyframes)) {
        const std::size_t far = leastMissedFar(playhead);
        drop(far != firstIndex ? far : farthestNear(playhead));
    }
}

std::size_t Keyframes::farthestNear(Tick playhead) const
{
    std::size_t farthest = firstIndex;
    for (std::size_t index = 1; index < m_held.size(); ++index)
        if (!m_held[index].far && (farthest == firstIndex || distanceOf(m_held[index].keyframe, playhead) >
                                                                 distanceOf(m_held[farthest].keyframe, playhead)))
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
        if (!m_held[index].far)
            continue;
        // Near keyframes move on with the playhead, so they close no gap.
        const auto next = std::find_if(m_held.begin() + static_cast<std::ptrdiff_t>(index) + 1, m_held.end(),
                                       [](const Held& held) { return held.far; });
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

void Keyframes::compressOneBehind(Tick playhead)
{
    if (m_compressing.valid()) {
        if (m_compressing.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return;
        Keyframe done = m_compressing.get();
        if (holds(done.place)) {
            drop(static_cast<std::size_t>(slotFor(done.place) - m_held.begin()));
            insert(std::move(done), true);
        }
    }
    constexpr Ticks nearReach = mostNearKeyframes * nearKeyframeSpacing;
    const auto next = std::ranges::find_if(m_held, [&](const Held& held) {
        return held.far && held.keyframe.plain && distanceOf(held.keyframe, playhead) > nearReach;
    });
    if (next == m_held.end())
        return;
    m_compressing =
        std::async(std::launch::async, [keyframe = next->keyframe, recording = profile::currentRecording()] {
            const profile::BackgroundTask task(recording, "compression");
            Keyframe packed{keyframe.place, nullptr, std::make_shared<const reflect::Bytes>(keyframe.pack())};
            // Keyframes pin the heap above the scratch memory of loading, packing and side runs, which would stay
            // resident.
            if (keyframe.place.position.tick.value % ticksPerMonth == 0)
                malloc_trim(0);
            return packed;
        });
}

} // namespace steading::history
