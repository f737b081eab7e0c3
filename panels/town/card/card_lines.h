// The body of a card: lines of facts, meters and links, painted as one widget so that a live card rebuilds nothing.
#pragma once

#include "panels/town/card/card_text.h"

#include <QWidget>

namespace steading {

class PanelContext;

class CardLines : public QWidget {
public:
    /// A click on a line selects what it links to, or opens its page of the guide.
    explicit CardLines(PanelContext& context);

    void setLines(std::vector<CardLine> lines);
    [[nodiscard]] QSize sizeHint() const override { return {0, maximumHeight()}; }

private:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    /// For a mark, a line with its explanation and its page.
    [[nodiscard]] CardLine lineAt(QPointF position) const;

    std::vector<CardLine> m_lines;
    PanelContext& m_context;
};

} // namespace steading
