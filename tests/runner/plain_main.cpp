// Runs a suite that needs no display.
#include "tests/runner/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return steading::runSuite();
}
