#include "panels/theme/theme.h"

#include "game/base/resources.h"
#include "panels/theme/icons.h"
#include "panels/theme/plain_text.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleFactory>
#include <QStyleOption>

#include <array>

namespace steading::theme {
namespace {

struct Swatch {
    const char* name; // As the style sheet spells it, after an @.
    QRgb rgb;
};

// In the order of Role.
constexpr std::array<Swatch, 13> swatches{{
    {"backdrop", 0x171310},
    {"surface", 0x221c17},
    {"raised", 0x2f271f},
    {"hover", 0x3e3328},
    {"line", 0x43372b},
    {"text", 0xf0e6d4},
    {"muted", 0xb0a18b},
    {"faint", 0x7d7061},
    {"accent", 0xe6b155},
    {"good", 0x9cc273},
    {"warning", 0xeb9a48},
    {"bad", 0xe8705b},
    {"link", 0x86bcd4},
}};
static_assert(swatches.size() == static_cast<std::size_t>(Role::Link) + 1);

constexpr std::array<QRgb, 12> series{0xe6b155, 0x5b9bb8, 0x9cc273, 0xc9604c, 0xb79ad1, 0x4f9e8a,
                                      0xeba58b, 0x7482c4, 0xd6d08a, 0xb5678f, 0x9fd3d6, 0x9a7b52};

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
    for (const Swatch& swatch : swatches) {
        sheet.replace(u'@' + QLatin1String(swatch.name), QColor(swatch.rgb).name());
    }
    return sheet;
}

QFont face(const QStringList& families, QFont::StyleHint fallback, int pixels, QFont::Weight weight)
{
    QFont result(families);
    result.setStyleHint(fallback);
    result.setPixelSize(pixels);
    result.setWeight(weight);
    return result;
}

} // namespace

QColor colour(Role role)
{
    return {swatches.at(static_cast<std::size_t>(role)).rgb};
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
    const std::size_t lap = index / series.size();
    return QColor(series.at(index % series.size())).darker(percentDarker.at(lap % percentDarker.size()));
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
    QApplication::setPalette(palette());
    QApplication::setFont(font());
    application.setStyleSheet(styleSheet());
}

} // namespace steading::theme
