#include "tests/runner/suite.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QMap>
#include <QTest>

#include <iostream>

namespace steading {
namespace {

QMap<QString, MakeSuite>& suites()
{
    static QMap<QString, MakeSuite> all;
    return all;
}

} // namespace

bool addSuite(std::string_view file, MakeSuite make)
{
    suites().insert(QFileInfo(QString::fromUtf8(file)).baseName(), make);
    return true;
}

int runSuite()
{
    QStringList arguments = QCoreApplication::arguments();
    const MakeSuite make = suites().value(arguments.value(1));
    if (make == nullptr) {
        std::cerr << "Name one of these suites first: " << suites().keys().join(u' ').toStdString() << '\n';
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(make().get(), arguments);
}

} // namespace steading
