// Moves a file to the desktop's trash.
#pragma once

#include <QString>

namespace steading::desktop {

/// False, with the file where it was, if there is no trash that will take it.
[[nodiscard]] bool moveToTrash(const QString& file);

} // namespace steading::desktop
