#include "app/desktop/saves/load_dialog.h"

#include "app/desktop/saves/save_list.h"
#include "app/desktop/saves/save_words.h"
#include "app/desktop/saves/trash.h"
#include "app/desktop/screens/message_box.h"
#include "app/desktop/screens/new_town_dialog.h"
#include "game/play/files/save_slots.h"
#include "panels/dock/file_dialogs.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QBoxLayout>
#include <QDir>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>

#include <algorithm>
#include <set>
#include <utility>

namespace steading::desktop {
namespace {

constexpr QSize townPictureSize{96, 60};
constexpr QSize savePictureSize{144, 90};

/// What tells a town from another of its name. The names of its quick save and autosaves have the same digits.
QString tagOf(const protocol::SavedGame& save)
{
    constexpr int digits = 4;
    return save.town ? u'#' + toQString(play::idText(save.town)).left(digits) : LoadDialog::tr("Earlier release");
}

SaveRow townRowOf(const TownSaves& saves, bool hasNamesake)
{
    const protocol::SavedGame& newest = saves.front();
    const QString file = toQString(newest.file);
    const QString latest =
        LoadDialog::tr("%n saves, the last on %1", nullptr, static_cast<int>(saves.size())).arg(savedAtText(newest));
    if (!newest.error.empty()) {
        return {.file = file, .heading = LoadDialog::tr("Cannot be read"), .lines = latest, .unreadable = true};
    }
    return {.file = file,
            .heading = toQString(newest.townName),
            .tag = hasNamesake ? tagOf(newest) : QString(),
            .lines = dateText(newest.tick) + u'\n' + latest};
}

SaveRow saveRowOf(const protocol::SavedGame& save)
{
    return {.file = toQString(save.file),
            .heading = saveHeading(save),
            .tag = save.noRewind ? LoadDialog::tr("No rewind") : QString(),
            .lines = saveSummary(save),
            .unreadable = !save.error.empty()};
}

std::size_t chosenIn(const SaveList& list)
{
    return static_cast<std::size_t>(list.currentRow());
}

} // namespace

LoadDialog::LoadDialog(const std::filesystem::path& folder, DescribeSave describe, QWidget* parent)
    : QDialog(parent), m_folder(folder), m_reader(folder, std::move(describe)),
      m_search(makeField("search", tr("Find a town"))), m_townList(new SaveList(m_reader, townPictureSize)),
      m_saveList(new SaveList(m_reader, savePictureSize))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Load a town"));
    resize(QSize(900, 580).boundedTo(screen()->availableSize() * 0.9));
    auto* column = new QVBoxLayout(this);
    column->addLayout(makeHeading());
    column->addLayout(makeLists(), 1);
    column->addLayout(makeButtons());
    m_townList->setFocus();

    connect(&m_reader, &SaveReader::found, this, &LoadDialog::add);
    connect(&m_reader, &SaveReader::finished, this, [this] {
        m_settled = true;
        filter();
    });
}

QLayout* LoadDialog::makeHeading()
{
    QLabel* title = makeLabel(windowTitle());
    title->setFont(theme::titleFont(22));
    auto* other = new QPushButton(tr("Another file…"));
    connect(other, &QPushButton::clicked, this, [this] {
        askFileToOpen(*this, windowTitle(), tr("Steading files (*.steading);;All files (*)"),
                      [this](const QString& file) { choose(file); });
    });
    return makeRow({title, nullptr, makeReadyTownsButton(), other});
}

QLayout* LoadDialog::makeLists()
{
    m_townList->setObjectName(QStringLiteral("towns"));
    m_townList->setAccessibleName(tr("Saved towns"));
    m_saveList->setObjectName(QStringLiteral("saves"));
    m_saveList->setAccessibleName(tr("Saves of the chosen town"));
    connect(m_search, &QLineEdit::textChanged, this, &LoadDialog::filter);
    connect(m_townList, &QListWidget::currentRowChanged, this, [this] {
        m_saveList->clear();
        showSaves();
    });
    for (const SaveList* list : {m_townList, m_saveList}) {
        connect(list, &QListWidget::itemDoubleClicked, this, &LoadDialog::loadCurrent);
    }
    auto* grid = new QGridLayout;
    grid->addWidget(m_search, 0, 0);
    grid->addWidget(m_townList, 1, 0);
    grid->addWidget(m_saveList, 0, 1, 2, 1);
    grid->setColumnStretch(0, 5);
    grid->setColumnStretch(1, 6);
    return grid;
}

