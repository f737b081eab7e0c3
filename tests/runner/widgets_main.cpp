// Runs a suite that shows widgets by themselves.
#include "tests/runner/suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    const QApplication application(argc, argv);
    return steading::runSuite();
}
