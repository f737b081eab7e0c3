// The saves folder as a list with thumbnails, newest first. Only each file's summary is read.
#pragma once

#include "game/protocol/files.h"

#include <QDialog>

#include <filesystem>

class QListWidget;
class QPushButton;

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
    void chosen(const steading::protocol::StartOptions& options);
    void chosenToProfile(const steading::protocol::StartOptions& options);

private:
    /// With that file chosen, or else the first.
    void list(const QString& chosenFile = {});
    QPushButton* makeReadyTownsButton();
    void choose(const QString& file);
    void loadCurrent() { choose(currentFile()); }
    void renameCurrent();
    void rename(const QString& file, QString name);
    void deleteCurrent();
    [[nodiscard]] QString currentFile() const;

    std::filesystem::path m_folder;
    QListWidget* m_list;
};

} // namespace steading::desktop
