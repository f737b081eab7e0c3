// Bringing a town's rules up to this release's content.
#pragma once

#include "game/rules/rules.h"

namespace steading {

/// Whether the game's own files among these rules are this release's.
bool hasThisReleasesContent(const Rules& rules);

/// This release's files under the same mods and scenario, on the same ground. Every kind keeps its index, and one that
/// the release no longer has is kept as it was, so all that a history holds keeps its meaning.
Result<Rules> withThisReleasesContent(const Rules& rules);

} // namespace steading
