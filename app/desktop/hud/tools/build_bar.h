// The bar of building groups and tools. It is filled from the catalogue, so a building that a mod adds appears by
// itself. A group shows once the town's rank, or the next, has something in it.
#pragma once

#include "app/desktop/hud/tools/build_palette.h"
#include "game/protocol/hud_report.h"

#include <QCoreApplication>

#include <functional>
#include <set>

class QLabel;
class QToolButton;

namespace steading::desktop {

class BuildBar : public Plate {
    Q_DECLARE_TR_FUNCTIONS(BuildBar)

public:
    BuildBar(PanelContext& context, Tools& tools, BuildPalette& buildPalette);

    /// False if it was closed already.
    bool closePalette();
    /// It takes more than the width preferred only to keep its names.
    void setRoom(int preferred, int most);
    [[nodiscard]] QSize sizeHint() const override { return m_size; }

private:
    using Items = std::function<std::vector<PaletteItem>()>;
    struct Group {
        QToolButton* button = nullptr;
        QLabel* dot = nullptr; ///< Shows while it has something new that has not been looked at.
        std::vector<BuildingKind> kinds;
        Items items;
    };

    void present(const protocol::Frame& frame) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void fill();
    void addGroup(const std::string& key, std::string_view icon, const QString& name, Group group);
    void addSwitch(const char* key, const QString& name, const QString& about, bool (Tools::*isOn)() const,
                   void (Tools::*set)(bool));
    [[nodiscard]] std::vector<QToolButton*> shownGroups() const;
    void layOut();
    void toggle(const Group& group, bool on);
    void markGroups(const protocol::HudReport& hud);
    void light(const QToolButton* group);

    Tools& m_tools;
    BuildPalette& m_palette;
    std::vector<Group> m_groups;
    std::vector<std::pair<Tool, const QToolButton*>> m_groupOfTool;
    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    std::vector<protocol::Access> m_access; // As the open palette shows it.
    std::set<std::size_t> m_seen;           // New kinds that the palette has shown.
    std::vector<QToolButton*> m_switches;
    std::vector<QToolButton*> m_laidOut;
    std::pair<int, int> m_room;
    QSize m_size;
};

} // namespace steading::desktop
