#include "app/desktop/settings/latin_key.h"

#include <QKeyEvent>

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <utility>

namespace steading::desktop {
namespace {

struct KeyRow {
    quint32 firstScanCode = 0; ///< as both X11 and Wayland number them
    std::string_view caps;
};
constexpr std::array<KeyRow, 3> americanRows{{{24, "QWERTYUIOP[]"}, {38, "ASDFGHJKL;'`"}, {51, "\\ZXCVBNM,./"}}};

/// The Greek and the Hebrew have too few letters for the top row, and begin it with these signs.
constexpr std::array<std::pair<Qt::Key, Qt::Key>, 3> signsInPlaceOfLetters{
    {{Qt::Key_Semicolon, Qt::Key_Q}, {Qt::Key_Slash, Qt::Key_Q}, {Qt::Key_Apostrophe, Qt::Key_W}}};

std::optional<Qt::Key> americanKeyAt(quint32 scanCode)
{
    for (const KeyRow& row : americanRows) {
        if (scanCode >= row.firstScanCode && scanCode < row.firstScanCode + row.caps.size()) {
            return static_cast<Qt::Key>(row.caps[scanCode - row.firstScanCode]);
        }
    }
    return std::nullopt;
}

bool isOfAnotherScript(Qt::Key key)
{
    const QChar::Script script = QChar::script(static_cast<char32_t>(key));
    return script != QChar::Script_Latin && script != QChar::Script_Common && script != QChar::Script_Unknown;
}

} // namespace

Qt::Key latinKeyOf(const QKeyEvent& event)
{
    const auto key = static_cast<Qt::Key>(event.key());
    const Qt::Key american = americanKeyAt(event.nativeScanCode()).value_or(key);
    const bool standsIn = std::ranges::count(signsInPlaceOfLetters, std::pair(key, american)) > 0;
    return standsIn || isOfAnotherScript(key) ? american : key;
}

} // namespace steading::desktop
