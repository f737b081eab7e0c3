#include "app/desktop/settings/stored_appearance.h"

#include "app/desktop/settings/stored_settings.h"
#include "game/base/enum_keys.h"
#include "panels/theme/plain_text.h"
#include "panels/theme/theme.h"

#include <QApplication>

#include <algorithm>

namespace steading::desktop {
namespace {

constexpr const char* paletteKey = "window/palette";
constexpr StoredSetting<int> textPercent{"window/textSize", 100};
constexpr StoredSetting<bool> reducedMotion{"window/reducedMotion", false};

} // namespace

theme::Appearance storedAppearance()
{
    using theme::Appearance;
    const std::string palette = storedSettings().value(paletteKey).toString().toStdString();
    return {enumFromKey<theme::Palette>(palette).value_or(theme::Palette::Usual),
            std::clamp(textPercent.get(), Appearance::leastTextPercent, Appearance::mostTextPercent),
            reducedMotion.get()};
}

void storeAppearance(const theme::Appearance& appearance)
{
    storedSettings().setValue(paletteKey, toQString(enumKey(appearance.palette)));
    textPercent.set(appearance.textPercent);
    reducedMotion.set(appearance.reducedMotion);
}

void applyStoredAppearance()
{
    if (const theme::Appearance stored = storedAppearance(); stored != theme::appearance()) {
        theme::setAppearance(stored);
        theme::restyle(*qApp);
    }
}

} // namespace steading::desktop
