#include "panels/profiler/profile_files.h"

#include "game/base/caught.h"
#include "game/profile/formats/exports.h"
#include "game/profile/formats/profile_file.h"
#include "panels/models/panel.h"
#include "panels/models/words/text.h"

#include <QCoreApplication>
#include <QPointer>
#include <QSaveFile>
#include <QThreadPool>

namespace steading {
namespace {

struct ProfileFiles {
    Q_DECLARE_TR_FUNCTIONS(ProfileFiles)
};

/// Runs `work` on the thread pool, and then `finish` with its result on the GUI thread if `receiver` still lives.
template <class Work, class Finish>
void inBackground(QObject& receiver, Work work, Finish finish)
{
    QThreadPool::globalInstance()->start(
        [alive = QPointer(&receiver), work = std::move(work), finish = std::move(finish)] {
            const auto result = std::make_shared<decltype(work())>(caught(work));
            QMetaObject::invokeMethod(QCoreApplication::instance(), [alive, finish, result] {
                if (alive) {
                    finish(std::move(*result));
                }
            });
        });
}

std::string bytesOf(const profile::Profile& profile, ProfileFormat format)
{
    if (format == ProfileFormat::Profile) {
        return profile::encodeProfile(profile);
    }
    return format == ProfileFormat::Csv ? profile::csvTable(profile) : profile::chromeTrace(profile);
}

} // namespace

QString filterOf(ProfileFormat format)
{
    if (format == ProfileFormat::Profile) {
        return ProfileFiles::tr("Profiles (*.profile);;All files (*)");
    }
    return format == ProfileFormat::Csv ? ProfileFiles::tr("Tables (*.csv)")
                                        : ProfileFiles::tr("Chrome traces (*.json)");
}

QString suggestedName(ProfileFormat format)
{
    if (format == ProfileFormat::Profile) {
        return QStringLiteral("steading.profile");
    }
    return format == ProfileFormat::Csv ? QStringLiteral("timings.csv") : QStringLiteral("trace.json");
}

void writeProfile(PanelContext& context, const QString& file, ProfileFormat format, profile::Profile profile)
{
    const auto write = [file, format,
                        shared = std::make_shared<const profile::Profile>(std::move(profile))]() -> Result<> {
        const std::string bytes = bytesOf(*shared, format);
        QSaveFile out(file);
        const bool written =
            out.open(QIODevice::WriteOnly) && out.write(bytes.data(), std::ssize(bytes)) >= 0 && out.commit();
        return written ? Result<>() : Error{out.errorString().toStdString()};
    };
    inBackground(context, write, [&context, file](const Result<>& written) {
        if (written) {
            emit context.notify(ProfileFiles::tr("Wrote %1").arg(file), Tone::Good);
        } else {
            emit context.notify(
                ProfileFiles::tr("Could not write %1: %2").arg(file, toQString(written.error().message)), Tone::Bad);
        }
    });
}

void readProfile(PanelContext& context, QObject& receiver, const QString& file,
                 std::function<void(profile::Profile)> loaded)
{
    inBackground(
        receiver, [file] { return profile::readProfileFile(file.toStdString()); },
        [&context, loaded = std::move(loaded)](Result<profile::Profile> read) {
            if (read) {
                loaded(*std::move(read));
            } else {
                emit context.notify(gameText(read.error().message), Tone::Bad);
            }
        });
}

} // namespace steading
