#include "app/desktop/hud/build_palette.h"

#include "game/scene/models/model_library.h"
#include "game/scene/models/portrait.h"
#include "game/scene/scene.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QPixmapCache>
#include <QToolButton>

#include <algorithm>

namespace steading::desktop {
namespace {

using theme::Role;

constexpr int pictureSide = 68;

/// Null if there is no model of that name.
QPixmap portrait(const scene::ModelLibrary& models, const std::string& key, qreal scale)
{
    const int side = qRound(pictureSide * scale);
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
    PaletteButton(PaletteItem item, const protocol::Frame& frame)
        : m_item(std::move(item)), m_catalogue(frame.catalogue)
    {
        const auto* building = std::get_if<BuildingKind>(&m_item.tool);
        if (building != nullptr && !(*m_catalogue)[*building].dragged()) {
            m_models = frame.scene->models;
        }
        setObjectName(toQString(m_item.key));
        setAccessibleName(m_item.name);
        setToolTip(m_item.toolTip);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    [[nodiscard]] QSize sizeHint() const override
    {
        return {std::max({100, QFontMetrics(nameFont()).horizontalAdvance(m_item.name) + 14,
                          m_item.lockedBy.isEmpty() ? costWidth() + 6 : 0}),
                112};
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return {48, 112}; }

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
        const QRect frame((width() - pictureSide) / 2, 3, pictureSide, pictureSide);
        if (const QPixmap picture = m_models ? portrait(*m_models, m_item.key, devicePixelRatioF()) : QPixmap();
            picture.isNull()) {
            m_item.icon.paint(&painter, frame.adjusted(10, 10, -10, -10));
        } else {
            painter.drawPixmap(frame, picture);
        }
        painter.setOpacity(1);
        painter.setFont(nameFont());
        painter.setPen(theme::colour(locked ? Role::Muted : Role::Text));
        painter.drawText(QRect(0, frame.bottom() + 2, width(), 17), Qt::AlignCenter,
                         painter.fontMetrics().elidedText(m_item.name, Qt::ElideRight, width() - 2));
        if (locked) {
            paintLock(painter, frame);
        } else {
            paintCost(painter, frame.bottom() + 21);
        }
        if (m_item.isNew) {
            paintNewMark(painter);
        }
    }

    void paintLock(QPainter& painter, const QRect& frame) const
    {
        theme::icon("lock", Role::Text).paint(&painter, frame.adjusted(23, 23, -23, -23));
        painter.setFont(theme::font(theme::smallText));
        painter.setPen(theme::colour(Role::Accent));
        painter.drawText(QRect(0, frame.bottom() + 21, width(), goodSide), Qt::AlignCenter,
                         painter.fontMetrics().elidedText(m_item.lockedBy, Qt::ElideRight, width() - 6));
    }

    void paintNewMark(QPainter& painter) const
    {
        const QString word = tr("New");
        painter.setFont(theme::font(theme::smallText - 1, QFont::DemiBold));
        const int length = painter.fontMetrics().horizontalAdvance(word) + 10;
        const QRect mark(width() - length - 5, 5, length, 15);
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
    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    std::shared_ptr<const scene::ModelLibrary> m_models;
};

} // namespace

BuildPalette::BuildPalette(PanelContext& context, Tools& tools)
    : Plate(context), m_tools(tools), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins(6, 6, 6, 6);
    m_grid->setSpacing(0);
}

void BuildPalette::open(const std::vector<PaletteItem>& items)
{
    constexpr int mostInARow = 9;
    const auto count = static_cast<int>(items.size());
    const int rows = std::max((count + mostInARow - 1) / mostInARow, 1);
    const int columns = (count + rows - 1) / rows;
    qDeleteAll(findChildren<QToolButton*>());
    int place = 0;
    for (const PaletteItem& item : items) {
        auto* button = new PaletteButton(item, *context().frame());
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
        m_grid->addWidget(button, place / columns, place % columns);
        ++place;
        button->show();
    }
    show();
    raise();
}

} // namespace steading::desktop
