#include "panels/profiler/profile_files.h"

#include "game/platform/atomic_write.h"
#include "game/profile/formats/exports.h"
#include "game/profile/formats/profile_file.h"
#include "game/profile_files/profile_files.h"
#include "panels/dock/panel.h"
#include "panels/profiler/in_background.h"
#include "panels/words/text.h"

#include <QCoreApplication>

namespace steading {
namespace {

struct ProfileFiles {
    Q_DECLARE_TR_FUNCTIONS(ProfileFiles)
};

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
    const auto write = [file, format, shared = std::make_shared<const profile::Profile>(std::move(profile))]() {
        return writeAtomically(file.toStdString(), bytesOf(*shared, format));
    };
    inBackground(context, write, [&context, file](const Result<>& written) {
        if (written) {
            emit context.notify(ProfileFiles::tr("Wrote %1").arg(file), Tone::Good);
        } else {
            emit context.notify(messageText(written.error()), Tone::Bad);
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
                emit context.notify(messageText(read.error()), Tone::Bad);
            }
        });
}

} // namespace steading
