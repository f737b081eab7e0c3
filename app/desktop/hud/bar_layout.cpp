#include "app/desktop/hud/bar_layout.h"

#include <QToolButton>

#include <algorithm>
#include <numeric>

namespace steading::desktop {
namespace {

using Buttons = std::vector<QToolButton*>;

constexpr int barMargin = 5;
constexpr int mostBarRows = 3;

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

std::vector<Buttons> wrapped(const Buttons& buttons, Qt::ToolButtonStyle style, int width)
{
    std::vector<Buttons> rows;
    int filled = width;
    for (QToolButton* button : buttons) {
        const int wanted = sizeIn(*button, style).width();
        if (filled + wanted > width) {
            rows.emplace_back();
            filled = 0;
        }
        rows.back().push_back(button);
        filled += wanted;
    }
    return rows;
}

/// The narrowest width that needs no more rows, which makes them about as long as each other.
int evenWidth(const Buttons& buttons, Qt::ToolButtonStyle style, int rows)
{
    int width = totalWidth(buttons, style) / rows;
    while (std::ssize(wrapped(buttons, style, width)) > rows) {
        width += 4;
    }
    return width;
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
    const int width = evenWidth(buttons, style, static_cast<int>(wrapped(buttons, style, room).size()));
    QPoint at(barMargin, barMargin);
    for (const Buttons& row : wrapped(buttons, style, width)) {
        const int spare = std::max(width - totalWidth(row, style), 0) / static_cast<int>(row.size());
        for (QToolButton* button : row) {
            put(*button, style, {at, sizeIn(*button, style) + QSize(spare, 0)});
            at.rx() += button->width();
        }
        at = {barMargin, at.y() + row.front()->height()};
    }
    return {width + 2 * barMargin, at.y() + barMargin};
}

Buttons inTurn(Buttons groups, const Buttons& switches)
{
    groups.insert(groups.end(), switches.begin(), switches.end());
    return groups;
}

} // namespace

QSize arrangeBar(const Buttons& groups, const Buttons& switches, int room)
{
    room = std::max(room - 2 * barMargin, 1);
    if (!groups.empty() && totalWidth(groups, Qt::ToolButtonTextUnderIcon) + widthOfStack(switches) <= room) {
        return arrangeInOneRow(groups, switches);
    }
    const Buttons all = inTurn(groups, switches);
    const bool named = wrapped(all, Qt::ToolButtonTextBesideIcon, room).size() <= mostBarRows;
    return arrangeInRows(all, named ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly, room);
}

int widthOfTwoRows(const Buttons& groups, const Buttons& switches)
{
    return evenWidth(inTurn(groups, switches), Qt::ToolButtonTextBesideIcon, 2) + 2 * barMargin;
}

} // namespace steading::desktop
