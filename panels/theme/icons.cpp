#include "panels/theme/icons.h"

#include "game/base/system/resources.h"
#include "panels/theme/plain_text.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

namespace steading::theme {
namespace {

QByteArray sheetText(std::string_view path)
{
    const std::string_view text = resource(path).value();
    return {text.data(), static_cast<qsizetype>(text.size())};
}

/// Draws one element of a sheet. A tint replaces the element's own colours.
class SheetIcon : public QIconEngine {
public:
    SheetIcon(QSvgRenderer& sheet, std::string_view name, std::optional<Role> tint)
        : m_sheet(&sheet), m_name(toQString(name)), m_tint(tint)
    {
        if (!sheet.elementExists(m_name)) {
            m_name = QStringLiteral("unknown");
        }
    }

    [[nodiscard]] QIconEngine* clone() const override { return new SheetIcon(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::max(1, std::min(size.width(), size.height()));
        const QString key =
            QStringLiteral("icon/%1/%2/%3/%4").arg(qHash(m_sheet)).arg(m_name).arg(side).arg(wash(mode, state).rgba());
        QPixmap result;
        if (!QPixmapCache::find(key, &result)) {
            result = draw(side, wash(mode, state));
            QPixmapCache::insert(key, result);
        }
        return result;
    }

private:
    [[nodiscard]] QColor wash(QIcon::Mode mode, QIcon::State state) const
    {
        if (mode == QIcon::Disabled) {
            return colour(Role::Faint, m_tint ? 255 : 170);
        }
        if (!m_tint) {
            return Qt::transparent;
        }
        return colour(state == QIcon::On ? Role::Accent : *m_tint);
    }

    [[nodiscard]] QPixmap draw(int side, const QColor& wash) const
    {
        QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        m_sheet->render(&painter, m_name, image.rect());
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.fillRect(image.rect(), wash);
        painter.end();
        return QPixmap::fromImage(std::move(image));
    }

    QSvgRenderer* m_sheet;
    QString m_name;
    std::optional<Role> m_tint;
};

QIcon iconFrom(QSvgRenderer& sheet, std::string_view name, std::optional<Role> tint)
{
    static std::map<std::tuple<const QSvgRenderer*, std::string, std::optional<Role>>, QIcon> made;
    QIcon& icon = made[{&sheet, std::string(name), tint}];
    if (icon.isNull()) {
        icon = QIcon(new SheetIcon(sheet, name, tint));
    }
    return icon;
}

} // namespace

QIcon icon(std::string_view name, Role role)
{
    static QSvgRenderer sheet(sheetText("icons/interface.svg"));
    return iconFrom(sheet, name, role);
}

QIcon goodIcon(std::string_view key)
{
    static QSvgRenderer sheet(sheetText("icons/goods.svg"));
    return iconFrom(sheet, key, std::nullopt);
}

QIcon buildingIcon(std::string_view key)
{
    static QSvgRenderer sheet(sheetText("icons/buildings.svg"));
    static QSvgRenderer ornaments(sheetText("icons/ornaments.svg"));
    return iconFrom(ornaments.elementExists(toQString(key)) ? ornaments : sheet, key, std::nullopt);
}

} // namespace steading::theme