QLayout* LoadDialog::makeButtons()
{
    const auto button = [this](const char* objectName, const QString& name, void (LoadDialog::*onClick)()) {
        auto* result = new QPushButton(name, this);
        result->setObjectName(QLatin1String(objectName));
        result->setEnabled(false);
        connect(result, &QPushButton::clicked, this, onClick);
        connect(m_saveList, &QListWidget::currentRowChanged, result,
                [result](int row) { result->setEnabled(row >= 0); });
        return result;
    };
    QPushButton* renaming = button("rename", tr("Rename…"), &LoadDialog::renameCurrent);
    QPushButton* deleting = button("delete", tr("Delete"), &LoadDialog::deleteCurrent);
    auto* cancel = new QPushButton(tr("Cancel"), this);
    QPushButton* load = button("loadChosen", tr("Load"), &LoadDialog::loadCurrent);
    load->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    new QShortcut(Qt::Key_F2, this, renaming, &QPushButton::click);
    new QShortcut(Qt::Key_Delete, this, deleting, &QPushButton::click);
    return makeRow({renaming, deleting, nullptr, cancel, load});
}

QPushButton* LoadDialog::makeReadyTownsButton()
{
    auto* button = new QPushButton(tr("Profile a town"));
    button->setObjectName(QStringLiteral("readyTowns"));
    button->setToolTip(tr("Opens a ready-made town in the Profile layout."));
    auto* menu = new QMenu(button);
    for (const ReadyTown& town : readyTowns) {
        menu->addAction(tr("A ready-made town of %1").arg(countText(town.people)), this, [this, town] {
            accept();
            emit chosenToProfile({.town = town.word});
        });
    }
    button->setMenu(menu);
    return button;
}

void LoadDialog::add(const std::vector<protocol::SavedGame>& saves)
{
    std::set<std::size_t> changed;
    for (const protocol::SavedGame& save : saves) {
        const std::size_t known = m_towns.size();
        const std::size_t town = m_towns.add(save);
        changed.insert(town);
        // The first of a name gets its tag when the second comes.
        if (town == known) {
            changed.insert(m_towns.namesakesOf(town).front());
        }
    }
    for (const std::size_t town : changed) {
        showTown(town);
    }
    filter();
    showSaves();
}

void LoadDialog::showTown(std::size_t town)
{
    m_townList->setRow(static_cast<int>(town), townRowOf(m_towns[town], m_towns.namesakesOf(town).size() > 1));
}

void LoadDialog::showSaves()
{
    if (m_townList->currentRow() < 0) {
        return;
    }
    const TownSaves& saves = m_towns[chosenIn(*m_townList)];
    for (int row = m_saveList->count(); row < std::ssize(saves); ++row) {
        m_saveList->setRow(row, saveRowOf(saves[static_cast<std::size_t>(row)]));
    }
    if (m_saveList->currentRow() < 0) {
        m_saveList->setCurrentRow(0);
    }
}

void LoadDialog::filter()
{
    const QString wanted = m_search->text().trimmed();
    const auto matches = [&wanted](const protocol::SavedGame& save) {
        return wanted.isEmpty() || toQString(save.townName).contains(wanted, Qt::CaseInsensitive) ||
               saveName(save).contains(wanted, Qt::CaseInsensitive);
    };
    int first = -1;
    for (int row = m_townList->count() - 1; row >= 0; --row) {
        const bool shown = std::ranges::any_of(m_towns[static_cast<std::size_t>(row)], matches);
        m_townList->setRowHidden(row, !shown);
        first = shown ? row : first;
    }
    if (m_townList->currentRow() < 0 || m_townList->currentItem()->isHidden()) {
        m_townList->setCurrentRow(first);
    }
    if (m_settled) {
        m_townList->setHint(m_towns.size() == 0 ? tr("Towns that you save will be listed here.")
                                                : tr("No town or save has such a name."));
    }
}

