// The palette of pictures that opens over the build bar.
#pragma once

#include "app/desktop/view/tools.h"
#include "game/protocol/catalogue.h"
#include "panels/dock/plate.h"

#include <QIcon>

#include <vector>

class QScrollArea;

namespace steading::desktop {

struct PaletteItem {
    Tool tool;
    std::string key;
    QString name;
    QString toolTip;
    QIcon icon; ///< For what has no model to picture.
    std::vector<protocol::Amount> cost;
    QString page;     ///< Of the guide, which a right click opens; and any click, while it is locked.
    QString lockedBy; ///< In a word or two. Empty if it is open.
    bool isNew = false;
};

[[nodiscard]] QString toolTipOf(const QString& name, const QString& about, const QStringList& facts = {});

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
