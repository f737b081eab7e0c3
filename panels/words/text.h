// Turns the simulation's strings and numbers into text for people.
#pragma once

#include "game/base/message.h"
#include "game/base/time.h"
#include "panels/theme/plain_text.h"

#include <QString>

#include <cstdint>
#include <string_view>

namespace steading {

/// "12,345", in the user's locale.
[[nodiscard]] QString countText(std::int64_t count);
[[nodiscard]] inline QString countText(Tick tick)
{
    return countText(tick.value);
}
/// "1.5 MiB".
[[nodiscard]] QString bytesText(std::int64_t bytes);
/// "1.5", in the user's locale.
[[nodiscard]] QString decimalText(double number, int decimals);
/// "old_age" and "OldAge" both become "Old age", translated if .ci/translations lists the key's enum.
[[nodiscard]] QString keyText(std::string_view key);
/// The translation of an English name from the rules, or the name itself when there is none.
[[nodiscard]] QString nameText(std::string_view english);
/// A translated name as it is written inside a sentence: "iron tools", but "Eisenwerkzeug".
[[nodiscard]] QString inSentence(const QString& name);
/// The translation of the name of a phase, a counter or a thread.
[[nodiscard]] QString phaseText(std::string_view name);
/// A message from game/, in the user's language.
[[nodiscard]] QString messageText(const Message& message);

} // namespace steading
