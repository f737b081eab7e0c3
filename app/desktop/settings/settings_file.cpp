#include "app/desktop/settings/settings_file.h"

#include "app/desktop/settings/stored_settings.h"

#include <QCoreApplication>
#include <QFile>

#include <tuple>

namespace steading::desktop {
namespace {

/// Kept among the settings, so that the news also outlives a start that never shows a window.
constexpr const char* damagedCopyKey = "window/damagedCopy";

} // namespace

void keepDamagedSettings()
{
    QSettings settings = storedSettings();
    // Sections are read only when they are asked for.
    std::ignore = settings.allKeys();
    if (settings.status() != QSettings::FormatError) {
        return;
    }
    QString copy = settings.fileName() + QStringLiteral(".damaged");
    for (int number = 2; QFile::exists(copy); ++number) {
        copy = settings.fileName() + QStringLiteral(".damaged-%1").arg(number);
    }
    if (QFile::copy(settings.fileName(), copy)) {
        settings.setValue(damagedCopyKey, copy);
    }
}

QStringList takeSettingsTroubles()
{
    QSettings settings = storedSettings();
    QStringList troubles;
    if (const QString copy = settings.value(damagedCopyKey).toString(); !copy.isEmpty()) {
        troubles << QCoreApplication::translate("SettingsFile",
                                                "The settings file was damaged. What could be read of it is in use, "
                                                "and the file as it was is kept as %1. Saved towns are not affected.")
                        .arg(copy);
        settings.remove(damagedCopyKey);
    }
    if (!settings.isWritable()) {
        troubles << QCoreApplication::translate(
                        "SettingsFile", "%1 cannot be written, so changes to the settings last only until you quit.")
                        .arg(settings.fileName());
    }
    return troubles;
}

} // namespace steading::desktop
