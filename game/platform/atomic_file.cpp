#include "game/platform/atomic_file.h"

#include "game/platform/disk_sync.h"
#include "game/platform/writable.h"

#include <QSaveFile>

namespace steading {

namespace fs = std::filesystem;

Result<AtomicFile> AtomicFile::open(const fs::path& file)
{
    const Result<fs::path> target = replaceablePath(file);
    if (!target)
        return target.error();
    auto opened = std::make_unique<QSaveFile>(QString::fromStdString(target->native()));
    // With a buffer, commit() would not notice that its last flush had failed (QTBUG-75077).
    if (!opened->open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return cannotWrite(file);
    return AtomicFile(file, std::move(opened));
}

AtomicFile::AtomicFile(fs::path name, std::unique_ptr<QSaveFile> file)
    : m_name(std::move(name)), m_file(std::move(file))
{
}
AtomicFile::AtomicFile(AtomicFile&& other) noexcept = default;
AtomicFile& AtomicFile::operator=(AtomicFile&& other) noexcept = default;
AtomicFile::~AtomicFile() = default;

void AtomicFile::write(std::span<const std::byte> bytes)
{
    // A write that fills the disk is only short. It is the next one that fails, and gives the cause.
    while (m_written && !bytes.empty()) {
        const qint64 count = m_file->write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
        if (count > 0)
            bytes = bytes.subspan(static_cast<std::size_t>(count));
        else
            m_written = cannotWrite(m_name);
    }
}

void AtomicFile::seek(std::int64_t offset)
{
    if (m_written && !m_file->seek(offset))
        m_written = cannotWrite(m_name);
}

Result<> AtomicFile::commit()
{
    if (!m_written)
        return m_written;
    // QSaveFile ignores a failed sync, which is how a network disk says that it is full.
    if (!syncToDisk(m_file->handle()))
        return cannotWrite(m_name);
    // Only here is the cause taken from Qt: it clears up after this failure, which may change errno.
    if (!m_file->commit())
        return Error{"%1: cannot write: %2", m_name.native(), m_file->errorString().toStdString()};
    syncFolder(fs::path(m_file->fileName().toStdString()).parent_path());
    return {};
}

} // namespace steading