const protocol::SavedGame* LoadDialog::current() const
{
    return m_saveList->currentRow() >= 0 ? &m_towns[chosenIn(*m_townList)].at(chosenIn(*m_saveList)) : nullptr;
}

void LoadDialog::choose(const QString& file)
{
    accept();
    emit chosen({.load = file.toStdString()});
}

void LoadDialog::loadCurrent()
{
    if (const protocol::SavedGame* save = current()) {
        choose(toQString(save->file));
    }
}

void LoadDialog::renameCurrent()
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename a save"));
    dialog->setLabelText(tr("New name"));
    dialog->setTextValue(saveName(*current()));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, file = toQString(current()->file)](const QString& name) { rename(file, name.trimmed()); });
    dialog->open();
}

void LoadDialog::rename(const QString& file, QString name)
{
    const QString renamed = QDir(m_folder).filePath(name.replace(u'/', u'-') + QStringLiteral(".steading"));
    if (name.isEmpty() || renamed == file) {
        return;
    }
    if (QFile::exists(renamed)) {
        warn(*this, tr("There is a save called “%1” already.").arg(name));
    } else if (play::slotOf(renamed.toStdString()) != protocol::SaveSlot::Named) {
        warn(*this, tr("A save called “%1” would be written over by the game. Choose another name.").arg(name));
    } else if (QFile old(file); !old.rename(renamed)) {
        warn(*this, tr("%1 could not be renamed: %2").arg(QFileInfo(file).fileName(), old.errorString()));
    } else {
        m_reader.forgetPictureOf(renamed);
        m_towns.rename(chosenIn(*m_townList), chosenIn(*m_saveList), renamed.toStdString());
        m_saveList->setRow(m_saveList->currentRow(), saveRowOf(*current()));
        showTown(chosenIn(*m_townList));
    }
}

void LoadDialog::deleteCurrent()
{
    const QString file = toQString(current()->file);
    const QString question = tr("Move “%1” to the trash?").arg(saveHeading(*current()));
    ask(questionWithSave(question, *current()), [this, file] {
        if (!QFileInfo::exists(file) || moveToTrash(file)) {
            forgetCurrent();
        } else {
            askToDeleteForGood(file);
        }
    });
}

void LoadDialog::askToDeleteForGood(const QString& file)
{
    const QString name = QFileInfo(file).fileName();
    ask(tr("%1 could not be moved to the trash. Delete it for good?").arg(name), [this, file, name] {
        if (QFile doomed(file); doomed.remove()) {
            forgetCurrent();
        } else {
            warn(*this, tr("%1 could not be deleted: %2").arg(name, doomed.errorString()));
        }
    });
}

void LoadDialog::ask(const QString& question, std::function<void()> onYes)
{
    QMessageBox* box = makeQuestion(*this, question, QMessageBox::Yes | QMessageBox::No);
    box->setDefaultButton(QMessageBox::No);
    connect(box, &QDialog::finished, this, [onYes = std::move(onYes)](int answer) {
        if (answer == QMessageBox::Yes) {
            onYes();
        }
    });
    box->open();
}

void LoadDialog::forgetCurrent()
{
    const int town = m_townList->currentRow();
    if (!m_towns.remove(chosenIn(*m_townList), chosenIn(*m_saveList))) {
        delete m_saveList->currentItem();
        showTown(chosenIn(*m_townList));
        return;
    }
    // Or Qt would choose the next row by the number that it had before.
    m_townList->setCurrentRow(-1);
    delete m_townList->item(town);
    m_townList->setCurrentRow(std::min(town, m_townList->count() - 1));
    filter();
}

} // namespace steading::desktop
