// game/ has no Qt, and says what went wrong in English, which is what the command line and the logs need. The window
// recognises each such sentence by its pattern, from the list that `./dev translations` keeps, and translates that.
#include "panels/models/words/text.h"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>

#include <algorithm>
#include <utility>
#include <vector>

namespace steading {
namespace {

/// Matching backtracks, so a text that is far longer than any sentence is left as it is.
constexpr qsizetype longestSentence = 2000;
constexpr int deepestNesting = 8;

struct Pattern {
    QByteArray source;           ///< "%1: cannot write: %2"
    QString longestPart;         ///< Between placeholders. A text without it is not worth matching.
    QRegularExpression matching; ///< With a group for each placeholder.
};

const QRegularExpression& placeholder()
{
    static const QRegularExpression expression(QStringLiteral("%([1-9])"));
    return expression;
}

Pattern patternOf(const QByteArray& source)
{
    QStringList parts = QString::fromUtf8(source).split(placeholder());
    const QString longest = std::ranges::max(parts, {}, &QString::size);
    for (QString& part : parts) {
        part = QRegularExpression::escape(part);
    }
    return {source, longest, QRegularExpression(QRegularExpression::anchoredPattern(parts.join(u"(.*?)")))};
}

/// The most telling first.
std::vector<Pattern> readPatterns()
{
    std::vector<Pattern> patterns;
    QFile file(QStringLiteral(":/translations/patterns.txt"));
    if (file.open(QIODevice::ReadOnly)) {
        for (const QByteArray& line : file.readAll().split('\n')) {
            if (line.contains('%')) {
                patterns.push_back(patternOf(line));
            }
        }
    }
    std::ranges::stable_sort(patterns, std::greater{}, [](const Pattern& pattern) {
        return std::pair(pattern.source.size(), !pattern.source.startsWith('%'));
    });
    return patterns;
}

QString translated(const QString& english, int depth);

/// In one pass, since what is filled in may itself look like a placeholder.
QString filledIn(const Pattern& pattern, const QRegularExpressionMatch& match, int depth)
{
    const QString form = QCoreApplication::translate("Game", pattern.source.constData());
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& gap : placeholder().globalMatch(form)) {
        const QString part = match.captured(gap.captured(1).toInt());
        const bool quoted = pattern.source.contains('\'' + gap.captured().toUtf8() + '\'');
        text += form.mid(done, gap.capturedStart() - done) + (quoted ? part : translated(part, depth + 1));
        done = gap.capturedEnd();
    }
    return text + form.mid(done);
}

QString translated(const QString& english, int depth)
{
    if (english.size() > longestSentence || depth > deepestNesting) {
        return english;
    }
    if (const QString whole = QCoreApplication::translate("Game", english.toUtf8().constData()); whole != english) {
        return whole;
    }
    // The console's help is in columns.
    if (const qsizetype gap = english.lastIndexOf(u"  "); gap >= 0) {
        return english.left(gap + 2) + translated(english.mid(gap + 2), depth + 1);
    }
    // An error is often a chain: the file, a colon, and then the cause.
    const qsizetype link = english.indexOf(u": ");
    static const std::vector<Pattern> patterns = readPatterns();
    for (const Pattern& pattern : patterns) {
        if (!english.contains(pattern.longestPart)) {
            continue;
        }
        const QRegularExpressionMatch match = pattern.matching.match(english);
        const bool swallowsLink = link >= 0 && match.capturedStart(1) == 0 && match.capturedEnd(1) > link;
        if (match.hasMatch() && !swallowsLink) {
            return filledIn(pattern, match, depth);
        }
    }
    if (link < 0) {
        return english;
    }
    return QCoreApplication::translate("Words", "%1: %2")
        .arg(translated(english.left(link), depth + 1), translated(english.mid(link + 2), depth + 1));
}

} // namespace

QString gameText(std::string_view english)
{
    QStringList lines = toQString(english).split(u'\n');
    for (QString& line : lines) {
        line = translated(line, 0);
    }
    return lines.join(u'\n');
}

} // namespace steading
