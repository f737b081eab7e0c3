#include "game/history/keyframes/keyframes.h"

#include "game/base/limits.h"
#include "game/history/state_reader.h"
#include "game/profile/recorder.h"

#include <algorithm>
#include <bit>

namespace steading::history {
namespace {

/// Taking a keyframe reads all of the state, which from this size on holds up play for a good part of a frame.
constexpr std::size_t largeStateBytes = 32 * limits::mebibyte;
constexpr Ticks largeStateSpacing = farKeyframeSpacing / 2;

/// Each time that the lasting keyframes have grown by this much, the years between them double. Otherwise an old game
/// of a vast town would outgrow the limit on a file.
constexpr std::size_t lastingBytesOfADoubling = 64 * limits::mebibyte;

/// The states that one sort of extra keyframe may add to a file, unpacked.
constexpr std::size_t bytesOfExtras = 160 * limits::mebibyte;
constexpr std::size_t mostExtras = 12;

/// So many far keyframes may wait to be packed, which is the last month's.
constexpr std::size_t mostWaiting = ticksPerMonth / farKeyframeSpacing + 1;

const Keyframe* latestIn(const std::vector<Keyframe>& keyframes, const Branch& branch, Position limit)
{
    auto after = std::ranges::upper_bound(keyframes, limit, {}, [](const Keyframe& one) { return one.place.position; });
    while (after != keyframes.begin())
        if (branch.passesThrough((--after)->place))
            return &*after;
    return nullptr;
}

} // namespace

bool Keyframes::isDue(Tick tick, std::optional<Tick> target) const
{
    if (!target)
        return tick.value % (m_stateBytes < largeStateBytes ? nearKeyframeSpacing : largeStateSpacing) == 0;
    // A keyframe costs about as much as the ticks between two, so a seek takes near ones only on its last stretch.
    const bool passing = *target - tick > static_cast<Ticks>((nearLimit() + 3) / 4) * nearKeyframeSpacing;
    return tick.value % (passing ? farKeyframeSpacing : nearKeyframeSpacing) == 0;
}

void Keyframes::take(const Waypoint& place, const State& state, EpochId epoch)
{
    STEADING_ZONE("keyframe");
    // Packing comes first, so that a history which is only made to be written starts no thread.
    m_far.pack(statesIn(m_budget / 4, mostWaiting));
    add(place, state, epoch, retentionAt(state.tick));
    STEADING_MEMORY("keyframes", bytes());
}

void Keyframes::keep(const Waypoint& place, const State& state, EpochId epoch, Retention retention)
{
    add(place, state, epoch, retention);
}

Retention Keyframes::retentionAt(Tick tick) const
{
    if (empty())
        return Retention::Fixed;
    if (tick.value % ticksPerYear == 0) {
        const auto year = static_cast<std::uint32_t>(tick.value / ticksPerYear);
        if (std::cmp_greater_equal(std::countr_zero(year), m_far.lastingBytes() / lastingBytesOfADoubling))
            return Retention::Yearly;
    }
    return tick.value % farKeyframeSpacing == 0 ? Retention::Far : Retention::Near;
}

void Keyframes::add(const Waypoint& place, const State& state, EpochId epoch, Retention retention)
{
    // This state is under the present rules, and so is not that keyframe's.
    if (const Keyframe* held = m_far.find(place); held != nullptr && held->earlierRules)
        return;
    m_stateBytes = reflect::bytesOf(stateValue(state));
    const bool fits = m_stateBytes <= m_budget;
    const bool goesFar =
        (retention == Retention::Far ? fits : retention > Retention::Far) && !m_far.suffices(place, retention);
    const Keyframe* near = nearAt(place);
    const bool goesNear = fits && near == nullptr;
    if (goesNear || goesFar) {
        Keyframe keyframe = near != nullptr ? *near : Keyframe::of(place, state, epoch, similarTo(place));
        if (goesNear)
            addNear(keyframe, state.tick);
        keyframe.epoch = epoch;
        keyframe.retention = retention;
        if (goesFar)
            m_far.add(std::move(keyframe));
    }
    thin(state.tick);
}

void Keyframes::adopt(Keyframe keyframe, Tick playhead)
{
    keyframe.retention = std::max(keyframe.retention, Retention::Far);
    m_far.add(std::move(keyframe));
    thin(playhead);
}

void Keyframes::adoptNear(Keyframe keyframe, Tick playhead)
{
    if (nearAt(keyframe.place) == nullptr)
        addNear(std::move(keyframe), playhead);
    thin(playhead);
}

void Keyframes::addNear(Keyframe keyframe, Tick playhead)
{
    if (reflect::bytesBeyond(*keyframe.snapshot) <= m_budget)
        m_near.add(std::move(keyframe), playhead, m_budget / 2);
}

Keyframe Keyframes::latest(const Branch& branch, Position limit) const
{
    const Keyframe* near = latestIn(m_near.all(), branch, limit);
    const Keyframe* far = latestIn(m_far.all(), branch, limit);
    Keyframe found = far != nullptr ? *far : m_far.all().front();
    if (near != nullptr && near->place > found.place)
        return *near;
    if (near != nullptr && near->place == found.place)
        found.snapshot = near->snapshot;
    return found;
}

void Keyframes::dropIf(const std::function<bool(const Waypoint&)>& unwanted)
{
    m_near.dropIf(unwanted);
    m_far.dropIf(unwanted);
}

void Keyframes::demoteIf(Retention retention, const std::function<bool(const Waypoint&)>& unneeded)
{
    m_far.demoteIf(retention, unneeded);
}

std::size_t Keyframes::extrasInAFile() const
{
    return statesIn(bytesOfExtras, mostExtras);
}

std::vector<Keyframe> Keyframes::thinned(const Branch* only) const
{
    const std::vector<Keyframe>& far = m_far.all();
    const Tick last = std::max(far.back().tick(), m_near.all().empty() ? Tick() : m_near.all().back().tick());
    const Ticks spacing = (last - far.front().tick()) / static_cast<Ticks>(extrasInAFile()) + 1;
    std::vector<Keyframe> chosen{far.front()};
    for (const Keyframe& keyframe : std::span(far).subspan(1)) {
        const bool wanted = keyframe.lasts() || keyframe.tick() - chosen.back().tick() >= spacing;
        if (wanted && (only == nullptr || only->passesThrough(keyframe.place)))
            chosen.push_back(keyframe);
    }
    return chosen;
}

const Keyframe* Keyframes::lastOf(const std::function<bool(const Waypoint&)>& wanted) const
{
    const std::vector<Keyframe>& far = m_far.all();
    const auto found = std::find_if(far.rbegin(), far.rend(), [&](const Keyframe& one) { return wanted(one.place); });
    return found != far.rend() ? &*found : nullptr;
}

void Keyframes::closeEpoch(std::vector<Keyframe> kept, const std::shared_ptr<const Rules>& earlier)
{
    m_near = {};
    m_far = {};
    for (Keyframe& keyframe : kept) {
        keyframe.retention = Retention::Fixed;
        if (!keyframe.earlierRules)
            keyframe.earlierRules = earlier;
        m_far.add(std::move(keyframe));
    }
}

void Keyframes::finishPacking(Tick playhead)
{
    m_far.finishPacking();
    thin(playhead);
}

std::vector<Tick> Keyframes::ticksOn(const Branch& branch) const
{
    std::vector<Tick> ticks;
    for (const Keyframe& keyframe : m_far.all())
        if (branch.passesThrough(keyframe.place))
            ticks.push_back(keyframe.tick());
    const auto farCount = std::ssize(ticks);
    for (const Keyframe& keyframe : m_near.all())
        if (branch.passesThrough(keyframe.place) && m_far.find(keyframe.place) == nullptr)
            ticks.push_back(keyframe.tick());
    std::inplace_merge(ticks.begin(), ticks.begin() + farCount, ticks.end());
    return ticks;
}

std::size_t Keyframes::nearLimit() const
{
    return statesIn(m_budget / 2, mostNearKeyframes);
}

const Keyframe* Keyframes::nearAt(const Waypoint& place) const
{
    const Keyframe* nearest = m_near.nearestTo(place);
    return nearest != nullptr && nearest->place == place ? nearest : nullptr;
}

/// How many whole states would fit, but at least one.
std::size_t Keyframes::statesIn(std::size_t bytes, std::size_t most) const
{
    return std::clamp<std::size_t>(bytes / m_stateBytes, 1, most);
}

/// A budget that has room for every near keyframe also keeps the month round the playhead whole.
void Keyframes::thin(Tick playhead)
{
    m_far.thin({.bytes = m_budget - std::min(m_budget, m_near.bytes()),
                .playhead = playhead,
                .keptWhole = nearLimit() == mostNearKeyframes ? ticksPerMonth + farKeyframeSpacing : 0});
}

} // namespace steading::history
