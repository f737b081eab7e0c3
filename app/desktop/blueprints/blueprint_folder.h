// The blueprints that the player keeps between towns, a file each. A file is only ever replaced whole, and one that
// cannot be read is listed with its fault and left as it is.
#pragma once

#include "game/base/result.h"
#include "game/protocol/placing/blueprint.h"

#include <QString>

#include <vector>

namespace steading::desktop {

struct KeptBlueprint {
    QString file;
    Result<protocol::Blueprint> blueprint;
};

[[nodiscard]] QString blueprintFolder();

/// By name, with those that cannot be read last.
[[nodiscard]] std::vector<KeptBlueprint> keptBlueprints();

/// In a new file, even if another has the same name.
[[nodiscard]] Result<> keepBlueprint(const protocol::Blueprint& blueprint);
[[nodiscard]] Result<> rewriteBlueprint(const QString& file, const protocol::Blueprint& blueprint);
/// To the desktop's trash, where there is one.
[[nodiscard]] Result<> discardBlueprint(const QString& file);

} // namespace steading::desktop
