#include "panels/town/card/card_lines.h"

#include "panels/dock/panel_context.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>
#include <utility>

namespace steading {
namespace {

using theme::Role;

constexpr int lineHeight = 20;
constexpr int labelWidth = 96;
constexpr int figureWidth = 48;
constexpr int linePictureSide = 16;

void paintMark(QPainter& painter, const CardMark& mark, QRect box)
{
    constexpr int side = 13;
    const bool met = mark.tone == Tone::Good;
    const Role role = mark.tone == Tone::Plain ? Role::Muted : theme::roleOf(mark.tone);
    theme::icon(met ? "check" : "close", role).paint(&painter, box.left(), box.center().y() - side / 2 + 1, side, side);
    box.setLeft(box.left() + side + 4);
    painter.setFont(theme::font(theme::normalText - 1));
    painter.setPen(theme::colour(met ? Role::Text : role));
    painter.drawText(box, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(mark.name, Qt::ElideRight, box.width() - 3));
}

void paintLine(QPainter& painter, const CardLine& line, QRect box)
{
    QRect half(box.topLeft(), QSize(line.marks.size() > 1 ? box.width() / 2 : box.width(), box.height()));
    for (const CardMark& mark : line.marks) {
        paintMark(painter, mark, half);
        half.translate(half.width(), 0);
    }
    QRect label = box;
    if (!line.good.empty()) {
        theme::goodIcon(line.good).paint(&painter, box.left(), box.top() + 2, linePictureSide, linePictureSide);
        label.setLeft(box.left() + linePictureSide + 5);
    }
    label.setRight(line.percent ? box.left() + theme::withText(labelWidth) - 3
                                : box.right() - QFontMetrics(theme::numberFont()).horizontalAdvance(line.value) - 3);
    const QFont figures = theme::numberFont(line.heading ? theme::smallText : theme::normalText);
    if (!line.earlier.isEmpty()) {
        const QRect column = box.adjusted(0, 0, -QFontMetrics(theme::numberFont()).horizontalAdvance(u'0') * 15 / 2, 0);
        painter.setFont(figures);
        painter.setPen(theme::colour(Role::Text));
        painter.drawText(column, Qt::AlignVCenter | Qt::AlignRight, line.earlier);
        label.setRight(column.right() - painter.fontMetrics().horizontalAdvance(line.earlier) - 3);
    }
    painter.setFont(theme::font(theme::normalText - 1, line.heading ? QFont::DemiBold : QFont::Normal));
    painter.setPen(theme::colour(line.heading ? Role::Accent : Role::Muted));
    painter.drawText(label, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(line.label, Qt::ElideRight, label.width()));

    const bool alarming = line.tone == Tone::Warning || line.tone == Tone::Bad;
    const Role plain = alarming ? theme::roleOf(line.tone) : Role::Text;
    QFont font = figures;
    const bool clickable = line.link || line.fold == CardFold::Handle;
    font.setUnderline(clickable);
    painter.setFont(font);
    painter.setPen(theme::colour(clickable ? Role::Link : plain));
    painter.drawText(box, Qt::AlignVCenter | Qt::AlignRight, line.value);

    if (line.percent) {
        QRectF bar(box.left() + theme::withText(labelWidth), box.center().y() - 2,
                   box.width() - theme::withText(labelWidth) - theme::withText(figureWidth), 6);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::colour(Role::Line));
        painter.drawRoundedRect(bar, 3, 3);
        bar.setWidth(bar.width() * std::clamp(*line.percent, 0, 100) / 100);
        painter.setBrush(theme::colour(line.tone == Tone::Plain ? Role::Accent : theme::roleOf(line.tone)));
        painter.drawRoundedRect(bar, 3, 3);
    }
}

} // namespace

