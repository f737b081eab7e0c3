// Turns the simulation's strings and numbers into text for people, and keeps players' own text from becoming markup.
#pragma once

#include "game/base/time.h"

#include <QString>

#include <cstdint>
#include <string_view>

namespace steading {

[[nodiscard]] inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// Qt guesses whether a tooltip is rich text. This one shows exactly as written, line breaks included.
[[nodiscard]] QString plainToolTip(const QString& text);

/// "12,345", in the user's locale.
[[nodiscard]] QString countText(std::int64_t count);
[[nodiscard]] inline QString countText(Tick tick)
{
    return countText(tick.value);
}
/// "1.5 MiB".
[[nodiscard]] QString bytesText(std::int64_t bytes);
/// "old_age" and "OldAge" both become "Old age".
[[nodiscard]] QString keyText(std::string_view key);
/// The translation of an English name from the rules, or the name itself when there is none.
[[nodiscard]] QString nameText(std::string_view english);

} // namespace steading
