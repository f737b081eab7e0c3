// The saves folder as a list of towns beside the saves of the chosen one, each newest first. It opens before anything
// has been read, and fills as the summaries come.
#pragma once

#include "app/desktop/saves/save_reader.h"
#include "app/desktop/saves/saved_towns.h"

#include <QDialog>

#include <filesystem>

class QLineEdit;
class QPushButton;

namespace steading::desktop {

class SaveList;

/// Deletes itself when it closes.
class LoadDialog : public QDialog {
    Q_OBJECT

public:
    LoadDialog(const std::filesystem::path& folder, DescribeSave describe, QWidget* parent);

    /// Whether every summary has come.
    [[nodiscard]] bool settled() const { return m_settled; }

signals:
    void chosen(const steading::protocol::StartOptions& options);
    void chosenToProfile(const steading::protocol::StartOptions& options);

private:
    QLayout* makeHeading();
    QLayout* makeLists();
    QLayout* makeButtons();
    QPushButton* makeReadyTownsButton();

    void add(const std::vector<protocol::SavedGame>& saves);
    void showTown(std::size_t town);
    /// Adds the rows that the chosen town's list lacks.
    void showSaves();
    void filter();
    /// Null if there is none.
    [[nodiscard]] const protocol::SavedGame* current() const;

    void choose(const QString& file);
    void loadCurrent();
    void renameCurrent();
    void rename(const QString& file, QString name);
    void deleteCurrent();
    void askToDeleteForGood(const QString& file);
    void ask(const QString& question, std::function<void()> onYes);
    void forgetCurrent();

    std::filesystem::path m_folder;
    SaveReader m_reader;
    SavedTowns m_towns;
    QLineEdit* m_search;
    SaveList* m_townList;
    SaveList* m_saveList;
    bool m_settled = false;
};

} // namespace steading::desktop
