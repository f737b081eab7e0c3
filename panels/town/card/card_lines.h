// The body of a card: lines of facts, meters and links, painted as one widget so that a live card rebuilds nothing.
#pragma once

#include "panels/town/card/card_text.h"

#include <QWidget>

class QScrollBar;

namespace steading {

class PanelContext;

class CardLines : public QWidget {
public:
    /// A click on a line selects what it links to, opens its page of the guide, or unfolds a list. Lines that have no
    /// room are scrolled to.
    explicit CardLines(PanelContext& context);

    void setLines(std::vector<CardLine> lines);
    [[nodiscard]] QSize sizeHint() const override { return {0, maximumHeight()}; }

private:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void showLines();
    void fitScrollBar();
    [[nodiscard]] int lineWidth() const;
    /// For a mark, a line with its explanation and its page.
    [[nodiscard]] CardLine lineAt(QPointF position) const;

    std::vector<CardLine> m_all;
    std::vector<CardLine> m_lines; // Those that are not folded away.
    bool m_unfolded = false;
    PanelContext& m_context;
    QScrollBar* m_scroll;
};

} // namespace steading
