#include "panels/town/stepper.h"

#include "panels/theme/controls.h"

#include <QBoxLayout>
#include <QSpinBox>
#include <QToolButton>

#include <utility>

namespace steading {

Stepper::Stepper(const QString& name, int most, std::function<void(int)> onChange)
    : m_number(new QSpinBox), m_less(makeButton("minus", tr("%1: fewer").arg(name), [this] { m_number->stepDown(); })),
      m_more(makeButton("plus", tr("%1: more").arg(name), [this] { m_number->stepUp(); }))
{
    m_number->setAccessibleName(name);
    m_number->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_number->setAlignment(Qt::AlignCenter);
    m_number->setKeyboardTracking(false);
    m_number->setFocusPolicy(Qt::StrongFocus);
    m_number->setFont(theme::numberFont());
    m_number->setRange(0, most);
    m_number->setFixedWidth(m_number->fontMetrics().horizontalAdvance(QString::number(most)) + 20);
    for (QToolButton* button : {m_less, m_more}) {
        button->setAutoRepeat(true);
        button->setIconSize({14, 14});
    }
    QHBoxLayout* row = makeRow({m_less, m_number, m_more});
    row->setContentsMargins({});
    row->setSpacing(0);
    setLayout(row);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    connect(m_number, &QSpinBox::valueChanged, this, [this, onChange = std::move(onChange)](int value) {
        m_settled.setRemainingTime(std::chrono::milliseconds(150));
        enableButtons();
        onChange(value);
    });
    connect(m_number, &QSpinBox::editingFinished, m_number, &QWidget::clearFocus);
}

void Stepper::setStep(int step)
{
    m_number->setSingleStep(step);
}

int Stepper::value() const
{
    return m_number->value();
}

void Stepper::follow(int value, int most)
{
    if (m_settled.hasExpired() && !m_number->hasFocus()) {
        reset(value, most);
    }
}

void Stepper::reset(int value, int most)
{
    if (value != m_number->value() || std::max(most, value) != m_number->maximum()) {
        const QSignalBlocker quiet(m_number);
        m_number->setMaximum(std::max(most, value));
        m_number->setValue(value);
    }
    enableButtons();
}

void Stepper::enableButtons()
{
    m_less->setEnabled(value() > 0);
    m_more->setEnabled(value() < m_number->maximum());
}

} // namespace steading
