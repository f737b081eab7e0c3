// A camera as a profile keeps it, and back.
#pragma once

#include "game/profile/profile.h"
#include "game/scene/viewer/camera.h"

namespace steading::scene {

[[nodiscard]] inline profile::RecordedCamera recordedCamera(const CameraPose& pose)
{
    return {pose.x, pose.y, pose.zoom, pose.yaw, pose.tilt};
}

[[nodiscard]] inline CameraPose poseOf(const profile::RecordedCamera& camera)
{
    return {camera.x, camera.y, camera.zoom, camera.yawDegrees, camera.tiltDegrees};
}

} // namespace steading::scene
