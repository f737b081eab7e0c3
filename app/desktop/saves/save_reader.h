// Reads the saves folder away from the window's thread: every summary, newest first, and only the pictures that are
// asked for.
#pragma once

#include "game/protocol/files.h"

#include <QCache>
#include <QObject>
#include <QPixmap>
#include <QSet>
#include <QThreadPool>

#include <atomic>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

namespace steading::desktop {

/// Called on other threads.
using DescribeSave = std::function<std::optional<protocol::SavedGame>(const std::filesystem::path&)>;

class SaveReader : public QObject {
    Q_OBJECT

public:
    SaveReader(std::filesystem::path folder, DescribeSave describe);
    ~SaveReader() override;
    Q_DISABLE_COPY_MOVE(SaveReader)

    /// Null if the save has none, and until `pictureRead`.
    [[nodiscard]] QPixmap pictureOf(const QString& file);
    /// The name may come to be another file's.
    void forgetPictureOf(const QString& file) { m_pictures.remove(file); }

signals:
    /// A few at a time, without their thumbnails.
    void found(const std::vector<steading::protocol::SavedGame>& saves);
    void finished();
    void pictureRead();

private:
    void readSummaries(const std::filesystem::path& folder);
    void readPicture(const QString& file);
    [[nodiscard]] std::optional<protocol::SavedGame> describe(const std::filesystem::path& file) const;

    DescribeSave m_describe;
    QCache<QString, QPixmap> m_pictures{200};
    QSet<QString> m_awaited;
    std::atomic<bool> m_stopping = false;
    QThreadPool m_threads;
};

} // namespace steading::desktop
