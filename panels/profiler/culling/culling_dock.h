// What each pass drew and left out: in all, by reason, by mesh, draw by draw, and for the selected object.
#pragma once

#include "panels/dock/panel.h"

class QComboBox;
class QTabWidget;

namespace steading {

class DrawsPage;
class FigureTable;
class Graph;
class TracePage;
class ViewLink;

class CullingPanel : public Panel {
    Q_OBJECT

public:
    enum Page : std::uint8_t { Passes, Reasons, Meshes, Draws, Object };

    CullingPanel(PanelContext& context, ViewLink& view);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void present(const protocol::Frame& frame) override;
    [[nodiscard]] Page page() const;
    /// Has the view gather what the page on show needs, and no more.
    void askForFigures();
    QWidget* makeGraphSide();
    QWidget* makeMeshesPage();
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
    DrawsPage* m_draws = nullptr;
    TracePage* m_trace = nullptr;
};

} // namespace steading
