#include "app/desktop/hud/build_palette.h"

#include "game/scene/models/model_library.h"
#include "game/scene/models/portrait.h"
#include "game/scene/scene.h"
#include "panels/theme/appearance.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"

#include <QCoreApplication>
#include <QPixmapCache>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

#include <algorithm>
#include <numeric>

namespace steading::desktop {
namespace {

using theme::Role;

constexpr int paletteMargin = 6;
constexpr std::size_t mostLargePictures = 18;

/// Null if there is no model of that name.
QPixmap portrait(const scene::ModelLibrary& models, const std::string& key, int side)
{
    const QString name = QStringLiteral("portrait/%1/%2/%3").arg(qHash(&models)).arg(side).arg(toQString(key));
    QPixmap picture;
    if (const auto model = models.find(key); model && !QPixmapCache::find(name, &picture)) {
        const scene::Image image = scene::portraitOf(models[*model], side);
        const auto* bytes = reinterpret_cast<const uchar*>(image.pixels.data());
        picture = QPixmap::fromImage(QImage(bytes, image.width, image.height, QImage::Format_RGBA8888).copy());
        QPixmapCache::insert(name, picture);
    }
    return picture;
}

/// A picture over a name, and under that its cost or what locks it.
class PaletteButton : public QToolButton {
    Q_DECLARE_TR_FUNCTIONS(PaletteButton)

public:
    PaletteButton(PaletteItem item, const protocol::Frame& frame, int pictureSide)
        : m_item(std::move(item)), m_pictureSide(pictureSide), m_catalogue(frame.catalogue)
    {
        const auto* building = std::get_if<BuildingKind>(&m_item.tool);
        if (building != nullptr && !(*m_catalogue)[*building].dragged()) {
            m_models = frame.scene->models;
        }
        setObjectName(toQString(m_item.key));
        setAccessibleName(m_item.name);
        setToolTip(m_item.toolTip);
        setFocusPolicy(Qt::TabFocus);
    }

    [[nodiscard]] QSize sizeHint() const override
    {
        return {std::max({m_pictureSide + 32, QFontMetrics(nameFont()).horizontalAdvance(m_item.name) + 14,
                          m_item.lockedBy.isEmpty() ? costWidth() + 6 : 0}),
                m_pictureSide + 6 + theme::withText(38)};
    }

private:
    static constexpr int goodSide = 14;

    static QFont nameFont() { return theme::font(theme::normalText - 1, QFont::Medium); }

    static int widthOf(int amount)
    {
        return goodSide + 5 + QFontMetrics(theme::numberFont(theme::smallText)).horizontalAdvance(countText(amount));
    }

    [[nodiscard]] int costWidth() const
    {
        int width = 0;
        for (const protocol::Amount& cost : m_item.cost) {
            width += widthOf(cost.amount);
        }
        return width;
    }

    void paintEvent(QPaintEvent* event) override
    {
        QToolButton::paintEvent(event);
        QPainter painter(this);
        const bool locked = !m_item.lockedBy.isEmpty();
        painter.setOpacity(locked ? 0.35 : 1);
        const QRect frame((width() - m_pictureSide) / 2, 3, m_pictureSide, m_pictureSide);
        const int side = qRound(m_pictureSide * devicePixelRatioF());
        if (const QPixmap picture = m_models ? portrait(*m_models, m_item.key, side) : QPixmap(); picture.isNull()) {
            m_item.icon.paint(&painter, frame.adjusted(10, 10, -10, -10));
        } else {
            painter.drawPixmap(frame, picture);
        }
        painter.setOpacity(1);
        painter.setFont(nameFont());
        painter.setPen(theme::colour(locked ? Role::Muted : Role::Text));
        painter.drawText(QRect(0, frame.bottom() + 2, width(), theme::withText(17)), Qt::AlignCenter,
                         painter.fontMetrics().elidedText(m_item.name, Qt::ElideRight, width() - 2));
        if (locked) {
            paintLock(painter, frame);
        } else {
            paintCost(painter, frame.bottom() + theme::withText(21));
        }
        if (m_item.isNew) {
            paintNewMark(painter);
        }
    }

    void paintLock(QPainter& painter, const QRect& frame) const
    {
        theme::icon("lock", Role::Text).paint(&painter, QRect(frame.center() - QPoint(10, 10), QSize(22, 22)));
        painter.setFont(theme::font(theme::smallText));
        painter.setPen(theme::colour(Role::Accent));
        painter.drawText(QRect(0, frame.bottom() + theme::withText(21), width(), theme::withText(goodSide)),
                         Qt::AlignCenter,
                         painter.fontMetrics().elidedText(m_item.lockedBy, Qt::ElideRight, width() - 6));
    }

    void paintNewMark(QPainter& painter) const
    {
        const QString word = tr("New");
        painter.setFont(theme::font(theme::smallText - 1, QFont::DemiBold));
        const int length = painter.fontMetrics().horizontalAdvance(word) + 10;
        const QRect mark(width() - length - 5, 5, length, theme::withText(15));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::colour(Role::Accent));
        painter.drawRoundedRect(mark, 7, 7);
        painter.setPen(theme::colour(Role::Backdrop));
        painter.drawText(mark, Qt::AlignCenter, word);
    }

    void paintCost(QPainter& painter, int top) const
    {
        painter.setFont(theme::numberFont(theme::smallText));
        painter.setPen(theme::colour(Role::Muted));
        int left = (width() - costWidth()) / 2;
        for (const auto& [good, amount] : m_item.cost) {
            theme::goodIcon((*m_catalogue)[good].key).paint(&painter, left, top, goodSide, goodSide);
            painter.drawText(QRect(left + goodSide + 1, top, widthOf(amount), goodSide), Qt::AlignVCenter,
                             countText(amount));
            left += widthOf(amount);
        }
    }

    PaletteItem m_item;
    int m_pictureSide;
    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    std::shared_ptr<const scene::ModelLibrary> m_models;
};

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

QString toolTipOf(const QString& name, const QString& about, const QStringList& facts)
{
    QString html = QStringLiteral("<b>%1</b><br>%2").arg(name.toHtmlEscaped(), about.toHtmlEscaped());
    for (const QString& fact : facts) {
        html += QStringLiteral("<br><font color='%1'>%2</font>")
                    .arg(theme::colour(Role::Muted).name(), fact.toHtmlEscaped());
    }
    return html;
}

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
        auto* button = new PaletteButton(item, *context().frame(), items.size() > mostLargePictures ? 48 : 68);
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
