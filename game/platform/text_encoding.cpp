#include "game/platform/text_encoding.h"

#include <QByteArray>
#include <QString>
#include <QStringDecoder>

namespace steading {

Result<std::string> decodeText(std::string_view bytes)
{
    QByteArray text = QByteArrayView(bytes).toByteArray();
    const auto marked = QStringConverter::encodingForData(text);
    if (marked == QStringConverter::Utf16LE || marked == QStringConverter::Utf16BE) {
        QStringDecoder decode(*marked);
        const QString decoded = decode(text);
        // Qt 6.4 counts neither a last byte that is left over nor a lone surrogate as an error.
        if (decode.hasError() || text.size() % 2 != 0 || !decoded.isValidUtf16())
            return Error{"not text: it is marked as UTF-16, but a character is damaged or cut short"};
        text = decoded.toUtf8();
    } else if (marked == QStringConverter::Utf8) {
        text.remove(0, std::ssize(std::string_view("\uFEFF")));
    }
    if (text.contains('\0'))
        return Error{"not text: it holds zero bytes, as UTF-16 without a byte-order mark does"};
    return text.replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

bool isUtf8(std::string_view bytes)
{
    return QByteArrayView(bytes).isValidUtf8();
}

} // namespace steading
