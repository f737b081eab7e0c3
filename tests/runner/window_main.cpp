// Runs a suite that opens the game's window, with settings and saves of its own.
#include "app/desktop/language.h"
#include "panels/theme/theme.h"
#include "tests/app/desktop/driven_window.h"
#include "tests/runner/suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    using namespace steading;
    const desktop::PrivateHome home;
    desktop::MainWindow::prepareApplication();
    QApplication application(argc, argv);
    desktop::applyLanguage(QStringLiteral("en"));
    theme::apply(application);
    return runSuite();
}
