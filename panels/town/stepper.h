// A number between a minus and a plus, which follows the game's value and asks for another when it is changed.
#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QWidget>

#include <functional>

class QSpinBox;
class QToolButton;

namespace steading {

/// The greatest amount of a good that can be typed in.
constexpr int mostGoods = 50'000;

class Stepper : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Stepper)

public:
    /// `most` is the largest number that it will ever hold, and sets its width.
    Stepper(const QString& name, int most, std::function<void(int)> onChange);

    void setStep(int step);
    /// Ignored while the user is typing, and for a moment after a click, until the game has caught up.
    void follow(int value, int most);
    /// At once, as when it turns to another subject.
    void reset(int value, int most);
    [[nodiscard]] int value() const;

private:
    void enableButtons();

    QSpinBox* m_number;
    QToolButton* m_less;
    QToolButton* m_more;
    QDeadlineTimer m_settled;
};

} // namespace steading
