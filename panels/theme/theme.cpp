#include "panels/theme/theme.h"

#include "game/base/system/resources.h"
#include "panels/theme/icons.h"
#include "panels/theme/plain_text.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleFactory>
#include <QStyleOption>
#include <QToolTip>

#include <algorithm>
#include <array>
#include <cmath>

namespace steading::theme {
namespace {

// As the style sheet spells them, after an @, in the order of Role.
constexpr std::array roleNames{"backdrop", "surface", "raised", "hover",   "line", "text", "muted",
                               "faint",    "accent",  "good",   "warning", "bad",  "link"};
static_assert(roleNames.size() == static_cast<std::size_t>(Role::Link) + 1);

// Of the roles before Good, which every palette shares.
constexpr std::array<QRgb, static_cast<std::size_t>(Role::Good)> sharedColours{
    0x171310, 0x221c17, 0x2f271f, 0x3e3328, 0x43372b, 0xf0e6d4, 0xb0a18b, 0x7d7061, 0xe6b155};

/// Fusion, with the theme's icons in place of the stock ones.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle(QStyleFactory::create(QStringLiteral("Fusion"))) {}

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (which) {
        case SP_TitleBarCloseButton:
        case SP_DockWidgetCloseButton:
        case SP_LineEditClearButton:
            return icon("close");
        case SP_TitleBarNormalButton:
            return icon("float");
        case SP_MessageBoxQuestion:
        case SP_MessageBoxInformation:
            return icon("info", Role::Accent);
        case SP_MessageBoxWarning:
        case SP_MessageBoxCritical:
            return icon("warning", Role::Warning);
        default:
            return QProxyStyle::standardIcon(which, option, widget);
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        if (element != PE_PanelButtonCommand && element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        // Combo boxes, check boxes and radio buttons, as flat as the buttons of the style sheet.
        const bool box = element != PE_PanelButtonCommand;
        const double radius = element == PE_IndicatorRadioButton ? option->rect.height() / 2.0 : box ? 3 : 5;
        const bool ticked = box && option->state.testFlag(State_On);
        const Role face = option->state.testFlag(State_MouseOver) ? Role::Hover : Role::Raised;
        const Role edge = box ? Role::Faint : Role::Line;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(colour(option->state.testFlag(State_HasFocus) ? Role::Accent : edge));
        painter->setBrush(colour(ticked ? Role::Accent : face));
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        if (ticked) {
            icon("check", Role::Backdrop).paint(painter, option->rect);
        } else if (box && option->state.testFlag(State_NoChange)) {
            icon("minus", Role::Accent).paint(painter, option->rect);
        }
        painter->restore();
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* extra) const override
    {
        switch (hint) {
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_ComboBox_Popup:
        case SH_DockWidget_ButtonsHaveFrame: // for which Qt 6.8 shrinks their icons
        case SH_UnderlineShortcut:
            return 0;
        case SH_ToolTip_WakeUpDelay:
            return 250;
        default:
            return QProxyStyle::styleHint(hint, option, widget, extra);
        }
    }
};

QPalette palette()
{
    QPalette result(colour(Role::Raised), colour(Role::Surface));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        result.setColor(role, colour(Role::Text));
        result.setColor(QPalette::Disabled, role, colour(Role::Faint));
    }
    result.setColor(QPalette::Base, colour(Role::Backdrop));
    result.setColor(QPalette::AlternateBase, colour(Role::Backdrop).lighter(120));
    result.setColor(QPalette::ToolTipBase, colour(Role::Raised));
    result.setColor(QPalette::PlaceholderText, colour(Role::Faint));
    result.setColor(QPalette::Highlight, colour(Role::Accent).darker(240));
    result.setColor(QPalette::Link, colour(Role::Link));
    return result;
}

QString styleSheet()
{
    QString sheet = toQString(resource("theme/widgets.qss").value());
    for (std::size_t role = 0; role < roleNames.size(); ++role) {
        sheet.replace(u'@' + QLatin1String(roleNames.at(role)), colour(static_cast<Role>(role)).name());
    }
    sheet.replace(QLatin1String("@small"), QStringLiteral("%1px").arg(withText(smallText)));
    sheet.replace(QLatin1String("@caption"), QStringLiteral("%1px").arg(withText(normalText - 1)));
    return sheet;
}

QFont face(const QStringList& families, QFont::StyleHint fallback, int pixels, QFont::Weight weight)
{
    QFont result(families);
    result.setStyleHint(fallback);
    result.setPixelSize(withText(pixels));
    result.setWeight(weight);
    return result;
}

} // namespace

QColor colour(Role role)
{
    const auto index = static_cast<std::size_t>(role);
    if (index < sharedColours.size()) {
        return {sharedColours.at(index)};
    }
    const PaletteColours& own = paletteColours();
    return {std::array{own.good, own.warning, own.bad, own.link}.at(index - sharedColours.size())};
}

QColor colour(Role role, int alpha)
{
    QColor result = colour(role);
    result.setAlpha(alpha);
    return result;
}

Role roleOf(Tone tone)
{
    constexpr std::array roles{Role::Text, Role::Good, Role::Warning, Role::Bad};
    return roles.at(static_cast<std::size_t>(tone));
}

QColor seriesColour(std::size_t index)
{
    constexpr std::array percentDarker{100, 140, 82};
    const auto& series = paletteColours().series;
    const std::size_t lap = index / series.size();
    return QColor(series.at(index % series.size())).darker(percentDarker.at(lap % percentDarker.size()));
}

QColor rampColour(float share)
{
    const auto& stops = paletteColours().ramp;
    const float place = std::clamp(share, 0.0F, 1.0F) * static_cast<float>(stops.size() - 1);
    const std::size_t before = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const float beyond = place - static_cast<float>(before);
    const QColor from(stops.at(before));
    const QColor to(stops.at(before + 1));
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), beyond), std::lerp(from.greenF(), to.greenF(), beyond),
                            std::lerp(from.blueF(), to.blueF(), beyond));
}

QFont font(int pixels, QFont::Weight weight)
{
    return face({QStringLiteral("Inter")}, QFont::SansSerif, pixels, weight);
}

QFont numberFont(int pixels, QFont::Weight weight)
{
    // Inter's tabular figures are an OpenType feature, which Qt 6.4 cannot switch on. These faces have them by default.
    return face({QStringLiteral("Roboto"), QStringLiteral("DejaVu Sans")}, QFont::SansSerif, pixels, weight);
}

QFont titleFont(int pixels)
{
    return face({QStringLiteral("Vollkorn")}, QFont::Serif, pixels, QFont::DemiBold);
}

QFont codeFont(int pixels)
{
    return face({QStringLiteral("DejaVu Sans Mono")}, QFont::Monospace, pixels - 1, QFont::Normal);
}

void apply(QApplication& application)
{
    QApplication::setStyle(new Style);
    restyle(application);
}

void restyle(QApplication& application)
{
    QApplication::setPalette(palette());
    QApplication::setFont(font());
    QToolTip::setFont(font());
    application.setStyleSheet(styleSheet());
}

} // namespace steading::theme
