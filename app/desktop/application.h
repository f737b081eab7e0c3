// The application object, which charges the painting of each panel to that panel, and lets the keyboard press
// the HUD's buttons.
#pragma once

#include <QApplication>

namespace steading::desktop {

class Application : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;
};

} // namespace steading::desktop
