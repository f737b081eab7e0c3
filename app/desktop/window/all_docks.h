// Makes every dock of the program. all_docks.cmake writes the definition.
#pragma once

#include "panels/dock/dock.h"

#include <vector>

namespace steading {

[[nodiscard]] std::vector<Dock> allDocks(const DockServices& services);

} // namespace steading
