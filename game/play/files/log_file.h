// A log that never grows without bound: when it is full it becomes NAME.1, and that NAME.2. Any thread may write.
#pragma once

#include <filesystem>
#include <mutex>
#include <string>

namespace steading::play {

class LogFile {
public:
    explicit LogFile(std::filesystem::path path, std::uintmax_t mostBytes = 1U << 20U)
        : m_path(std::move(path)), m_mostBytes(mostBytes)
    {
    }

    /// One line, after the time in UTC. A log that cannot be written is no reason to stop a game, so nothing fails.
    void write(std::string_view text);

    /// The last whole lines that this object has written, within so many bytes. The file holds those of other runs too.
    std::string tail(std::size_t bytes) const;

    const std::filesystem::path& path() const { return m_path; }

private:
    std::filesystem::path m_path;
    std::uintmax_t m_mostBytes;
    mutable std::mutex m_mutex;
    std::string m_ownLines;
};

} // namespace steading::play
