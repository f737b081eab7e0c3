// Lists the draws of the latest frame, pass by pass, and stops the view at the one that is chosen.
#pragma once

#include "game/scene/inspection/draws.h"

#include <QWidget>

#include <optional>
#include <vector>

class QComboBox;
class QSlider;
class QToolButton;

namespace steading {

class FigureTable;
class PanelContext;
class ViewLink;

class DrawsPage : public QWidget {
    Q_OBJECT

public:
    DrawsPage(PanelContext& context, ViewLink& view);

    void setDraws(std::vector<scene::Draw> draws);
    /// Pauses the game too, so that the frame holds still.
    void stopAt(const scene::DrawKey& key);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] std::optional<int> chosen() const;
    /// By its place in the frame; the nearest if there is none such.
    void choose(int index);
    void step(int draws);
    void showWholeFrame();
    void showDraws();

    PanelContext& m_context;
    ViewLink& m_view;
    std::vector<scene::Draw> m_draws;
    QComboBox* m_pass;
    QSlider* m_slider;
    QToolButton* m_wholeFrame;
    FigureTable* m_table;
};

} // namespace steading
