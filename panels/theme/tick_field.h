// A text field for a tick. Ticks outgrow a spin box's range.
#pragma once

#include "game/base/time.h"

#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace steading {

class TickField : public QLineEdit {
public:
    explicit TickField(const QString& name)
    {
        setValidator(new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[0-9]{0,15}")), this));
        setToolTip(name);
        setAccessibleName(name);
        setPlaceholderText(name);
    }

    /// What was typed, or else what was suggested.
    [[nodiscard]] Tick tick() const { return text().isEmpty() ? m_suggested : typed(); }
    void setTick(Tick tick) { setText(QString::number(tick.value)); }

    /// Shown faintly while nothing is typed.
    void suggest(Tick tick)
    {
        m_suggested = tick;
        setPlaceholderText(QString::number(tick.value));
    }

private:
    [[nodiscard]] Tick typed() const { return Tick::of(std::min<Ticks>(text().toLongLong(), lastTick.value)); }

    Tick m_suggested{};
};

} // namespace steading
