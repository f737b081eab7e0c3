#include "app/desktop/hud/tools/bar_layout.h"

#include "app/desktop/hud/wrapping.h"

#include <QToolButton>

#include <algorithm>
#include <numeric>

namespace steading::desktop {
namespace {

using Buttons = std::vector<QToolButton*>;

constexpr int barMargin = 5;
constexpr int mostBarRows = 4;

int iconSideFor(Qt::ToolButtonStyle style)
{
    return style == Qt::ToolButtonTextUnderIcon ? 24 : 18;
}

QSize sizeIn(const QToolButton& button, Qt::ToolButtonStyle style)
{
    const QFontMetrics font = button.fontMetrics();
    const int name = font.horizontalAdvance(button.text());
    const int icon = iconSideFor(style);
    if (style == Qt::ToolButtonTextUnderIcon) {
        return {std::max(48, name + 12), icon + font.height() + 14};
    }
    return {icon + (style == Qt::ToolButtonIconOnly ? 12 : name + 15), std::max(icon, font.height()) + 9};
}

void put(QToolButton& button, Qt::ToolButtonStyle style, const QRect& place)
{
    button.setToolButtonStyle(style);
    button.setIconSize({iconSideFor(style), iconSideFor(style)});
    button.setGeometry(place);
}

int totalWidth(const Buttons& buttons, Qt::ToolButtonStyle style)
{
    return std::accumulate(buttons.begin(), buttons.end(), 0,
                           [&](int sum, const QToolButton* button) { return sum + sizeIn(*button, style).width(); });
}

int widthOfStack(const Buttons& switches)
{
    int widest = 0;
    for (const QToolButton* button : switches) {
        widest = std::max(widest, sizeIn(*button, Qt::ToolButtonTextBesideIcon).width());
    }
    return widest;
}

Wrapped wrapButtons(const Buttons& buttons, Qt::ToolButtonStyle style, int room)
{
    std::vector<QSize> sizes;
    for (const QToolButton* button : buttons) {
        sizes.push_back(sizeIn(*button, style));
    }
    return wrapEvenly(sizes, room - 2 * barMargin);
}

QSize arrangeInOneRow(const Buttons& groups, const Buttons& switches)
{
    const int height = sizeIn(*groups.front(), Qt::ToolButtonTextUnderIcon).height();
    QPoint at(barMargin, barMargin);
    for (QToolButton* button : groups) {
        put(*button, Qt::ToolButtonTextUnderIcon, {at, sizeIn(*button, Qt::ToolButtonTextUnderIcon)});
        at.rx() += button->width();
    }
    for (QToolButton* button : switches) {
        put(*button, Qt::ToolButtonTextBesideIcon,
            {at, QSize(widthOfStack(switches), height / static_cast<int>(switches.size()))});
        at.ry() += button->height();
    }
    return {at.x() + widthOfStack(switches) + barMargin, height + 2 * barMargin};
}

QSize arrangeInRows(const Buttons& buttons, Qt::ToolButtonStyle style, int room)
{
    const Wrapped wrapped = wrapButtons(buttons, style, room);
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        put(*buttons[i], style, wrapped.places[i].translated(barMargin, barMargin));
    }
    return wrapped.size + QSize(2, 2) * barMargin;
}

Buttons inTurn(Buttons groups, const Buttons& switches)
{
    groups.insert(groups.end(), switches.begin(), switches.end());
    return groups;
}

} // namespace

QSize arrangeBar(const Buttons& groups, const Buttons& switches, int room)
{
    if (!groups.empty() &&
        totalWidth(groups, Qt::ToolButtonTextUnderIcon) + widthOfStack(switches) + 2 * barMargin <= room) {
        return arrangeInOneRow(groups, switches);
    }
    const bool named = barKeepsNames(groups, switches, room);
    return arrangeInRows(inTurn(groups, switches), named ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly, room);
}

bool barKeepsNames(const Buttons& groups, const Buttons& switches, int room)
{
    return wrapButtons(inTurn(groups, switches), Qt::ToolButtonTextBesideIcon, room).rows <= mostBarRows;
}

} // namespace steading::desktop
