#include "app/desktop/screens/load_dialog.h"

#include "app/desktop/screens/message_box.h"
#include "app/desktop/screens/new_town_dialog.h"
#include "game/runtime/saves_folder.h"
#include "panels/models/look/controls.h"
#include "panels/models/look/icons.h"
#include "panels/models/words/text.h"
#include "panels/models/words/words.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>

#include <utility>

namespace steading::desktop {
namespace {

constexpr QSize pictureSize{144, 90};
constexpr int fileRole = Qt::UserRole;
constexpr int nameRole = Qt::UserRole + 1;

/// The files of quick saves and autosaves are named for the program's sake, so those go by their town.
QString saveName(const protocol::SavedGame& save)
{
    const bool byTown = save.slot != protocol::SaveSlot::Named && save.error.empty();
    return byTown ? toQString(save.townName) : QFileInfo(toQString(save.file)).completeBaseName();
}

QString headingOf(const protocol::SavedGame& save)
{
    const QString town = toQString(save.townName);
    if (!save.error.empty() || (save.slot == protocol::SaveSlot::Named && saveName(save) == town)) {
        return saveName(save);
    }
    if (save.slot == protocol::SaveSlot::Named) {
        return LoadDialog::tr("%1 (%2)").arg(saveName(save), town);
    }
    return (save.slot == protocol::SaveSlot::Quick ? LoadDialog::tr("%1: quick save") : LoadDialog::tr("%1: autosave"))
        .arg(town);
}

QIcon iconOf(const protocol::SavedGame& save)
{
    QPixmap thumbnail = LoadDialog::thumbnailOf(save);
    if (thumbnail.isNull()) {
        thumbnail = QPixmap(pictureSize);
        thumbnail.fill(theme::colour(theme::Role::Raised));
        QPainter painter(&thumbnail);
        theme::icon(save.error.empty() ? "town" : "warning", theme::Role::Muted)
            .paint(&painter, thumbnail.rect().adjusted(0, 28, 0, -28));
    }
    // Or Qt would tint the picture of the chosen row.
    QIcon icon(thumbnail);
    icon.addPixmap(thumbnail, QIcon::Selected);
    return icon;
}

} // namespace

LoadDialog::LoadDialog(std::filesystem::path folder, QWidget* parent)
    : QDialog(parent), m_folder(std::move(folder)), m_list(new QListWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Load a town"));
    resize(QSize(660, 520).boundedTo(screen()->availableSize() * 0.9));
    m_list->setIconSize(pictureSize);
    m_list->setWordWrap(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setSpacing(3);
    m_list->setAccessibleName(tr("Saved towns"));

    const auto button = [this](const char* objectName, const QString& name, void (LoadDialog::*onClick)()) {
        auto* result = new QPushButton(name);
        result->setObjectName(QLatin1String(objectName));
        result->setEnabled(false);
        connect(result, &QPushButton::clicked, this, onClick);
        connect(m_list, &QListWidget::currentRowChanged, result,
                [this, result] { result->setEnabled(!currentFile().isEmpty()); });
        return result;
    };
    QPushButton* load = button("loadChosen", tr("Load"), &LoadDialog::loadCurrent);
    QPushButton* renaming = button("rename", tr("Rename…"), &LoadDialog::renameCurrent);
    QPushButton* deleting = button("delete", tr("Delete"), &LoadDialog::deleteCurrent);
    new QShortcut(Qt::Key_F2, this, renaming, &QPushButton::click);
    new QShortcut(Qt::Key_Delete, this, deleting, &QPushButton::click);
    auto* other = new QPushButton(tr("Another file…"));
    connect(other, &QPushButton::clicked, this, [this] {
        choose(QFileDialog::getOpenFileName(this, windowTitle(), {}, tr("Steading files (*.steading);;All files (*)")));
    });
    auto* cancel = new QPushButton(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    QLabel* title = makeLabel(windowTitle());
    title->setFont(theme::titleFont(22));

    auto* column = new QVBoxLayout(this);
    column->addLayout(makeRow({title, nullptr, makeReadyTownsButton(), other}));
    column->addWidget(m_list);
    column->addLayout(makeRow({renaming, deleting, nullptr, cancel, load}));
    m_list->setFocus();
    load->setDefault(true);
    connect(m_list, &QListWidget::itemDoubleClicked, load, &QPushButton::click);
    list();
}

QString LoadDialog::summaryOf(const protocol::SavedGame& save)
{
    const QString savedAt = QLocale().toString(QDateTime::fromSecsSinceEpoch(save.savedAt), QLocale::ShortFormat);
    return tr("%1, with %n people\nSaved %2, %3", nullptr, static_cast<int>(save.population))
        .arg(dateText(save.tick), savedAt, bytesText(static_cast<std::int64_t>(save.bytes)));
}

QPixmap LoadDialog::thumbnailOf(const protocol::SavedGame& save)
{
    QPixmap picture;
    picture.loadFromData(save.thumbnail.data(), static_cast<uint>(save.thumbnail.size()), "PNG");
    return picture;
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

void LoadDialog::list(const QString& chosenFile)
{
    m_list->clear();
    for (const protocol::SavedGame& save : runtime::listSaves(m_folder)) {
        QStringList lines{headingOf(save), save.error.empty() ? summaryOf(save) : gameText(save.error)};
        if (save.noRewind) {
            lines << tr("No rewind");
        }
        auto* item = new QListWidgetItem(iconOf(save), lines.join(u'\n'), m_list);
        item->setData(fileRole, toQString(save.file));
        item->setData(nameRole, saveName(save));
        item->setToolTip(plainToolTip(toQString(save.file)));
        item->setForeground(theme::colour(save.error.empty() ? theme::Role::Text : theme::Role::Bad));
        if (m_list->count() == 1 || toQString(save.file) == chosenFile) {
            m_list->setCurrentItem(item);
        }
    }
    if (m_list->count() == 0) {
        (new QListWidgetItem(tr("Towns that you save will be listed here."), m_list))->setFlags(Qt::NoItemFlags);
    }
}

QString LoadDialog::currentFile() const
{
    return m_list->currentIndex().data(fileRole).toString();
}

void LoadDialog::choose(const QString& file)
{
    if (!file.isEmpty()) {
        accept();
        emit chosen({.load = file.toStdString()});
    }
}

void LoadDialog::renameCurrent()
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename a save"));
    dialog->setLabelText(tr("New name"));
    dialog->setTextValue(m_list->currentIndex().data(nameRole).toString());
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, file = currentFile()](const QString& name) { rename(file, name.trimmed()); });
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
    } else if (runtime::slotOf(renamed.toStdString()) != protocol::SaveSlot::Named) {
        warn(*this, tr("A save called “%1” would be written over by the game. Choose another name.").arg(name));
    } else if (QFile old(file); !old.rename(renamed)) {
        warn(*this, tr("%1 could not be renamed: %2").arg(QFileInfo(file).fileName(), old.errorString()));
    } else {
        list(renamed);
    }
}

void LoadDialog::deleteCurrent()
{
    const QString heading = m_list->currentItem()->text().section(u'\n', 0, 0);
    QMessageBox* box = makeQuestion(*this, tr("Delete “%1”?").arg(heading), QMessageBox::Yes | QMessageBox::No);
    box->setDefaultButton(QMessageBox::No);
    connect(box, &QDialog::finished, this, [this, path = currentFile()](int answer) {
        if (answer != QMessageBox::Yes) {
            return;
        }
        if (QFile file(path); !file.moveToTrash() && !file.remove()) {
            warn(*this, tr("%1 could not be deleted: %2").arg(QFileInfo(path).fileName(), file.errorString()));
        }
        list();
    });
    box->open();
}

} // namespace steading::desktop
