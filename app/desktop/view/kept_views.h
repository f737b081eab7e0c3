// The camera's bookmarks. They are remembered between starts, for each town by itself.
#pragma once

#include "game/protocol/frame.h"
#include "game/scene/viewer/camera.h"

#include <optional>

namespace steading::desktop {

void keepView(const protocol::Frame& town, int number, const scene::CameraPose& pose);
[[nodiscard]] std::optional<scene::CameraPose> keptView(const protocol::Frame& town, int number);

} // namespace steading::desktop
