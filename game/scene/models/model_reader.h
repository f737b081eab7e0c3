// Reads the language of resources/models, which docs/rendering.md describes, into designs.
#pragma once

#include "game/base/result.h"
#include "game/scene/art_files.h"
#include "game/scene/models/part.h"

namespace steading::scene {

/// Colours and kits may be used from any file, whatever their order. A mistake is reported with its file and line.
[[nodiscard]] Result<Designs> readModels(const std::vector<ArtFile>& files);

} // namespace steading::scene
