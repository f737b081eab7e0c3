#include "panels/town/logistics/limit_box.h"

#include "game/orders/logistics.h"
#include "panels/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>

#include <utility>

namespace steading {

LimitBox::LimitBox(int none, std::function<void()> onChange)
{
    setRange(none, noLimit - 1);
    setSpecialValueText(QStringLiteral("–"));
    setButtonSymbols(NoButtons);
    setAlignment(Qt::AlignCenter);
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
    setFont(theme::numberFont(theme::normalText - 1));
    setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("0000")) + 14);
    // A refused order changes nothing, so no report comes to put the number back.
    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds(600));
    connect(&m_settling, &QTimer::timeout, this, [this] { follow(m_followed); });
    connect(this, &QSpinBox::valueChanged, this, [this, onChange = std::move(onChange)] {
        m_settling.start();
        onChange();
    });
    connect(this, &QSpinBox::editingFinished, this, [this] { m_settling.start(); });
}

void LimitBox::follow(int value)
{
    m_followed = value;
    if (!m_settling.isActive() && !hasFocus()) {
        reset(value);
    }
}

void LimitBox::reset(int value)
{
    m_followed = value;
    if (value != this->value()) {
        const QSignalBlocker quiet(this);
        setValue(value);
    }
}

QValidator::State LimitBox::validate(QString& text, int& position) const
{
    return text.isEmpty() ? QValidator::Acceptable : QSpinBox::validate(text, position);
}

int LimitBox::valueFromText(const QString& text) const
{
    return text.isEmpty() ? minimum() : QSpinBox::valueFromText(text);
}

void LimitBox::focusInEvent(QFocusEvent* event)
{
    QSpinBox::focusInEvent(event);
    // After the click that gave it the focus has placed the cursor, so that typing replaces the number.
    QMetaObject::invokeMethod(this, &QSpinBox::selectAll, Qt::QueuedConnection);
}

void LimitBox::keyPressEvent(QKeyEvent* event)
{
    QSpinBox::keyPressEvent(event);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        clearFocus();
    }
}

/// On a dark plate, only a rim tells that it can be typed in.
void LimitBox::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(theme::colour(theme::Role::Backdrop));
    painter.setPen(theme::colour(hasFocus() ? theme::Role::Accent : theme::Role::Line));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 1.5, -0.5, -1.5), 4, 4);
}

void LimitBox::wheelEvent(QWheelEvent* event)
{
    // The wheel scrolls the list, and must not change whichever number passes under the pointer.
    event->ignore();
}

} // namespace steading
