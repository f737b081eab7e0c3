// What can be asked about a field from any dock that lists fields: to watch it, to plot it, and who changed it.
#pragma once

#include <QCoreApplication>
#include <QWidget>

class QAction;
class QMenu;

namespace steading {

class PanelContext;

/// A row of buttons, whose actions a context menu can share.
class FieldActions : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FieldActions)

public:
    enum class Plottable : bool { No, Yes };

    explicit FieldActions(PanelContext& context);

    /// With no path, none of them can be used.
    void setField(const QString& path, Plottable plottable);
    /// For the watch list itself.
    void leaveOutWatching();
    /// Has these and "Copy path", and deletes itself when it closes.
    [[nodiscard]] QMenu* makeMenu();

private:
    QString m_path;
    QAction* m_watch;
    QAction* m_plot;
    QAction* m_why;
};

} // namespace steading
