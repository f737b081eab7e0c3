// Stacks from every side: a flame graph or a list of functions, and for the chosen one its source, callers and callees.
#pragma once

#include "game/profile/stacks/function_costs.h"
#include "panels/profiler/stacks/flame_graph.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QStackedWidget;
class QTabWidget;

namespace steading {

class FigureTable;
class SourceView;

class StackView : public QWidget {
    Q_OBJECT

public:
    /// `weightText` words a weight, such as a time or bytes.
    explicit StackView(FlameGraph::WeightText weightText);

    /// Chooses the costliest of the game's functions.
    void setStacks(profile::Stacks stacks);
    /// Leaves out all but one phase. An empty name brings them all back.
    void showPhase(const std::string& phase);

    /// Null if none is.
    [[nodiscard]] const profile::Function* chosen() const;

private:
    QWidget* makeOverview();
    QWidget* makeDetails();
    void narrow();
    void showOverview();
    void listFunctions();
    void choose(std::uint32_t function, int line = 0);
    void showSource(const profile::Function& function, int line);

    FlameGraph::WeightText m_weightText;
    profile::Stacks m_all;
    std::shared_ptr<const profile::Stacks> m_shown = std::make_shared<profile::Stacks>();
    std::vector<profile::FunctionCost> m_costs;
    std::optional<std::uint32_t> m_chosen;

    QComboBox* m_shape;
    QComboBox* m_phase;
    QLineEdit* m_search;
    QStackedWidget* m_overview;
    FlameGraph* m_flames;
    FigureTable* m_functions;
    QLabel* m_heading;
    QTabWidget* m_details;
    SourceView* m_source;
    FigureTable* m_callers;
    FigureTable* m_callees;
};

} // namespace steading
