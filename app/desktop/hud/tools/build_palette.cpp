#include "app/desktop/hud/tools/build_palette.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

#include <algorithm>
#include <numeric>

namespace steading::desktop {
namespace {

constexpr int paletteMargin = 6;
constexpr std::size_t mostLargePictures = 18;

std::vector<int> columnWidths(const QList<QToolButton*>& buttons, int rows)
{
    std::vector<int> widths(static_cast<std::size_t>((buttons.size() + rows - 1) / rows));
    std::size_t place = 0;
    for (const QToolButton* button : buttons) {
        int& width = widths[place++ % widths.size()];
        width = std::max(width, button->sizeHint().width());
    }
    return widths;
}

/// In the fewest rows that fit. Gives the size of the whole.
QSize putInColumns(const QList<QToolButton*>& buttons, int room)
{
    constexpr int widestPalette = 1080;
    const auto total = [](const std::vector<int>& widths) { return std::reduce(widths.begin(), widths.end()); };
    int rows = 1;
    while (rows < buttons.size() && total(columnWidths(buttons, rows)) > std::min(room, widestPalette)) {
        ++rows;
    }
    const std::vector<int> widths = columnWidths(buttons, rows);
    QPoint at;
    std::size_t place = 0;
    for (QToolButton* button : buttons) {
        button->setGeometry({at, QSize(widths[place % widths.size()], button->sizeHint().height())});
        at = ++place % widths.size() == 0 ? QPoint(0, at.y() + button->height()) : at + QPoint(button->width(), 0);
    }
    return {total(widths), buttons.back()->geometry().bottom() + 1};
}

} // namespace

BuildPalette::BuildPalette(PanelContext& context, Tools& tools)
    : Plate(context), m_tools(tools), m_scroll(new QScrollArea(this))
{
    m_scroll->setObjectName(QStringLiteral("paletteScroll"));
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setWidget(new QWidget);
    m_scroll->widget()->setAutoFillBackground(false);
    m_scroll->viewport()->setAutoFillBackground(false);
    m_scroll->move(paletteMargin, paletteMargin);
}

void BuildPalette::open(const std::vector<PaletteItem>& items)
{
    qDeleteAll(findChildren<QToolButton*>());
    for (const PaletteItem& item : items) {
        QToolButton* button = makePaletteButton(item, *context().frame(), items.size() > mostLargePictures ? 48 : 68);
        const auto lookUp = [this, page = item.page] { emit context().lookUp(page); };
        if (item.lockedBy.isEmpty()) {
            connect(button, &QToolButton::clicked, this, [this, tool = item.tool] { m_tools.choose(tool); });
        } else {
            connect(button, &QToolButton::clicked, this, lookUp);
        }
        if (!item.page.isEmpty()) {
            button->setContextMenuPolicy(Qt::CustomContextMenu);
            connect(button, &QWidget::customContextMenuRequested, this, lookUp);
        }
        button->setParent(m_scroll->widget());
        button->show();
    }
    layOut();
    m_scroll->verticalScrollBar()->setValue(0);
    show();
    raise();
}

void BuildPalette::setRoom(QSize room)
{
    if (std::exchange(m_room, room) != room) {
        layOut();
    }
}

void BuildPalette::paintEvent(QPaintEvent* event)
{
    // Twice, or the text of the plates that it lies over would show through.
    Plate::paintEvent(event);
    Plate::paintEvent(event);
}

void BuildPalette::layOut()
{
    const QList<QToolButton*> buttons = findChildren<QToolButton*>();
    if (buttons.isEmpty()) {
        return;
    }
    const QSize frame = QSize(2, 2) * m_scroll->frameWidth();
    const QSize margins = QSize(2, 2) * paletteMargin;
    const QSize room = m_room - margins - frame;
    const int scrollBar = m_scroll->verticalScrollBar()->sizeHint().width();
    const QSize page = putInColumns(buttons, room.width() - scrollBar);
    // It leaves the top of the view clear. The half row shows that there is more.
    const int row = buttons.front()->height();
    const int height = std::min(page.height() <= 4 * row ? page.height() : 7 * row / 2, room.height());
    m_scroll->widget()->resize(page);
    m_scroll->resize(QSize(page.width() + (height < page.height() ? scrollBar : 0), height) + frame);
    m_size = m_scroll->size() + margins;
    updateGeometry();
}

} // namespace steading::desktop
