#include "game/platform/temporary_folder.h"

#include "game/platform/writable.h"

#include <QTemporaryDir>

namespace steading {

TemporaryFolder::TemporaryFolder() = default;
TemporaryFolder::~TemporaryFolder() = default;

Result<> TemporaryFolder::createBeside(const std::filesystem::path& output)
{
    const Result<std::filesystem::path> target = replaceablePath(output);
    if (!target)
        return target.error();
    const std::filesystem::path pattern = target->parent_path() / "steading-XXXXXX";
    m_folder = std::make_unique<QTemporaryDir>(QString::fromStdString(pattern.native()));
    if (!m_folder->isValid())
        return cannotWrite(output);
    return {};
}

std::filesystem::path TemporaryFolder::path() const
{
    return m_folder->path().toStdString();
}

} // namespace steading
