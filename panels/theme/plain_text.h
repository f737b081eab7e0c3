// Text that is shown exactly as written, so that what players type never becomes markup.
#pragma once

#include <QString>

#include <string_view>

namespace steading {

[[nodiscard]] inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// Qt guesses whether a tooltip is rich text. This one shows exactly as written, line breaks included.
[[nodiscard]] QString plainToolTip(const QString& text);

} // namespace steading
