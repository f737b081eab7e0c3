// This window's place among those that are open. Each holds a lock, which only a crash leaves behind, and has a folder
// of its own for quick saves, autosaves and journals, so that no window writes over another's.
#pragma once

#include <QCoreApplication>
#include <QLockFile>

#include <filesystem>
#include <memory>
#include <vector>

namespace steading::desktop {

class SavesClaim {
    Q_DECLARE_TR_FUNCTIONS(SavesClaim)

public:
    explicit SavesClaim(const std::filesystem::path& savesFolder);

    /// The saves folder itself for the first window, and one inside it for each other.
    [[nodiscard]] const std::filesystem::path& ownFolder() const { return m_ownFolder; }
    /// Whether another window was open already.
    [[nodiscard]] bool isShared() const { return m_shared; }
    /// The folders of windows that ended without closing.
    [[nodiscard]] const std::vector<std::filesystem::path>& leftByCrashes() const { return m_leftByCrashes; }
    /// Why nothing can be saved there, or empty.
    [[nodiscard]] QString trouble() const;

private:
    std::unique_ptr<QLockFile> m_lock;
    std::filesystem::path m_ownFolder;
    std::vector<std::filesystem::path> m_leftByCrashes;
    bool m_shared = false;
};

} // namespace steading::desktop
