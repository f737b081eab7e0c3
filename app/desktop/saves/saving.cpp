#include "app/desktop/saves/saving.h"

#include "app/desktop/pictures.h"
#include "app/desktop/saves/save_words.h"
#include "app/desktop/screens/message_box.h"
#include "app/desktop/screens/screen_flow.h"
#include "app/desktop/settings/stored_settings.h"
#include "game/play/files/saves_folder.h"
#include "panels/dock/file_dialogs.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

#include <algorithm>
#include <utility>

namespace steading::desktop {
namespace {

using protocol::SaveSlot;

constexpr QSize thumbnailSize{256, 160};
constexpr StoredSetting<int> autosaveSetting{"autosave/minutes", 5};

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

std::vector<std::uint8_t> thumbnailOf(const QImage& picture)
{
    // A rough halving first keeps the smooth scaling, which is the expensive part, small.
    const QImage small = picture.scaled(thumbnailSize * 2, Qt::KeepAspectRatioByExpanding)
                             .scaled(thumbnailSize, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    QRect middle({}, thumbnailSize);
    middle.moveCenter(small.rect().center());
    constexpr int lightCompression = 80;
    return pngOf(small.copy(middle).convertToFormat(QImage::Format_RGB888), lightCompression);
}

} // namespace

Saving::Saving(QWidget& window, PanelContext& context, ScreenFlow& screens, std::function<QImage()> picture)
    : m_window(window), m_context(context), m_screens(screens), m_picture(std::move(picture))
{
    connect(&context, &PanelContext::received, this, &Saving::receive);
    connect(&m_autosave, &QTimer::timeout, this, [this] {
        if (hasUnsavedPlay() && !m_context.frame()->play.scriptRunning &&
            m_autosavedAt != m_context.frame()->play.tick) {
            m_autosavedAt = m_context.frame()->play.tick;
            write(SaveSlot::Auto);
        }
    });
    if (autosaveMinutes() > 0) {
        m_autosave.start(std::chrono::minutes(autosaveMinutes()));
    }
}

std::filesystem::path Saving::folder()
{
    return std::filesystem::path(dataFolder().toStdString()) / "saves";
}

std::optional<protocol::SavedGame> Saving::lastPlayed()
{
    return play::newestSave(folder());
}

int Saving::autosaveMinutes()
{
    constexpr int aDay = 24 * 60;
    return std::clamp(autosaveSetting.get(), 0, aDay);
}

void Saving::setAutosaveMinutes(int minutes)
{
    autosaveSetting.set(minutes);
    m_autosave.stop();
    if (minutes > 0) {
        m_autosave.start(std::chrono::minutes(minutes));
    }
}

bool Saving::hasUnsavedPlay() const
{
    return !m_screens.backdropOnly() && m_context.frame() && m_context.frame()->play.unsaved;
}

void Saving::save()
{
    saveThen({});
}

void Saving::saveThen(const AfterSave& afterSave)
{
    if (m_namedFile.isEmpty() || holdsSomethingElse(m_namedFile)) {
        askForFile(SaveSlot::Named, afterSave);
    } else {
        write(SaveSlot::Named, m_namedFile, afterSave);
    }
}

void Saving::saveAs()
{
    askForFile(SaveSlot::Named);
}

void Saving::exportReplay()
{
    askForFile(SaveSlot::Replay);
}

void Saving::quickSave()
{
    write(SaveSlot::Quick);
}

void Saving::quickLoad()
{
    m_screens.start(protocol::QuickLoad{});
}

void Saving::askForFile(SaveSlot slot, const AfterSave& afterSave)
{
    if (!m_context.frame()) {
        return;
    }
    const QString name = toQString(m_context.frame()->play.townName).replace(u'/', u'-');
    askFileToSave(m_window,
                  {.title = slot == SaveSlot::Replay ? tr("Export a replay of this branch") : tr("Save the town"),
                   .filter = tr("Steading files (*.steading)"),
                   .suggestion = suggestFile(slot == SaveSlot::Replay ? tr("%1 replay").arg(name) : name),
                   .question = [this](const QString& file) { return questionAbout(file); }},
                  [this, slot, afterSave](const QString& file) { write(slot, file, afterSave); });
}

QString Saving::suggestFile(const QString& name) const
{
    const QDir saves(folder());
    const QFileInfo partlyOpened(m_game.openedInPart ? toQString(m_game.file) : QString());
    QString file = saves.filePath(name + QStringLiteral(".steading"));
    for (int number = 2; holdsSomethingElse(file) || (partlyOpened.exists() && partlyOpened == QFileInfo(file));
         ++number) {
        file = saves.filePath(name + QStringLiteral(" %1.steading").arg(number));
    }
    return file;
}

bool Saving::holdsSomethingElse(const QString& file) const
{
    if (!QFileInfo::exists(file)) {
        return false;
    }
    const auto save = play::describeSave(file.toStdString());
    return !save || !save->town || save->town != m_game.town;
}

QString Saving::questionAbout(const QString& file) const
{
    const auto save = play::describeSave(file.toStdString());
    if (!save || !save->error.empty() || !holdsSomethingElse(file)) {
        return {};
    }
    const QString question = save->town ? tr("“%1” holds another town. Write over it?")
                                        : tr("“%1” was saved by an earlier release. Write over it?");
    return questionWithSave(question.arg(QFileInfo(file).fileName()), *save);
}

void Saving::write(SaveSlot slot, const QString& file, const AfterSave& afterSave)
{
    STEADING_ZONE("thumbnail");
    if (!m_context.frame()) {
        return;
    }
    protocol::SaveGame request{slot, file.toStdString(), thumbnailOf(m_picture())};
    if (slot != SaveSlot::Named) {
        m_context.send(std::move(request));
        return;
    }
    PendingRequest& pending = afterSave ? m_saveBeforeLeaving : m_namedSave;
    pending = m_context.ask(std::move(request), [this, afterSave](const protocol::GameSaved& saved) {
        m_namedFile = toQString(saved.file);
        if (afterSave) {
            afterSave();
        }
    });
}

void Saving::whenSafe(std::function<void()> proceed)
{
    if (!hasUnsavedPlay()) {
        proceed();
        return;
    }
    const QString text =
        tr("%1 has changed since it was last saved. Save it first?").arg(toQString(m_context.frame()->play.townName));
    QMessageBox* box = makeQuestion(m_window, text, QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->button(QMessageBox::Discard)->setText(tr("Don't save"));
    box->setDefaultButton(QMessageBox::Save);
    connect(box, &QDialog::finished, this, [this, proceed = std::move(proceed)](int answer) {
        if (answer == QMessageBox::Save) {
            saveThen(proceed);
        } else if (answer == QMessageBox::Discard) {
            proceed();
        }
    });
    box->open();
}

void Saving::offerRecovery(const std::vector<std::filesystem::path>& folders)
{
    std::optional<protocol::SavedGame> last;
    for (const std::filesystem::path& left : folders) {
        if (auto found = play::lastAutosave(left); found && (!last || found->savedAt > last->savedAt)) {
            last = std::move(found);
        }
    }
    if (!last) {
        return;
    }
    const QString text = tr("Steading did not close properly last time. Go back to where it was?\n\n%1\n%2")
                             .arg(toQString(last->townName), saveSummary(*last));
    QMessageBox* box = makeQuestion(m_window, text, QMessageBox::Yes | QMessageBox::No);
    box->setDefaultButton(QMessageBox::Yes);
    if (const QPixmap thumbnail = QPixmap::fromImage(pictureIn(last->thumbnail)); !thumbnail.isNull()) {
        box->setIconPixmap(thumbnail);
    }
    connect(box, &QDialog::finished, this, [this, file = last->file](int answer) {
        if (answer == QMessageBox::Yes) {
            m_screens.start(protocol::StartGame{{.load = file}});
        }
    });
    box->open();
}

void Saving::receive(const protocol::Notification& message)
{
    if (const auto* saved = std::get_if<protocol::GameSaved>(&message)) {
        announce(*saved);
    } else if (const auto* started = std::get_if<protocol::GameStarted>(&message)) {
        m_game = *started;
        // Even a loaded file is not saved over unasked: it may be an autosave, or someone's replay.
        m_namedFile.clear();
        m_autosavedAt.reset();
        // A save that is still being written is of the last town.
        m_namedSave = {};
        m_saveBeforeLeaving = {};
    }
}

void Saving::announce(const protocol::GameSaved& saved)
{
    QString text = tr("Saved %1").arg(QFileInfo(toQString(saved.file)).fileName());
    if (saved.slot == SaveSlot::Auto || saved.slot == SaveSlot::Quick) {
        text = saved.slot == SaveSlot::Auto ? tr("Autosaved") : tr("Quick save written");
    }
    emit m_context.notify(text, Tone::Plain);
}

} // namespace steading::desktop
