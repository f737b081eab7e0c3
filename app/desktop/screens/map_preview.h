// A map of the valley that a start would give, with what its people bring. The world is really founded, on another
// thread, so the picture is the truth and a start that cannot work says why before it is tried.
#pragma once

#include "game/analysis/side_run.h"
#include "game/base/result.h"
#include "game/protocol/files.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

class QLabel;

namespace steading::play {
struct MapSketch;
}

namespace steading::desktop {

class MapPreview : public QWidget {
    Q_OBJECT

public:
    MapPreview();

    /// Gives up whatever it was drawing before. The old map stays, dimmed, until the new one is ready.
    void preview(const protocol::StartOptions& options);
    [[nodiscard]] bool settled() const { return m_settled; }
    /// A pixel for each cell. Null if the start cannot work.
    [[nodiscard]] const QImage& map() const { return m_map; }

signals:
    /// False once the start is known not to work, and true again when it is changed.
    void possible(bool possible);

private:
    void begin();
    void present(const Result<play::MapSketch>& sketch, const QImage& map);
    [[nodiscard]] QRect mapRect() const;
    void paintEvent(QPaintEvent* event) override;

    QLabel* m_caption;
    QTimer m_typing;
    protocol::StartOptions m_options;
    int m_serial = 0;
    bool m_settled = false;
    QImage m_map;
    QPointF m_centre;        // As shares of the map's side.
    analysis::SideRun m_run; // Last, so that its thread has ended before the rest goes.
};

} // namespace steading::desktop
