// What the reader and the writer of game files share: the sections that have no type of their own elsewhere.
#pragma once

#include "game/history/files/game_file.h"

namespace steading::history {

/// What `Rules` is made from.
struct StoredRules {
    std::vector<RuleText> sources;
    Ground ground;
};
STEADING_DESCRIBE(StoredRules, sources, ground);

/// Of one of the sections that follow the index of keyframes.
struct IndexEntry {
    Waypoint place;
    EpochId epoch;
    Retention tenure = Retention::Far; ///< Files store it under this name.
    std::uint32_t format = 0;
    std::optional<std::uint32_t> base; ///< An earlier entry, from which it is stored as differences.
    bool onlyABase = false;            ///< It is no keyframe any more, but others rest on it.
};
STEADING_DESCRIBE(IndexEntry, place, epoch, tenure, format, base, onlyABase);

/// As `readGameFile`, but the error does not name a file.
Result<GameFile> unpackGameFile(Container container, Damage damage);

} // namespace steading::history
