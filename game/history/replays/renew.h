// Playing a whole history's orders again on this build.
#pragma once

#include "game/history/history.h"

namespace steading::history {

struct Renewed {
    GameFile file;
    bool cameOutOtherwise = false; ///< Some state that the old file holds is not in the new one.
};

/// The same file with every branch played again from the first keyframe, as one epoch with new checkpoints. The
/// branches' names, the bookmarks, the playhead and the terms stay. Orders that are now refused are kept and marked.
Result<Renewed> renew(const GameFile& file, const History::Judge& judge = {});

} // namespace steading::history
