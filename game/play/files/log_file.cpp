#include "game/play/files/log_file.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <fstream>

namespace steading::play {
namespace {

namespace fs = std::filesystem;

std::string lastLinesOf(const std::string& text, std::size_t bytes)
{
    return text.size() <= bytes ? text : text.substr(text.find('\n', text.size() - bytes - 1) + 1);
}

} // namespace

void LogFile::write(std::string_view text)
{
    const std::scoped_lock lock(m_mutex);
    std::error_code error;
    if (fs::file_size(m_path, error) >= m_mostBytes && !error) {
        fs::rename(m_path.string() + ".1", m_path.string() + ".2", error);
        fs::rename(m_path, m_path.string() + ".1", error);
    }
    fs::create_directories(m_path.parent_path(), error);

    std::string line(text);
    std::ranges::replace(line, '\n', ' ');
    line = fmt::format("{:%F %T} {}\n", fmt::gmtime(std::time(nullptr)), line);
    std::ofstream(m_path, std::ios::app) << line;
    m_ownLines += line;
    if (m_ownLines.size() > 2 * m_mostBytes)
        m_ownLines = lastLinesOf(m_ownLines, m_mostBytes);
}

std::string LogFile::tail(std::size_t bytes) const
{
    const std::scoped_lock lock(m_mutex);
    return lastLinesOf(m_ownLines, bytes);
}

} // namespace steading::play
