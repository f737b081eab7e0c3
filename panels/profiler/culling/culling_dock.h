// What each pass drew and left out, by mesh, detail level and reason, and the switches that show what culling does.
#pragma once

#include "panels/dock/panel.h"

class QComboBox;
class QTabWidget;
class QToolButton;

namespace steading {

class FigureTable;
class Graph;
class ViewLink;

namespace scene {
struct DrawSettings;
}

class CullingPanel : public Panel {
    Q_OBJECT

public:
    CullingPanel(PanelContext& context, ViewLink& view);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    enum Page : std::uint8_t { Passes, Reasons, Meshes };

    void present(const protocol::Frame& frame) override;
    void change(const std::function<void(scene::DrawSettings&)>& edit);
    void gatherMeshes(bool wanted);
    QToolButton* makePartsButton();
    QWidget* makeGraphSide();
    QWidget* makePages();
    void showGraph();

    ViewLink& m_view;
    QComboBox* m_measure = nullptr;
    Graph* m_graph = nullptr;
    QTabWidget* m_pages = nullptr;
    FigureTable* m_passes = nullptr;
    FigureTable* m_reasons = nullptr;
    QComboBox* m_meshPass = nullptr;
    FigureTable* m_meshes = nullptr;
};

} // namespace steading
