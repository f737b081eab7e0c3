// A tree of calls as rows of bars, each as wide as its cost. A click chooses a function, and a double click zooms.
#pragma once

#include "game/profile/stacks/call_tree.h"

#include <QAbstractScrollArea>

#include <memory>
#include <optional>

namespace steading {

class FlameGraph : public QAbstractScrollArea {
    Q_OBJECT

public:
    using WeightText = QString (*)(double);

    explicit FlameGraph(WeightText weightText);

    void setStacks(std::shared_ptr<const profile::Stacks> stacks, profile::TreeShape shape);
    /// Lights every bar of a function, and scrolls to the widest. Does not emit `chosen`.
    void mark(std::uint32_t function);
    /// Dims what does not have this in its name or its file.
    void setSearch(const QString& text);

    /// In the viewport, of the widest bar with this name. Empty if there is none.
    [[nodiscard]] QRectF barOf(const QString& name) const;

signals:
    void chosen(std::uint32_t function);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Bar {
        profile::CallNode node;
        QString name;
        QString file;
        QColor colour;
    };

    [[nodiscard]] Bar barFor(const profile::CallNode& node) const;
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 2; }
    [[nodiscard]] QRectF rectOf(const Bar& bar) const;
    [[nodiscard]] const Bar* barAt(QPointF point) const;
    [[nodiscard]] QString labelOf(const Bar& bar, int room) const;
    [[nodiscard]] bool isMarked(const Bar& bar) const;
    void choose(const Bar& bar);
    void zoomTo(const Bar& bar);
    void fitScrolling();

    WeightText m_weightText;
    std::shared_ptr<const profile::Stacks> m_stacks;
    std::vector<Bar> m_bars;
    profile::CallNode m_zoom;
    std::optional<std::uint32_t> m_marked;
    const Bar* m_current = nullptr; ///< Where the arrow keys go on from.
    QString m_search;
};

} // namespace steading
