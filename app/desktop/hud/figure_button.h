// One figure of the HUD's top row: a picture, a number, the way that it is going, and how long it would last.
#pragma once

#include "game/base/time.h"
#include "panels/theme/theme.h"

#include <QToolButton>

#include <optional>

namespace steading::desktop {

class FigureButton : public QToolButton {
public:
    explicit FigureButton(QWidget* parent);

    void showAmount(std::int64_t amount, std::int64_t change, theme::Role role, std::optional<Ticks> lasts = {});
    /// It only ever widens, so that its neighbours do not shuffle.
    [[nodiscard]] QSize sizeHint() const override { return m_size; }

private:
    void paintEvent(QPaintEvent* event) override;
    [[nodiscard]] QString toolTipFor(std::int64_t change) const;
    [[nodiscard]] int endOfNumber() const;

    QString m_number;
    QString m_timeLeft;
    int m_trend = 0;
    theme::Role m_role = theme::Role::Text;
    QSize m_size{0, 0};
};

} // namespace steading::desktop
