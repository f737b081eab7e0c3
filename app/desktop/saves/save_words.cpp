#include "app/desktop/saves/save_words.h"

#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>
#include <QLocale>

namespace steading::desktop {
namespace {

struct SaveWords {
    Q_DECLARE_TR_FUNCTIONS(SaveWords)
};

bool goesByItsFile(const protocol::SavedGame& save)
{
    return save.slot == protocol::SaveSlot::Named || !save.error.empty();
}

Message errorWithoutFile(const protocol::SavedGame& save)
{
    const std::vector<Message>& parts = save.error.arguments();
    return !parts.empty() && save.error == Message{"%1: %2", save.file, parts.back()} ? parts.back() : save.error;
}

} // namespace

QString saveName(const protocol::SavedGame& save)
{
    if (!goesByItsFile(save)) {
        return toQString(save.townName);
    }
    const QFileInfo file(toQString(save.file));
    return file.suffix() == u"steading" ? file.completeBaseName() : file.fileName();
}

QString saveHeading(const protocol::SavedGame& save)
{
    if (goesByItsFile(save)) {
        return saveName(save);
    }
    return save.slot == protocol::SaveSlot::Quick ? SaveWords::tr("Quick save") : SaveWords::tr("Autosave");
}

QString saveSummary(const protocol::SavedGame& save)
{
    if (!save.error.empty()) {
        // The heading has named the file already.
        return messageText(errorWithoutFile(save));
    }
    return SaveWords::tr("%1, with %n people\nSaved %2, %3", nullptr, static_cast<int>(save.population))
        .arg(dateText(save.tick), savedAtText(save), bytesText(static_cast<std::int64_t>(save.bytes)));
}

QString questionWithSave(const QString& question, const protocol::SavedGame& save)
{
    return QStringLiteral("%1\n\n%2\n%3").arg(question, toQString(save.townName), saveSummary(save));
}

QString savedAtText(const protocol::SavedGame& save)
{
    return QLocale().toString(QDateTime::fromSecsSinceEpoch(save.savedAt), QLocale::ShortFormat);
}

} // namespace steading::desktop
