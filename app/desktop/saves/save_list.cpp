#include "app/desktop/saves/save_list.h"

#include "app/desktop/saves/save_reader.h"
#include "panels/theme/icons.h"
#include "panels/theme/theme.h"
#include "panels/words/text.h"

#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>

namespace steading::desktop {
namespace {

class SaveRowPainter : public QStyledItemDelegate {
public:
    SaveRowPainter(SaveReader& reader, QSize pictureSize, QWidget& list)
        : QStyledItemDelegate(&list), m_reader(reader), m_pictureSize(pictureSize), m_list(list)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return m_pictureSize.grownBy({padding, padding, padding, padding});
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        paintGround(*painter, option);
        const QRect inside = option.rect.adjusted(padding, padding, -padding - 2, -padding);
        paintWords(*painter, inside.adjusted(m_pictureSize.width() + padding + 2, 0, 0, 0), index);
        paintPicture(*painter, {inside.topLeft(), m_pictureSize}, index);
        painter->restore();
    }

private:
    using Colour = theme::Role;
    static constexpr int padding = 8;

    void paintGround(QPainter& painter, const QStyleOptionViewItem& option) const
    {
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        if (chosen || option.state.testFlag(QStyle::State_MouseOver)) {
            painter.setPen(chosen && m_list.hasFocus() ? QPen(theme::colour(Colour::Accent)) : Qt::NoPen);
            painter.setBrush(chosen ? theme::colour(Colour::Accent, 44) : theme::colour(Colour::Surface));
            painter.drawRoundedRect(QRectF(option.rect).adjusted(2.5, 2.5, -2.5, -2.5), 6, 6);
        }
    }

    void paintPicture(QPainter& painter, const QRect& area, const QModelIndex& index) const
    {
        QPainterPath frame;
        frame.addRoundedRect(area, 4, 4);
        painter.setClipPath(frame, Qt::IntersectClip);
        if (const QPixmap picture = m_reader.pictureOf(index.data(SaveList::File).toString()); !picture.isNull()) {
            painter.drawPixmap(area, picture);
            return;
        }
        painter.fillRect(area, theme::colour(Colour::Raised));
        const int margin = area.height() / 4;
        theme::icon(index.data(SaveList::Unreadable).toBool() ? "warning" : "town", Colour::Muted)
            .paint(&painter, area.adjusted(0, margin, 0, -margin));
    }

    static void paintWords(QPainter& painter, const QRect& area, const QModelIndex& index)
    {
        constexpr int headingHeight = 24;
        QRect heading(area.topLeft(), QSize(area.width(), theme::withText(headingHeight)));
        if (const QString tag = index.data(SaveList::Tag).toString(); !tag.isEmpty()) {
            painter.setFont(theme::numberFont(theme::smallText));
            painter.setPen(theme::colour(Colour::Accent));
            painter.drawText(heading, Qt::AlignRight | Qt::AlignVCenter, tag);
            heading.setRight(heading.right() - painter.fontMetrics().horizontalAdvance(tag) - padding);
        }
        painter.setFont(theme::titleFont());
        painter.setPen(theme::colour(index.data(SaveList::Unreadable).toBool() ? Colour::Bad : Colour::Text));
        painter.drawText(heading, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, heading.width()));
        painter.setFont(theme::font(theme::normalText - 1));
        painter.setPen(theme::colour(Colour::Muted));
        painter.drawText(area.adjusted(0, theme::withText(headingHeight), 0, 0), Qt::TextWordWrap,
                         index.data(SaveList::Lines).toString());
    }

    SaveReader& m_reader;
    QSize m_pictureSize;
    QWidget& m_list;
};

} // namespace

SaveList::SaveList(SaveReader& reader, QSize pictureSize)
{
    setItemDelegate(new SaveRowPainter(reader, pictureSize, *this));
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&reader, &SaveReader::pictureRead, viewport(), qOverload<>(&QWidget::update));
}

void SaveList::setRow(int row, const SaveRow& contents)
{
    QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
    entry->setText(contents.heading);
    entry->setData(File, contents.file);
    entry->setData(Tag, contents.tag);
    entry->setData(Lines, contents.lines);
    entry->setData(Unreadable, contents.unreadable);
    entry->setData(Qt::AccessibleDescriptionRole, QString(contents.tag + u' ' + contents.lines));
    entry->setToolTip(plainToolTip(contents.file));
}

void SaveList::setHint(const QString& hint)
{
    m_hint = hint;
    viewport()->update();
}

void SaveList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (currentItem() == nullptr) {
        QPainter painter(viewport());
        painter.setPen(theme::colour(theme::Role::Muted));
        painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, m_hint);
    }
}

} // namespace steading::desktop
