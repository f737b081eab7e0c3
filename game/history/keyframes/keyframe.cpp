#include "game/history/keyframes/keyframe.h"

#include "game/history/files/compression.h"
#include "game/history/state_reader.h"
#include "game/migrations/file_migrations.h"
#include "game/profile/zone.h"
#include "game/reflect/encoding/codec.h"
#include "game/world/edit/fit_to_rules.h"

namespace steading::history {

Result<Bytes> PackedState::encoded() const
{
    if (!base)
        return decompress(bytes);
    const auto prefix = base->encoded();
    return prefix ? decompress(bytes, *prefix) : prefix.error();
}

Result<std::shared_ptr<const State>> Keyframe::unpack(const Rules& rules) const
{
    if (plain && !earlierRules)
        return plain;
    STEADING_ZONE("unpack keyframe");
    auto state = plain ? std::make_shared<State>(*plain) : std::make_shared<State>();
    if (!plain) {
        const auto bytes = packed->encoded();
        if (!bytes)
            return bytes.error();
        if (const auto decoded = migrations::decodeFrom(packed->format, *bytes, stateTarget(*state)); !decoded)
            return decoded.error();
    }
    // By way of its own rules, so that the kinds which came later get their initial values.
    if (earlierRules)
        fitToRules(*state, *earlierRules);
    fitToRules(*state, rules);
    if (const auto fit = checkUntrusted(rules, *state); !fit)
        return fit.error();
    if (state->tick != place.position.tick)
        return Error{"a keyframe is not of the tick that it claims"};
    return state;
}

std::shared_ptr<const PackedState> Keyframe::pack(std::shared_ptr<const PackedState> base) const
{
    STEADING_ZONE("pack keyframe");
    Result<Bytes> prefix = Bytes();
    if (base && base->chainLength() < PackedState::longestChain)
        prefix = base->encoded();
    if (!prefix || prefix->empty())
        base.reset();
    if (packed && !base)
        return packed;
    const Result<Bytes> bytes = packed ? packed->encoded() : reflect::encode(stateValue(*plain));
    if (!bytes)
        return packed;
    Bytes compressed = base ? compress(*bytes, *prefix) : compress(*bytes);
    return std::make_shared<const PackedState>(
        PackedState{std::move(compressed), std::move(base), packed ? packed->format : migrations::formatVersion});
}

} // namespace steading::history
