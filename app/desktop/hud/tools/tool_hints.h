// What there is to say about the tool in hand: what it would place and at what cost, or why it cannot; what that would
// give; and how the tool is worked.
#pragma once

#include "game/protocol/frame.h"
#include "game/protocol/placing/order_preview.h"
#include "panels/theme/theme.h"

#include <QString>

namespace steading::desktop {

class Hand;
class KeyBindings;

struct Hint {
    QString text;
    QString detail;
    Tone tone = Tone::Plain;
    QString outcome;
    QString warning;
};

/// There is no answer while the pointer is off the land.
[[nodiscard]] Hint toolHint(const Hand& hand, const protocol::OrderPreview* answer, const protocol::Frame& frame,
                            const KeyBindings& keys);

} // namespace steading::desktop
