#include "app/desktop/screens/load_dialog.h"

#include "game/runtime/saves_folder.h"
#include "panels/models/controls.h"
#include "panels/models/icons.h"
#include "panels/models/text.h"
#include "panels/models/words.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

#include <utility>

namespace steading::desktop {
namespace {

QMessageBox::StandardButton ask(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons)
{
    QMessageBox box(QMessageBox::Warning, parent->windowTitle(), text, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace

LoadDialog::LoadDialog(std::filesystem::path folder, QWidget* parent)
    : QDialog(parent), m_folder(std::move(folder)), m_list(new QListWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Load a town"));
    resize(660, 480);
    m_list->setIconSize({144, 90});
    m_list->setSpacing(3);
    m_list->setAccessibleName(tr("Saved towns"));

    const auto button = [this](const QString& name, bool needsFile, const std::function<void()>& onClick) {
        auto* result = new QPushButton(name);
        connect(result, &QPushButton::clicked, this, onClick);
        if (needsFile) {
            result->setEnabled(false);
            connect(m_list, &QListWidget::currentRowChanged, result,
                    [result](int row) { result->setEnabled(row >= 0); });
        }
        return result;
    };
    QPushButton* load = button(tr("Load"), true, [this] { choose(currentFile()); });
    QPushButton* other = button(tr("Another file…"), false, [this] {
        choose(QFileDialog::getOpenFileName(this, windowTitle(), {}, tr("Steading files (*.steading);;All files (*)")));
    });
    QLabel* title = makeLabel(windowTitle());
    title->setFont(theme::titleFont(22));

    auto* column = new QVBoxLayout(this);
    column->addWidget(title);
    column->addWidget(m_list);
    column->addLayout(makeRow({other, button(tr("Rename…"), true, [this] { renameCurrent(); }),
                               button(tr("Delete"), true, [this] { deleteCurrent(); }), nullptr,
                               button(tr("Cancel"), false, [this] { reject(); }), load}));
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

void LoadDialog::list()
{
    m_list->clear();
    for (const protocol::SavedGame& save : runtime::listSaves(m_folder)) {
        const QString file = toQString(save.file);
        const QString details = save.error.empty() ? summaryOf(save) : gameText(save.error);
        QPixmap thumbnail = thumbnailOf(save);
        if (thumbnail.isNull()) {
            thumbnail = QPixmap(m_list->iconSize());
            thumbnail.fill(theme::colour(theme::Role::Raised));
        }
        auto* item = new QListWidgetItem(thumbnail, QFileInfo(file).completeBaseName() + u'\n' + details, m_list);
        item->setData(Qt::UserRole, file);
        item->setForeground(theme::colour(save.error.empty() ? theme::Role::Text : theme::Role::Bad));
    }
    if (m_list->count() == 0) {
        (new QListWidgetItem(tr("Towns that you save will be listed here."), m_list))->setFlags(Qt::NoItemFlags);
    } else {
        m_list->setCurrentRow(0);
    }
}

QString LoadDialog::currentFile() const
{
    return m_list->currentIndex().data(Qt::UserRole).toString();
}

void LoadDialog::choose(const QString& file)
{
    if (!file.isEmpty()) {
        accept();
        emit chosen(file);
    }
}

void LoadDialog::renameCurrent()
{
    const QFileInfo old(currentFile());
    QString name =
        QInputDialog::getText(this, windowTitle(), tr("New name"), QLineEdit::Normal, old.completeBaseName());
    if (name.isEmpty() || name == old.completeBaseName()) {
        return;
    }
    QFile file(old.filePath());
    if (!file.rename(old.dir().filePath(name.replace(u'/', u'-') + u'.' + old.suffix()))) {
        ask(this, tr("%1 could not be renamed: %2").arg(old.fileName(), file.errorString()), QMessageBox::Ok);
    }
    list();
}

void LoadDialog::deleteCurrent()
{
    QFile file(currentFile());
    const QString name = QFileInfo(file).fileName();
    if (ask(this, tr("Delete %1?").arg(name), QMessageBox::Yes | QMessageBox::No) != QMessageBox::Yes) {
        return;
    }
    if (!file.moveToTrash() && !file.remove()) {
        ask(this, tr("%1 could not be deleted: %2").arg(name, file.errorString()), QMessageBox::Ok);
    }
    list();
}

} // namespace steading::desktop
