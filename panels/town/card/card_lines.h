// The body of a card: lines of facts, meters and links, painted as one widget so that a live card rebuilds nothing.
#pragma once

#include "panels/town/card/card_text.h"

#include <QWidget>

#include <functional>

namespace steading {

class CardLines : public QWidget {
public:
    explicit CardLines(std::function<void(EntityRef)> onLink);

    void setLines(std::vector<CardLine> lines);
    [[nodiscard]] QSize sizeHint() const override { return {0, maximumHeight()}; }

private:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    [[nodiscard]] CardLine lineAt(QPointF position) const;

    std::vector<CardLine> m_lines;
    std::function<void(EntityRef)> m_onLink;
};

} // namespace steading
