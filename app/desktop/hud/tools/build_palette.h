// The palette of pictures that opens over the build bar.
#pragma once

#include "app/desktop/hud/tools/palette_button.h"
#include "app/desktop/view/tools.h"
#include "panels/dock/plate.h"

#include <vector>

class QScrollArea;

namespace steading::desktop {

class BuildPalette : public Plate {
public:
    BuildPalette(PanelContext& context, Tools& tools);

    void open(const std::vector<PaletteItem>& items);
    /// It wraps to fit, and scrolls if that is not enough.
    void setRoom(QSize room);
    [[nodiscard]] QSize sizeHint() const override { return m_size; }

private:
    void present(const protocol::Frame& /*frame*/) override {}
    void paintEvent(QPaintEvent* event) override;
    void layOut();

    Tools& m_tools;
    QScrollArea* m_scroll;
    QSize m_room;
    QSize m_size;
};

} // namespace steading::desktop
