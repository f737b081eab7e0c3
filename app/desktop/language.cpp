#include "app/desktop/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QMap>
#include <QStandardPaths>
#include <QTranslator>

namespace steading::desktop {
namespace {

constexpr QLatin1StringView english("en");
constexpr QLatin1StringView installedName("language");

/// By code. A player's own file takes the place of the one that is compiled in.
QMap<QString, QString> translationFiles()
{
    constexpr QLatin1StringView prefix("steading_");
    QMap<QString, QString> files;
    const QStringList folders = QStandardPaths::standardLocations(QStandardPaths::AppDataLocation) << ":";
    for (const QString& folder : folders) {
        for (const QFileInfo& file : QDir(folder + "/translations").entryInfoList({prefix + "*.qm"}, QDir::Files)) {
            if (const QString code = file.completeBaseName().mid(prefix.size()); !files.contains(code)) {
                files.insert(code, file.filePath());
            }
        }
    }
    return files;
}

/// The first of `wanted` that there is a file for, with its region or without. Empty if there is none.
QString bestMatch(const QStringList& wanted, const QMap<QString, QString>& files)
{
    for (QString code : wanted) {
        code.replace(u'-', u'_');
        for (const QString& candidate : {code, code.section(u'_', 0, 0).toLower()}) {
            if (files.contains(candidate)) {
                return candidate;
            }
        }
    }
    return {};
}

/// Someone in Zurich who chooses German keeps Swiss numbers.
QLocale localeFor(const QString& code)
{
    const QLocale system = QLocale::system();
    return code.isEmpty() || system.name().section(u'_', 0, 0) == code ? system : QLocale(code);
}

void install(const QString& file)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(installedName);
    if (translator->load(file)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

std::vector<Language> languages()
{
    constexpr struct {
        const char* source;
        const char* comment;
    } ownName = QT_TRANSLATE_NOOP3("Language", "English", "the name of this file's language, in that language");

    std::vector<Language> all{{english, QString::fromUtf8(ownName.source)}};
    const QMap<QString, QString> files = translationFiles();
    for (const auto& [code, file] : files.asKeyValueRange()) {
        if (QTranslator translator; code != english && translator.load(file)) {
            const QString name = translator.translate("Language", ownName.source, ownName.comment);
            all.push_back({code, name.isEmpty() ? QLocale(code).nativeLanguageName() : name});
        }
    }
    return all;
}

void applyLanguage(const QString& code)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(installedName, Qt::FindDirectChildrenOnly));
    QLocale::setDefault(localeFor(code));

    const QMap<QString, QString> files = translationFiles();
    const QString chosen = bestMatch(code.isEmpty() ? QLocale::system().uiLanguages() : QStringList{code}, files);
    // The English file holds only plurals. It lies under every other, for the texts that one lacks.
    install(files.value(english));
    if (!chosen.isEmpty() && chosen != english) {
        install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + chosen);
        install(files.value(chosen));
    }
}

bool hasLanguage(const QString& code)
{
    return !bestMatch({code}, translationFiles()).isEmpty();
}

} // namespace steading::desktop