CardLines::CardLines(PanelContext& context) : m_context(context), m_scroll(new QScrollBar(Qt::Vertical, this))
{
    setMouseTracking(true);
    setMaximumHeight(0);
    m_scroll->hide();
    m_scroll->setCursor(Qt::ArrowCursor);
    connect(m_scroll, &QScrollBar::valueChanged, this, [this] { update(); });
    connect(&context.selection(), &Selection::changed, this, [this] {
        m_unfolded = false;
        m_scroll->setValue(0);
        showLines();
    });
}

void CardLines::setLines(std::vector<CardLine> lines)
{
    if (lines != m_all) {
        m_all = std::move(lines);
        showLines();
    }
}

void CardLines::showLines()
{
    m_lines = m_all;
    std::erase_if(m_lines, [this](const CardLine& line) {
        return line.fold == (m_unfolded ? CardFold::Handle : CardFold::Rest);
    });
    QStringList spoken;
    for (const CardLine& line : m_lines) {
        for (const CardMark& mark : line.marks) {
            spoken << (mark.tone == Tone::Good ? QStringLiteral("✓ ") : QStringLiteral("✗ ")) + mark.name;
        }
        if (line.marks.empty()) {
            spoken << line.label + u' ' + (line.earlier + u' ' + line.value).trimmed();
        }
    }
    setAccessibleName(spoken.join(u'\n'));
    // In a short view the lines give way, so that the controls under them can still be reached.
    setMaximumHeight(static_cast<int>(m_lines.size()) * theme::withText(lineHeight));
    fitScrollBar();
    updateGeometry();
    update();
}

void CardLines::resizeEvent(QResizeEvent* /*event*/)
{
    fitScrollBar();
}

void CardLines::fitScrollBar()
{
    const int fitting = height() / theme::withText(lineHeight);
    const int width = m_scroll->sizeHint().width();
    m_scroll->setRange(0, std::max(static_cast<int>(m_lines.size()) - fitting, 0));
    m_scroll->setPageStep(fitting);
    m_scroll->setGeometry(this->width() - width, 0, width, height());
    m_scroll->setVisible(m_scroll->maximum() > 0);
}

int CardLines::lineWidth() const
{
    return width() - (m_scroll->isHidden() ? 0 : m_scroll->width() + 2);
}

void CardLines::wheelEvent(QWheelEvent* event)
{
    QCoreApplication::sendEvent(m_scroll, event);
    event->accept();
}

void CardLines::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect box(0, -m_scroll->value() * theme::withText(lineHeight), lineWidth(), theme::withText(lineHeight));
    for (const CardLine& line : m_lines) {
        if (box.top() >= 0 && box.bottom() < height()) {
            paintLine(painter, line, box);
        }
        box.translate(0, theme::withText(lineHeight));
    }
}

CardLine CardLines::lineAt(QPointF position) const
{
    const auto index =
        static_cast<std::size_t>(std::max(0.0, position.y()) / theme::withText(lineHeight) + m_scroll->value());
    const CardLine line = index < m_lines.size() ? m_lines[index] : CardLine{};
    const std::size_t half = line.marks.size() > 1 && position.x() >= lineWidth() / 2.0 ? 1 : 0;
    return half < line.marks.size()
               ? CardLine{.explanation = line.marks[half].explanation, .page = line.marks[half].page}
               : line;
}

void CardLines::mouseMoveEvent(QMouseEvent* event)
{
    const CardLine line = lineAt(event->position());
    setCursor(line.link || !line.page.isEmpty() || line.fold == CardFold::Handle ? Qt::PointingHandCursor
                                                                                 : Qt::ArrowCursor);
    setToolTip(plainToolTip(line.explanation));
}

void CardLines::mousePressEvent(QMouseEvent* event)
{
    const CardLine line = lineAt(event->position());
    if (line.fold == CardFold::Handle) {
        m_unfolded = true;
        showLines();
    } else if (line.link) {
        m_context.selection().select(line.link);
    } else if (!line.page.isEmpty()) {
        emit m_context.lookUp(line.page);
    }
}

} // namespace steading
