// The named buttons down the left edge, which open the town's docks. A dock opens on the right, so none of them moves
// from under the pointer. Those that a low view has no room for are in a menu under the last.
#pragma once

#include "panels/dock/plate.h"

#include <QCoreApplication>

#include <functional>
#include <vector>

class QMenu;
class QToolButton;

namespace steading::desktop {

class Layouts;

class TownButtons : public Plate {
    Q_DECLARE_TR_FUNCTIONS(TownButtons)

public:
    TownButtons(PanelContext& context, Layouts& layouts, QMenu& overlays, std::function<void(bool)> onAdvise);

    void setAdvising(bool advising);
    void setMostHeight(int height);
    [[nodiscard]] QSize sizeHint() const override { return m_size; }

private:
    void present(const protocol::Frame& frame) override;
    QToolButton* add(QToolButton* button, const QString& about = {});
    QToolButton* addDock(Layouts& layouts, std::string_view icon, const QString& name, const char* id);
    void fillMenu();

    std::vector<QToolButton*> m_buttons; // The most used first.
    QToolButton* m_adviser = nullptr;
    QToolButton* m_steward = nullptr;
    QToolButton* m_timeline = nullptr;
    QToolButton* m_more = nullptr;
    QSize m_size;
};

} // namespace steading::desktop
