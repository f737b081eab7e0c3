#include "panels/words/mod_translator.h"

#include "panels/words/text.h"

#include <QCoreApplication>
#include <QLocale>

#include <string_view>
#include <utility>

namespace steading {

ModTranslator::ModTranslator(QObject& owner, std::shared_ptr<const protocol::Catalogue> catalogue)
    : QTranslator(&owner), m_catalogue(std::move(catalogue))
{
}

void ModTranslator::install(QObject& owner, const std::shared_ptr<const protocol::Catalogue>& catalogue)
{
    delete owner.findChild<ModTranslator*>();
    if (!catalogue->translations.empty()) {
        QCoreApplication::installTranslator(new ModTranslator(owner, catalogue));
    }
}

QString ModTranslator::translate(const char* context, const char* sourceText, const char* /*disambiguation*/,
                                 int /*n*/) const
{
    if (context == nullptr || std::string_view(context) != "Rules") {
        return {};
    }
    const QString regional = QLocale().name();
    for (const QString& code : {regional, regional.section(u'_', 0, 0)}) {
        const auto language = m_catalogue->translations.find(code.toStdString());
        if (language == m_catalogue->translations.end()) {
            continue;
        }
        if (const auto text = language->second.find(sourceText); text != language->second.end()) {
            return toQString(text->second);
        }
    }
    return {};
}

} // namespace steading
