// The text of models and shaders: compiled in, or read from the folder that STEADING_ART names, where saving a file
// changes the running game.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace steading::scene {

struct ArtFile {
    std::string name; ///< without its folder
    std::string text;

    bool operator==(const ArtFile&) const = default;
};

/// The compiled-in files of one kind, "models" or "shaders", by name.
[[nodiscard]] std::vector<ArtFile> builtInArt(std::string_view kind);

/// Watches one kind of file in a folder laid out like resources/. Its files replace or add to the built-in ones.
class ArtFolder {
public:
    /// The folder that STEADING_ART names. Without one, there is never a change.
    explicit ArtFolder(std::string_view kind);
    ArtFolder(std::string_view kind, const std::filesystem::path& root, std::chrono::milliseconds interval);

    /// All the files, if they differ from the last time or, at first, from the built-in ones. It looks at the disk at
    /// most once in each interval, so it can be called for every frame.
    [[nodiscard]] std::optional<std::vector<ArtFile>> changes();

private:
    std::string m_kind;
    std::filesystem::path m_folder;
    std::chrono::milliseconds m_interval;
    std::chrono::steady_clock::time_point m_nextLook;
    std::vector<ArtFile> m_last;
};

} // namespace steading::scene
