// A small field for a store's least or most amount. Left empty, it shows a dash and means that there is none.
#pragma once

#include <QSpinBox>
#include <QTimer>

#include <functional>

namespace steading {

class LimitBox : public QSpinBox {
public:
    /// `none` is the number that stands for no limit, and lies below all others.
    LimitBox(int none, std::function<void()> onChange);

    /// Shows the game's value, once the user has stopped typing and the game has had time to answer.
    void follow(int value);
    /// At once, as when it turns to another store.
    void reset(int value);

private:
    QValidator::State validate(QString& text, int& position) const override;
    [[nodiscard]] int valueFromText(const QString& text) const override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

    int m_followed = 0;
    QTimer m_settling;
};

} // namespace steading
