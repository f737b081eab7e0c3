#include "panels/profiler/phase_colour.h"

#include "game/profile/profile.h"
#include "panels/theme/appearance.h"
#include "panels/theme/theme.h"

#include <QByteArray>

#include <algorithm>
#include <array>
#include <cstddef>

namespace steading {
namespace {

constexpr std::size_t mainColours = std::tuple_size_v<decltype(theme::PaletteColours::series)>;
using UsualPhases = std::array<std::string_view, mainColours>;

/// Those that most often share a graph of updates, and one of frames, take the colours that differ most.
constexpr std::array<UsualPhases, 2> usualPhases{{
    {"citizens", "movers", "choose job", "routes", "scenery", "lives", "route tables", "reports", "buildings",
     "steward", "scene building", "keyframe"},
    {"shadow pass", "reflection pass", "scene pass", "culling", "uploads", "swap wait", "hud", "phase panel",
     "hitch panel", "culling panel", "camera", "timeline panel"},
}};

} // namespace

QColor phaseColour(std::string_view name)
{
    if (name == profile::unaccountedPhase) {
        return theme::colour(theme::Role::Muted);
    }
    for (const UsualPhases& phases : usualPhases) {
        if (const auto* found = std::ranges::find(phases, name); found != phases.end()) {
            return theme::seriesColour(static_cast<std::size_t>(found - phases.begin()));
        }
    }
    // The rest share the darker and the paler shades. A checksum, unlike qHash, is the same on every machine.
    return theme::seriesColour(mainColours + qChecksum(QByteArrayView(name)) % (2 * mainColours));
}

} // namespace steading
