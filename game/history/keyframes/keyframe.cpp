#include "game/history/keyframes/keyframe.h"

#include "game/history/files/compression.h"
#include "game/history/state_reader.h"
#include "game/migrations/file_migrations.h"
#include "game/profile/zone.h"
#include "game/reflect/encoding/codec.h"
#include "game/world/edit/fit_to_rules.h"

namespace steading::history {
namespace {

/// Under the rules of its own time, and unchecked.
Result<> readInto(State& state, const Keyframe& keyframe)
{
    if (keyframe.snapshot) {
        reflect::restore(*keyframe.snapshot, stateTarget(state));
        return {};
    }
    STEADING_ZONE("unpack keyframe");
    if (keyframe.delta) {
        reflect::restore(keyframe.delta->unpack(), stateTarget(state));
        return {};
    }
    state = {};
    const auto bytes = keyframe.packed->encoded();
    return bytes ? migrations::decodeFrom(keyframe.packed->format, *bytes, stateTarget(state)) : bytes.error();
}

Result<Bytes> encodingOf(const Keyframe& keyframe)
{
    if (keyframe.packed)
        return keyframe.packed->encoded();
    State state;
    if (const auto read = readInto(state, keyframe); !read)
        return read.error();
    return reflect::encode(stateValue(state));
}

} // namespace

Result<Bytes> PackedState::encoded() const
{
    if (!base)
        return decompress(bytes);
    const auto prefix = base->encoded();
    return prefix ? decompress(bytes, *prefix) : prefix.error();
}

Keyframe Keyframe::of(const Waypoint& place, const State& state, EpochId epoch, const Keyframe* similar)
{
    const reflect::Snapshot none;
    const reflect::Snapshot& earlier = similar != nullptr && similar->snapshot ? *similar->snapshot : none;
    return {.place = place,
            .epoch = epoch,
            .snapshot = std::make_shared<const reflect::Snapshot>(reflect::snapshotOf(stateValue(state), earlier))};
}

Result<State> Keyframe::unpack(const Rules& rules) const
{
    State state;
    if (const auto unpacked = unpackInto(state, rules); !unpacked)
        return unpacked.error();
    return state;
}

Result<> Keyframe::unpackInto(State& state, const Rules& rules) const
{
    if (auto read = readInto(state, *this); !read)
        return read;
    if ((snapshot || delta) && !earlierRules)
        return {};
    // By way of its own rules, so that the kinds which came later get their initial values.
    if (earlierRules)
        fitToRules(state, *earlierRules);
    fitToRules(state, rules);
    if (auto fit = checkUntrusted(rules, state); !fit)
        return fit;
    if (state.tick != tick())
        return Error{"a keyframe is not of the tick that it claims"};
    return {};
}

std::shared_ptr<const PackedState> Keyframe::pack(std::shared_ptr<const PackedState> base) const
{
    STEADING_ZONE("pack keyframe");
    if (base && base->chainLength() >= PackedState::longestChain)
        base.reset();
    if (packed && !base)
        return packed;
    const Result<Bytes> bytes = encodingOf(*this);
    if (!bytes)
        return packed;
    const Result<Bytes> prefix = base ? base->encoded() : Bytes();
    if (!prefix)
        base.reset();
    Bytes compressed = base ? compress(*bytes, *prefix) : compress(*bytes);
    return std::make_shared<const PackedState>(
        PackedState{std::move(compressed), std::move(base), packed ? packed->format : migrations::formatVersion});
}

} // namespace steading::history
