// Makes a window's shortcuts work on a keyboard layout without Latin letters. Qt does that by itself only where a Latin
// layout is installed beside it.
#pragma once

#include <QObject>

class QWidget;

namespace steading::desktop {

class LatinShortcuts : public QObject {
public:
    /// For the actions that have been added to the window, which owns this.
    explicit LatinShortcuts(QWidget& window);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    QWidget& m_window;
};

} // namespace steading::desktop
