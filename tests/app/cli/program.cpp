#include "tests/app/cli/program.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

namespace steading {
namespace {

Outcome outcomeOf(const QString& program, const QStringList& arguments, const QString& folder)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace

QJsonObject Outcome::json() const
{
    return QJsonDocument::fromJson(output).object();
}

Outcome Program::call(const QString& arguments, const QString& folder) const
{
    return outcomeOf(qEnvironmentVariable("STEADING_PROGRAM"), QProcess::splitCommand(arguments),
                     folder.isEmpty() ? m_folder.path() : folder);
}

Outcome Program::callAfter(const QString& setUp, const QString& arguments) const
{
    return outcomeOf("sh", {"-c", setUp + "; exec \"$STEADING_PROGRAM\" " + arguments}, m_folder.path());
}

void Program::write(const QString& name, const QByteArray& contents) const
{
    QFile file(pathOf(name));
    QVERIFY(QDir().mkpath(QFileInfo(file).path()));
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(contents) == contents.size());
}

QByteArray Program::read(const QString& name) const
{
    QFile file(pathOf(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace steading
