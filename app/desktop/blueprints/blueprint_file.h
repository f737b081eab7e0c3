// A blueprint as JSON, which docs/placing.md describes.
#pragma once

#include "game/base/result.h"
#include "game/protocol/placing/blueprint.h"

#include <QByteArray>

namespace steading::desktop {

constexpr std::size_t mostBlueprintBytes = 1 << 20;
constexpr int longestBlueprintName = 60;

[[nodiscard]] QByteArray jsonOf(const protocol::Blueprint& blueprint);

/// Safe on any bytes. The error gives the cause, and leaves the file's name to the caller.
[[nodiscard]] Result<protocol::Blueprint> parseBlueprint(const QByteArray& json);

} // namespace steading::desktop
