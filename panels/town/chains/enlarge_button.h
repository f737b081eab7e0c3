// Spreads the dock that it is in over the view, for a graph that needs the room, and puts it back.
#pragma once

#include <QCoreApplication>
#include <QToolButton>

class QDockWidget;

namespace steading {

class EnlargeButton : public QToolButton {
    Q_DECLARE_TR_FUNCTIONS(EnlargeButton)

public:
    EnlargeButton();

    /// It leaves a dock alone that the player has set afloat by other means.
    void shrink();

private:
    [[nodiscard]] QDockWidget* dock() const;
    void enlarge();
    void setEnlarged(bool enlarged);

    int m_dockedWidth = 0;
    bool m_enlarged = false;
};

} // namespace steading
