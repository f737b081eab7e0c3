#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace steading {

/// Holds the source to the table in docs/architecture.md.
class LayersTest : public QObject {
    Q_OBJECT

    const QDir m_root{qEnvironmentVariable("STEADING_SOURCE")};
    QMap<QString, QStringList> m_mayUse;

    QString read(const QString& path) const
    {
        QFile file(m_root.filePath(path));
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    QStringList filesUnder(const QString& folder) const
    {
        QStringList files;
        for (QDirIterator walk(m_root.filePath(folder), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             walk.hasNext();)
            files << m_root.relativeFilePath(walk.next());
        return files;
    }

    static QStringList matches(const QString& pattern, const QString& text)
    {
        QStringList found;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
            found << match.captured(1);
        return found;
    }

    bool reaches(const QString& from, const QString& to) const
    {
        const QStringList direct = m_mayUse.value(from);
        return from == to || std::ranges::any_of(direct, [&](const QString& next) { return reaches(next, to); });
    }

private slots:
    void initTestCase()
    {
        for (const QString& row : matches(R"(^(\| `(?:game|panels|app)/.*)$)", read("docs/architecture.md")))
            for (const QString& folder : matches("`(.*?)`", row.section('|', 1, 1)))
                m_mayUse[folder] = matches("`(.*?)`", row.section('|', 3, 3));
        QVERIFY(m_mayUse.size() > 20);
    }

    void everyIncludeFollowsTheTable()
    {
        for (const QString& file :
             filesUnder("game") + filesUnder("panels") + filesUnder("app/cli") + filesUnder("app/desktop")) {
            const QString folder = file.section('/', 0, 1);
            QVERIFY2(m_mayUse.contains(folder), qPrintable(folder + " is not in the table"));
            for (const QString& header : matches(R"re(^#include "(.*\.h)")re", read(file)))
                QVERIFY2(reaches(folder, header.section('/', 0, 1)), qPrintable(file + " includes " + header));
        }
    }

    void theGameHasNoQt()
    {
        for (const QString& file : filesUnder("game"))
            QVERIFY2(matches("^#include <(Q[A-Za-z]|qcustomplot)", read(file)).isEmpty(), qPrintable(file));
    }

    void theSimulationUsesNothingThatDiffersBetweenMachines()
    {
        const QString banned =
            R"((\b(?:float|double|unordered_\w+|chrono|rand|shuffle|mt19937\w*)\b|<random>|<cmath>|<ctime>|\b\d+\.\d+))";
        for (const char* folder : {"game/path", "game/world", "game/sim", "game/worldgen", "game/steward"}) {
            for (const QString& file : filesUnder(folder)) {
                const QStringList found = matches(banned, read(file).remove(QRegularExpression("//.*")));
                QVERIFY2(found.isEmpty(), qPrintable(file + " uses " + found.join(", ")));
            }
        }
    }
};

} // namespace steading

QTEST_APPLESS_MAIN(steading::LayersTest)
#include "layers_test.moc"
