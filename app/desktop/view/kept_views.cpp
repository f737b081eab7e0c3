#include "app/desktop/view/kept_views.h"

#include "app/desktop/settings/stored_settings.h"
#include "game/scene/scene.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace steading::desktop {
namespace {

/// A town is known by its land, since its name can change.
QString viewSetting(const protocol::Frame& town, int number)
{
    const scene::Scene& scene = *town.scene;
    return QStringLiteral("views/%1-%2-%3-%4")
        .arg(scene.mapSide)
        .arg(scene.townCentre.x)
        .arg(scene.townCentre.y)
        .arg(number);
}

} // namespace

void keepView(const protocol::Frame& town, int number, const scene::CameraPose& pose)
{
    QStringList parts;
    for (const float part : {pose.x, pose.y, pose.zoom, pose.yaw, pose.tilt}) {
        parts << QString::number(part);
    }
    storedSettings().setValue(viewSetting(town, number), parts.join(u' '));
}

std::optional<scene::CameraPose> keptView(const protocol::Frame& town, int number)
{
    const QStringList texts = storedSettings().value(viewSetting(town, number)).toString().split(u' ');
    std::array<float, 5> parts{};
    if (texts.size() != std::ssize(parts)) {
        return std::nullopt;
    }
    std::ranges::transform(texts, parts.begin(), [](const QString& text) { return text.toFloat(); });
    if (!std::ranges::all_of(parts, [](float part) { return std::isfinite(part); })) {
        return std::nullopt;
    }
    return scene::CameraPose{parts[0], parts[1], parts[2], parts[3], parts[4]};
}

} // namespace steading::desktop
