// The bar of building groups and tools, and the shelf of pictures that opens over it. Both are filled from the
// catalogue, so a building that a mod adds appears by itself.
#pragma once

#include "app/desktop/view/tools.h"
#include "game/protocol/catalogue.h"
#include "panels/models/look/plate.h"

#include <QCoreApplication>
#include <QIcon>

#include <vector>

class QHBoxLayout;
class QToolButton;

namespace steading::desktop {

struct ShelfItem {
    Tool tool;
    std::string key;
    QString name;
    QString toolTip;
    QIcon icon; ///< For what has no model to picture.
    std::vector<protocol::Amount> cost;
};

class Shelf : public Plate {
public:
    Shelf(PanelContext& context, Tools& tools);

    void open(const std::vector<ShelfItem>& items);

private:
    void present(const protocol::Frame& /*frame*/) override {}

    Tools& m_tools;
    QHBoxLayout* m_row;
};

class BuildBar : public Plate {
    Q_DECLARE_TR_FUNCTIONS(BuildBar)

public:
    BuildBar(PanelContext& context, Tools& tools, Shelf& shelf);

    /// False if it was closed already.
    bool closeShelf();
    /// Leaves out the names, for a small view.
    void setCompact(bool compact);

private:
    void present(const protocol::Frame& frame) override;
    void addGroup(const std::string& key, std::string_view icon, const QString& name,
                  const std::vector<ShelfItem>& items);
    void addTools(const protocol::Catalogue& catalogue);
    void light(const QToolButton* group);

    Tools& m_tools;
    Shelf& m_shelf;
    QHBoxLayout* m_row;
    std::vector<QToolButton*> m_groups;
    std::vector<std::pair<Tool, const QToolButton*>> m_groupOfTool;
    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    bool m_compact = false;
};

} // namespace steading::desktop
