// The bar of building groups and tools, and the palette of pictures that opens over it. Both are filled from the
// catalogue, so a building that a mod adds appears by itself.
#pragma once

#include "app/desktop/view/tools.h"
#include "game/protocol/catalogue.h"
#include "panels/dock/plate.h"

#include <QCoreApplication>
#include <QIcon>

#include <vector>

class QHBoxLayout;
class QToolButton;

namespace steading::desktop {

struct PaletteItem {
    Tool tool;
    std::string key;
    QString name;
    QString toolTip;
    QIcon icon; ///< For what has no model to picture.
    std::vector<protocol::Amount> cost;
};

class BuildPalette : public Plate {
public:
    BuildPalette(PanelContext& context, Tools& tools);

    void open(const std::vector<PaletteItem>& items);

private:
    void present(const protocol::Frame& /*frame*/) override {}

    Tools& m_tools;
    QHBoxLayout* m_row;
};

class BuildBar : public Plate {
    Q_DECLARE_TR_FUNCTIONS(BuildBar)

public:
    BuildBar(PanelContext& context, Tools& tools, BuildPalette& buildPalette);

    /// False if it was closed already.
    bool closePalette();
    /// Leaves out the names, for a small view.
    void setCompact(bool compact);

private:
    void present(const protocol::Frame& frame) override;
    void addGroup(const std::string& key, std::string_view icon, const QString& name,
                  const std::vector<PaletteItem>& items);
    void addTools(const protocol::Catalogue& catalogue);
    void light(const QToolButton* group);

    Tools& m_tools;
    BuildPalette& m_palette;
    QHBoxLayout* m_row;
    std::vector<QToolButton*> m_groups;
    std::vector<std::pair<Tool, const QToolButton*>> m_groupOfTool;
    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    bool m_compact = false;
};

} // namespace steading::desktop
