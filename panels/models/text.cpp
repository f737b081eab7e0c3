#include "panels/models/text.h"

#include <QCoreApplication>
#include <QLocale>

#include <string>

namespace steading {

QString plainToolTip(const QString& text)
{
    if (text.isEmpty()) {
        return {};
    }
    return QStringLiteral("<p style='white-space:pre'>%1</p>").arg(text.toHtmlEscaped());
}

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
    return words;
}

QString nameText(std::string_view english)
{
    return QCoreApplication::translate("Rules", std::string(english).c_str());
}

} // namespace steading
