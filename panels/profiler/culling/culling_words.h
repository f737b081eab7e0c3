// Passes, the tests of culling and the switches of the view, as text for people.
#pragma once

#include "game/scene/draw_settings.h"
#include "game/scene/inspection/culling_trace.h"

#include <QColor>
#include <QStringList>

#include <utility>
#include <vector>

namespace steading {

[[nodiscard]] QString passText(scene::Pass pass);
[[nodiscard]] QStringList passTexts();
[[nodiscard]] QColor passColour(scene::Pass pass);
/// Tells the views of one pass apart, such as the shadow's cascades: "spruce (view 2)".
[[nodiscard]] QString inViewText(const QString& text, std::size_t view);

/// Those that can be switched off, other than passes.
[[nodiscard]] std::vector<std::pair<QString, bool scene::DrawnParts::*>> namedParts();
/// Each way in which the switches make the picture or its cost differ from the player's.
[[nodiscard]] QStringList alterationTexts(const scene::DrawSettings& switches);

/// A few words for what failed a test.
[[nodiscard]] QString failureText(const scene::CullCheck& check);
/// A sentence with its numbers. Empty for a test that has none and was passed.
[[nodiscard]] QString checkText(const scene::CullCheck& check);

} // namespace steading
