// The saves folder as a list with thumbnails, newest first. Only each file's summary is read.
#pragma once

#include "game/protocol/files.h"

#include <QDialog>

#include <filesystem>
#include <vector>

class QListWidget;

namespace steading::desktop {

/// Deletes itself when it closes.
class LoadDialog : public QDialog {
    Q_OBJECT

public:
    LoadDialog(std::filesystem::path folder, QWidget* parent);

    /// The date in the game, the people, and when it was saved.
    [[nodiscard]] static QString summaryOf(const protocol::SavedGame& save);
    [[nodiscard]] static QPixmap thumbnailOf(const protocol::SavedGame& save);

signals:
    void chosen(const QString& file);

private:
    void list();
    void choose(const QString& file);
    void renameCurrent();
    void deleteCurrent();
    [[nodiscard]] QString currentFile() const;

    std::filesystem::path m_folder;
    QListWidget* m_list;
};

} // namespace steading::desktop
