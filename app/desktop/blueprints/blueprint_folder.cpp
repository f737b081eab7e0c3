#include "app/desktop/blueprints/blueprint_folder.h"

#include "app/desktop/blueprints/blueprint_file.h"
#include "app/desktop/saves/trash.h"
#include "game/platform/atomic_write.h"
#include "game/platform/read_file.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>

namespace steading::desktop {
namespace {

Result<protocol::Blueprint> readBlueprint(const QFileInfo& file)
{
    const Result<std::string> bytes = readFile(file.filePath().toStdString(), mostBlueprintBytes);
    if (!bytes) {
        return bytes.error();
    }
    Result<protocol::Blueprint> blueprint = parseBlueprint(QByteArray::fromStdString(*bytes));
    if (!blueprint) {
        return Error{"%1 cannot be used: %2", file.fileName().toStdString(), blueprint.error()};
    }
    return blueprint;
}

/// The name shows which file to share. The rest keeps two windows from ever choosing the same.
QString newFileName(const std::string& name)
{
    static const QRegularExpression unsafe(QStringLiteral("[^\\p{L}\\p{N}]+"));
    constexpr int longestStem = 40;
    const QString stem = QString::fromStdString(name).replace(unsafe, QStringLiteral("_")).left(longestStem);
    return QStringLiteral("%1-%2.json").arg(stem, QUuid::createUuid().toString(QUuid::Id128).left(8));
}

} // namespace

QString blueprintFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + QStringLiteral("/blueprints");
}

std::vector<KeptBlueprint> keptBlueprints()
{
    std::vector<KeptBlueprint> kept;
    for (const QFileInfo& file : QDir(blueprintFolder()).entryInfoList({QStringLiteral("*.json")}, QDir::Files)) {
        kept.push_back({file.filePath(), readBlueprint(file)});
    }
    std::ranges::stable_sort(kept, {}, [](const KeptBlueprint& one) {
        return std::pair(!one.blueprint,
                         one.blueprint ? QString::fromStdString(one.blueprint->name).toCaseFolded() : one.file);
    });
    return kept;
}

Result<> keepBlueprint(const protocol::Blueprint& blueprint)
{
    const QDir folder(blueprintFolder());
    // If this fails then so does the writing, which names the cause.
    folder.mkpath(QStringLiteral("."));
    return rewriteBlueprint(folder.filePath(newFileName(blueprint.name)), blueprint);
}

Result<> rewriteBlueprint(const QString& file, const protocol::Blueprint& blueprint)
{
    return writeAtomically(file.toStdString(), jsonOf(blueprint).toStdString());
}

Result<> discardBlueprint(const QString& file)
{
    if (moveToTrash(file) || QFile::remove(file)) {
        return {};
    }
    return Error{"%1 could not be deleted", file.toStdString()};
}

} // namespace steading::desktop
