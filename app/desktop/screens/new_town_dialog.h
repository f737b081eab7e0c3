// The two ways to found a town. Each dialog opens over its parent, calls `onStart` unless it is cancelled, and deletes
// itself when it closes.
#pragma once

#include "game/protocol/files.h"

#include <array>
#include <functional>

class QWidget;

namespace steading::desktop {

struct ReadyTown {
    const char* word; ///< As StartOptions has it.
    int people;
};
inline constexpr std::array<ReadyTown, 5> readyTowns{
    {{"small", 30}, {"medium", 120}, {"large", 1024}, {"huge", 10'240}, {"vast", 102'400}}};

using OnStart = std::function<void(const protocol::StartOptions&)>;

/// Asks for everything that a start can have. `rulesFolder` is the mod to found it with, or empty.
void askForNewTown(QWidget& parent, const std::string& rulesFolder, OnStart onStart);

void askForScenario(QWidget& parent, const std::string& rulesFolder, OnStart onStart);

} // namespace steading::desktop
