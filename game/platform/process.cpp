#include "game/platform/process.h"

#include "game/platform/interrupt.h"

#include <QProcess>

namespace steading {
namespace {

constexpr int noTimeout = -1;

} // namespace

Process::Process() = default;

Process::~Process()
{
    finish();
}

Result<> Process::start(const std::string& program, const std::vector<std::string>& arguments)
{
    QStringList words;
    for (const std::string& argument : arguments)
        words << QString::fromStdString(argument);
    auto process = std::make_unique<QProcess>();
    process->setProcessChannelMode(QProcess::ForwardedChannels);
    process->setChildProcessModifier(blockInterrupts);
    process->start(QString::fromStdString(program), words);
    if (!process->waitForStarted(noTimeout))
        return Error{Message::verbatim(process->errorString().toStdString())};
    m_process = std::move(process);
    return {};
}

bool Process::feed(std::span<const std::byte> bytes)
{
    if (!m_process || m_process->write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)) < 0)
        return false;
    // Otherwise QProcess would buffer all that the program is too slow to read.
    while (m_process->bytesToWrite() > 0)
        if (!m_process->waitForBytesWritten(noTimeout))
            return false;
    return true;
}

bool Process::finish()
{
    if (!m_process)
        return false;
    m_process->closeWriteChannel();
    m_process->waitForFinished(noTimeout);
    return m_process->exitStatus() == QProcess::NormalExit && m_process->exitCode() == 0;
}

} // namespace steading
