#include "panels/words/text.h"

#include <QCoreApplication>
#include <QLocale>

#include <string>

namespace steading {

QString countText(std::int64_t count)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(static_cast<qlonglong>(count));
}

QString bytesText(std::int64_t bytes)
{
    return QLocale().formattedDataSize(bytes, 1);
}

QString decimalText(double number, int decimals)
{
    return QLocale().toString(number, 'f', decimals);
}

QString keyText(std::string_view key)
{
    QString words;
    for (const QChar letter : toQString(key)) {
        if (words.isEmpty()) {
            words += letter.toUpper();
        } else if (letter.isUpper()) {
            words += u' ';
            words += letter.toLower();
        } else {
            words += letter == u'_' ? QChar(u' ') : letter;
        }
    }
    return QCoreApplication::translate("Keys", words.toUtf8().constData());
}

QString nameText(std::string_view english)
{
    return QCoreApplication::translate("Rules", std::string(english).c_str());
}

QString inSentence(const QString& name)
{
    const QString nouns =
        QCoreApplication::translate("Language", "small", "or 'capital', if nouns begin with one inside a sentence");
    return nouns == u"capital" ? name : QLocale().toLower(name);
}

QString phaseText(std::string_view name)
{
    return QCoreApplication::translate("Phases", std::string(name).c_str());
}

QString messageText(const Message& message)
{
    return toQString(message.worded([](std::string_view key) {
        const std::string form = QCoreApplication::translate("Game", std::string(key).c_str()).toStdString();
        return form != key ? form : nameText(key).toStdString();
    }));
}

} // namespace steading
