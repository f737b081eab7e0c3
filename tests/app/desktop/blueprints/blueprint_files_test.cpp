// Blueprints on the disk: what is written comes back, and what is wrong is named and left alone.
#include "app/desktop/blueprints/blueprint_file.h"
#include "app/desktop/blueprints/blueprint_folder.h"
#include "tests/app/desktop/driven_window.h"
#include "tests/runner/suite.h"

#include <QDir>

namespace steading::desktop::blueprint_files_test {
namespace {

protocol::Blueprint corner(const std::string& name = "Corner")
{
    return {name, {{"cottage", {12, -768}, {4, 4}, Angle(33)}}, {{"dirt_road", {-1152, 128}, {0, 384}, {1152, 128}}}};
}

} // namespace

class BlueprintFilesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { PrivateHome::wipe(); }

    void twoOfOneNameAreBothKeptInTheFolderWhateverTheName()
    {
        for (const char* name : {"../../up", "../../up", "Größe 村"}) {
            QVERIFY(keepBlueprint(corner(name)));
        }
        const std::vector<KeptBlueprint> kept = keptBlueprints();
        QCOMPARE(kept.size(), 3U);
        QVERIFY(*kept[0].blueprint == corner("../../up") && *kept[2].blueprint == corner("Größe 村"));
    }

    void aFileCutShortAnywhereIsRefused()
    {
        const QByteArray whole = jsonOf(corner()).trimmed();
        QVERIFY(*parseBlueprint(whole) == corner());
        for (qsizetype length = 0; length < whole.size(); ++length) {
            QVERIFY(!parseBlueprint(whole.left(length)));
        }
    }

    void eachFaultIsNamed()
    {
        const auto faultWith = [](const char* good, const char* bad) {
            const Result<protocol::Blueprint> read = parseBlueprint(jsonOf(corner()).replace(good, bad));
            return read ? QString() : QString::fromStdString(read.error().english());
        };
        QVERIFY(faultWith("\"format\": 1", "\"format\": 2").contains("newer release"));
        QVERIFY(faultWith("\"name\"", "\"title\"").contains("not a blueprint"));
        QVERIFY(faultWith("33", "360").contains("entry 1 of “buildings”"));
        QVERIFY(faultWith("384", "1e99").contains("entry 1 of “roads”"));
        QVERIFY(faultWith("\"roads\"", "\"streets\"").contains("must be a list"));
        protocol::Blueprint crowded = corner();
        crowded.buildings.resize(protocol::Blueprint::mostPieces, crowded.buildings.front());
        QVERIFY(!parseBlueprint(jsonOf(crowded)));
    }

    void aFolderThatCannotBeMadeIsReported()
    {
        QVERIFY(QDir().mkpath(QFileInfo(blueprintFolder()).path()));
        QFile inTheWay(blueprintFolder());
        QVERIFY(inTheWay.open(QFile::WriteOnly));
        const Result<> kept = keepBlueprint(corner());
        QVERIFY(!kept && kept.error().english().find("blueprints") != std::string::npos);
        QVERIFY(keptBlueprints().empty());
    }
};
STEADING_SUITE(BlueprintFilesTest);

} // namespace steading::desktop::blueprint_files_test

#include "blueprint_files_test.moc"
