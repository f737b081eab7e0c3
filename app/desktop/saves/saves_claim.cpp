#include "app/desktop/saves/saves_claim.h"

#include "game/play/files/saves_folder.h"

#include <QDir>
#include <QTemporaryFile>

#include <system_error>
#include <utility>

namespace steading::desktop {

SavesClaim::SavesClaim(const std::filesystem::path& savesFolder) : m_ownFolder(savesFolder)
{
    const QDir locks(savesFolder.parent_path());
    locks.mkpath(QStringLiteral("."));
    for (int window = 1; window <= play::mostWindows; ++window) {
        const QString name = window == 1 ? QStringLiteral("running") : QStringLiteral("running-%1").arg(window);
        auto lock = std::make_unique<QLockFile>(locks.filePath(name + QStringLiteral(".lock")));
        const bool wasThere = QFile::exists(lock->fileName());
        if (m_lock && !wasThere) {
            continue;
        }
        // What the file says proves nothing: a power cut can leave it empty, and a copied home brings another
        // machine's. So any that is not brand new counts as stale. An open window's is safe all the same, because
        // QLockFile also holds the kernel's lock on it, and removes no file without getting that.
        lock->setStaleLockTime(std::chrono::milliseconds(100));
        if (!lock->tryLock(0)) {
            m_shared = m_shared || lock->error() == QLockFile::LockFailedError;
            continue;
        }
        if (wasThere) {
            m_leftByCrashes.push_back(play::folderOfWindow(savesFolder, window));
        }
        if (!m_lock) {
            m_lock = std::move(lock);
            m_ownFolder = play::folderOfWindow(savesFolder, window);
        }
    }
    // If this fails, trouble() says why.
    std::error_code ignored;
    std::filesystem::create_directories(m_ownFolder, ignored);
}

QString SavesClaim::trouble() const
{
    const QDir folder(m_ownFolder);
    QTemporaryFile trial(folder.filePath(QStringLiteral("trial")));
    constexpr qsizetype aSmallSave = 256 << 10;
    const QByteArray half(aSmallSave / 2, 0);
    // A write that fills the disk is merely short, and only the next one is told why.
    if (trial.open() && trial.write(half) > 0 && trial.write(half) > 0 && trial.write("\n") > 0 && trial.flush()) {
        return {};
    }
    return tr("Nothing can be written to the saves folder, %1: %2. Until that is mended there are no autosaves or "
              "quick saves, but “Save as” can write to any other folder.")
        .arg(folder.path(), trial.errorString());
}

} // namespace steading::desktop
