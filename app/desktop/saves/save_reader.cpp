#include "app/desktop/saves/save_reader.h"

#include "app/desktop/pictures.h"
#include "game/base/caught.h"
#include "game/play/files/saves_folder.h"

#include <utility>

namespace steading::desktop {

SaveReader::SaveReader(std::filesystem::path folder, DescribeSave describe) : m_describe(std::move(describe))
{
    // The second reads the pictures of the first rows, while the first goes on with the summaries.
    m_threads.setMaxThreadCount(2);
    m_threads.start([this, folder = std::move(folder)] { readSummaries(folder); });
}

SaveReader::~SaveReader()
{
    m_stopping = true;
    m_threads.clear();
    m_threads.waitForDone();
}

std::optional<protocol::SavedGame> SaveReader::describe(const std::filesystem::path& file) const
{
    auto save = caught([&]() -> Result<std::optional<protocol::SavedGame>> { return m_describe(file); });
    return save ? *std::move(save) : protocol::SavedGame{.file = file.string(), .error = save.error()};
}

void SaveReader::readSummaries(const std::filesystem::path& folder)
{
    constexpr std::size_t batchSize = 24;
    std::vector<protocol::SavedGame> batch;
    const auto handOver = [&] {
        QMetaObject::invokeMethod(this, [this, saves = std::exchange(batch, {})] { emit found(saves); });
    };
    for (const std::filesystem::path& file : play::listSaveFiles(folder)) {
        if (m_stopping) {
            return;
        }
        if (auto save = describe(file)) {
            // Hundreds of thumbnails would take tens of megabytes.
            save->thumbnail = std::vector<std::uint8_t>();
            batch.push_back(std::move(*save));
        }
        if (batch.size() == batchSize) {
            handOver();
        }
    }
    handOver();
    QMetaObject::invokeMethod(this, &SaveReader::finished);
}

QPixmap SaveReader::pictureOf(const QString& file)
{
    if (const QPixmap* picture = m_pictures.object(file)) {
        return *picture;
    }
    if (!m_awaited.contains(file)) {
        m_awaited.insert(file);
        // After a long scroll, the rows that were asked for last are those in view.
        m_threads.start([this, file] { readPicture(file); }, static_cast<int>(m_awaited.size()));
    }
    return {};
}

void SaveReader::readPicture(const QString& file)
{
    const std::optional<protocol::SavedGame> save = describe(file.toStdString());
    QMetaObject::invokeMethod(this, [this, file, picture = save ? pictureIn(save->thumbnail) : QImage()] {
        m_awaited.remove(file);
        m_pictures.insert(file, new QPixmap(QPixmap::fromImage(picture)));
        emit pictureRead();
    });
}

} // namespace steading::desktop
