// One choice of the build bar's palette, and the button that pictures it.
#pragma once

#include "app/desktop/view/placing/tool.h"
#include "game/protocol/catalogue.h"
#include "game/protocol/frame.h"

#include <QIcon>
#include <QStringList>

#include <vector>

class QToolButton;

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
    int beauty = 0; ///< That an ornament gives beside it.
};

[[nodiscard]] QString toolTipOf(const QString& name, const QString& about, const QStringList& facts = {});

[[nodiscard]] QToolButton* makePaletteButton(const PaletteItem& item, const protocol::Frame& frame, int pictureSide);

} // namespace steading::desktop
