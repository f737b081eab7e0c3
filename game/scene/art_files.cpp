#include "game/scene/art_files.h"

#include "game/base/system/resources.h"
#include "game/platform/read_file.h"

#include <algorithm>
#include <cstdlib>

namespace steading::scene {
namespace {

std::filesystem::path rootFromEnvironment()
{
    const char* root = std::getenv("STEADING_ART");
    return root != nullptr ? root : "";
}

/// Editors leave backups and swap files beside the real ones.
bool isArt(const std::filesystem::path& path)
{
    return !path.filename().string().starts_with('.') && (path.extension() == ".model" || path.extension() == ".glsl");
}

} // namespace

std::vector<ArtFile> builtInArt(std::string_view kind)
{
    const std::string folder = std::string(kind) + '/';
    std::vector<ArtFile> files;
    for (const Resource& file : resourcesUnder(folder))
        files.push_back({std::string(file.path.substr(folder.size())), std::string(file.bytes)});
    return files;
}

ArtFolder::ArtFolder(std::string_view kind) : ArtFolder(kind, rootFromEnvironment(), std::chrono::milliseconds(400)) {}

ArtFolder::ArtFolder(std::string_view kind, const std::filesystem::path& root, std::chrono::milliseconds interval)
    : m_kind(kind), m_interval(interval)
{
    if (!root.empty()) {
        m_folder = root / kind;
        m_last = builtInArt(kind);
    }
}

std::optional<std::vector<ArtFile>> ArtFolder::changes()
{
    if (m_folder.empty() || std::chrono::steady_clock::now() < m_nextLook)
        return std::nullopt;
    m_nextLook = std::chrono::steady_clock::now() + m_interval;

    std::vector<ArtFile> files = builtInArt(m_kind);
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(m_folder, missing)) {
        if (!isArt(entry.path()))
            continue;
        auto text = readTextFile(entry.path().string());
        if (!text)
            continue;
        const std::string name = entry.path().filename().string();
        std::erase_if(files, [&](const ArtFile& file) { return file.name == name; });
        files.push_back({name, std::move(*text)});
    }
    std::ranges::sort(files, {}, &ArtFile::name);
    if (files == m_last)
        return std::nullopt;
    m_last = files;
    return files;
}

} // namespace steading::scene
