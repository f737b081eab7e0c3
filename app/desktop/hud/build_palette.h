// The palette of pictures that opens over the build bar.
#pragma once

#include "app/desktop/view/tools.h"
#include "game/protocol/catalogue.h"
#include "panels/dock/plate.h"

#include <QIcon>

#include <vector>

class QGridLayout;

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

class BuildPalette : public Plate {
public:
    BuildPalette(PanelContext& context, Tools& tools);

    void open(const std::vector<PaletteItem>& items);

private:
    void present(const protocol::Frame& /*frame*/) override {}

    Tools& m_tools;
    QGridLayout* m_grid;
};

} // namespace steading::desktop
