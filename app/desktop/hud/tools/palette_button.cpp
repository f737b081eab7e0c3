#include "app/desktop/hud/tools/palette_button.h"

#include "game/scene/models/model_library.h"
#include "game/scene/models/portrait.h"
#include "game/scene/scene.h"
#include "panels/theme/appearance.h"
#include "panels/theme/icons.h"
#include "panels/theme/theme.h"
#include "panels/words/text.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPixmapCache>
#include <QToolButton>

#include <algorithm>

namespace steading::desktop {
namespace {

using theme::Role;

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
        if (m_item.beauty > 0 && !locked) {
            paintBeauty(painter, frame.left() - goodSide);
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

    void paintBeauty(QPainter& painter, int left) const
    {
        theme::icon("beauty", Role::Good).paint(&painter, left, 4, goodSide, goodSide);
        painter.setFont(theme::numberFont(theme::smallText));
        painter.setPen(theme::colour(Role::Good));
        painter.drawText(QRect(left, goodSide + 4, goodSide, height()), Qt::AlignHCenter | Qt::TextDontClip,
                         countText(m_item.beauty));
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
        const int height = theme::withText(goodSide);
        int left = (width() - costWidth()) / 2;
        for (const auto& [good, amount] : m_item.cost) {
            theme::goodIcon((*m_catalogue)[good].key).paint(&painter, QRect(left, top, goodSide, height));
            painter.drawText(QRect(left + goodSide + 1, top, widthOf(amount), height), Qt::AlignVCenter,
                             countText(amount));
            left += widthOf(amount);
        }
    }

    PaletteItem m_item;
    int m_pictureSide;
    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    std::shared_ptr<const scene::ModelLibrary> m_models;
};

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

QToolButton* makePaletteButton(const PaletteItem& item, const protocol::Frame& frame, int pictureSide)
{
    return new PaletteButton(item, frame, pictureSide);
}

} // namespace steading::desktop
