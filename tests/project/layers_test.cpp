#include "tests/runner/suite.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace steading::layers_test {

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

    void inTheGameOnlyThePlatformsSourceFilesHaveQt()
    {
        for (const QString& file : filesUnder("game"))
            if (!file.startsWith("game/platform/") || file.endsWith(".h"))
                QVERIFY2(matches("^#include <(Q[A-Za-z]|qcustomplot)", read(file)).isEmpty(), qPrintable(file));
    }

    void thePlatformHasOnlyQtCore()
    {
        const QDir core(STEADING_QT_CORE_HEADERS);
        int seen = 0;
        for (const QString& file : filesUnder("game/platform")) {
            for (const QString& header : matches("^#include <([Qq].*)>", read(file))) {
                QVERIFY2(core.exists(header), qPrintable(file + " includes " + header));
                ++seen;
            }
        }
        QVERIFY(seen > 0);
    }

    /// Any header that ends in .h counts as the system's, unless it is of one of the project's libraries.
    void onlyThePlatformIncludesPosixHeaders()
    {
        const QString posix =
            R"(^#include <(csignal|(?!(?:epoxy|fmt|toml\+\+)/|(?:meshoptimizer|png|qcustomplot|xxhash|zstd)\.h).*\.h)>)";
        for (const QString& file : filesUnder("game") + filesUnder("panels") + filesUnder("app")) {
            const QStringList found = matches(posix, read(file));
            QVERIFY2(found.isEmpty() || file.startsWith("game/platform/"),
                     qPrintable(file + " includes " + found.join(", ")));
        }
    }

    void whatDecidesTheFutureIsHandedBytes()
    {
        for (const char* folder : {"game/base", "game/rules", "game/path", "game/world", "game/sim", "game/steward",
                                   "game/worldgen", "game/orders"}) {
            QVERIFY2(m_mayUse.contains(folder) && !reaches(folder, "game/platform"), folder);
            for (const QString& file : filesUnder(folder))
                QVERIFY2(matches("^#include <(filesystem|fstream|cstdio)>", read(file)).isEmpty(), qPrintable(file));
        }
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

    /// The rules' reader reaches it by way of the migrations, but nothing that plays may use it.
    void theSimulationUsesNoReflection()
    {
        for (const char* folder : {"game/world", "game/sim", "game/worldgen", "game/steward"})
            for (const QString& file : filesUnder(folder))
                QVERIFY2(!read(file).contains("game/reflect/"), qPrintable(file));
    }

    void whatIsSavedForEachEnumeratorIsStoredByKey()
    {
        for (const QString& file : filesUnder("game/world/state") + filesUnder("game/history"))
            QVERIFY2(matches(R"(^ +(std::array<.*enumSize<))", read(file)).isEmpty(),
                     qPrintable(file + ": use PerEnum"));
    }

    /// GLSL leaves the result undefined otherwise, and drivers differ.
    void everySmoothstepRises()
    {
        int seen = 0;
        for (const QString& name : QDir(m_root.filePath("resources/shaders")).entryList(QDir::Files)) {
            for (const QString& edges :
                 matches(R"(smoothstep\(([-\d.]+, [-\d.]+),)", read("resources/shaders/" + name))) {
                QVERIFY2(edges.section(',', 0, 0).toDouble() < edges.section(',', 1).toDouble(),
                         qPrintable(name + ": " + edges));
                ++seen;
            }
        }
        QVERIFY(seen > 0);
    }

    /// From fmt 11 on, format.h has no join, and from 12 on core.h has no format.
    void fmtIsIncludedAsEveryVersionNeeds()
    {
        for (const QString& file : filesUnder("game") + filesUnder("panels") + filesUnder("app")) {
            const QString text = read(file);
            QVERIFY2(!text.contains("<fmt/core.h>"), qPrintable(file));
            QVERIFY2(!text.contains("fmt::join") || text.contains("<fmt/ranges.h>"), qPrintable(file));
        }
    }
};
STEADING_SUITE(LayersTest);

} // namespace steading::layers_test

#include "layers_test.moc"
