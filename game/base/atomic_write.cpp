#include "game/base/atomic_write.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace steading {
namespace {

namespace fs = std::filesystem;

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::error_code lastError()
{
    return {errno, std::generic_category()};
}

Error cannotWrite(const fs::path& file, const std::error_code& cause)
{
    return {fmt::format("{}: cannot write: {}", file.string(), cause.message())};
}

std::error_code writeWhole(const fs::path& file, std::span<const std::uint8_t> contents)
{
    const File out(std::fopen(file.c_str(), "wbe"), &std::fclose);
    const bool written = out && std::fwrite(contents.data(), 1, contents.size(), out.get()) == contents.size() &&
                         std::fflush(out.get()) == 0;
    return written ? std::error_code() : lastError();
}

std::error_code syncToDisk(const fs::path& fileOrFolder)
{
    const File opened(std::fopen(fileOrFolder.c_str(), "rbe"), &std::fclose);
    return opened && ::fsync(::fileno(opened.get())) == 0 ? std::error_code() : lastError();
}

} // namespace

Draft::~Draft()
{
    if (std::error_code ignored; !m_path.empty())
        fs::remove(m_path, ignored);
}

Result<> Draft::begin(const fs::path& file, std::string_view ending)
{
    if (isSpecialFile(file))
        return Error{fmt::format("{}: cannot write: it is not a plain file", file.string())};
    std::error_code error;
    m_named = file;
    m_resolved = fs::absolute(file, error);
    if (!error)
        m_resolved = fs::weakly_canonical(m_resolved, error);
    if (error)
        return cannotWrite(file, error);
    m_path = fmt::format("{}.{}.partial{}", m_resolved.string(), ::gettid(), ending);
    return {};
}

Result<> Draft::commit()
{
    std::error_code error = syncToDisk(m_path);
    std::error_code ignored;
    if (const fs::file_status old = fs::status(m_resolved, ignored); fs::exists(old))
        fs::permissions(m_path, old.permissions(), ignored);
    if (!error)
        fs::rename(m_path, m_resolved, error);
    if (error)
        return cannotWrite(m_named, error);
    m_path.clear();
    // This makes the rename last. Some file systems cannot, and the file is whole either way.
    ignored = syncToDisk(m_resolved.parent_path());
    return {};
}

bool isSpecialFile(const fs::path& file)
{
    std::error_code ignored;
    return fs::exists(file, ignored) && !fs::is_regular_file(file, ignored);
}

Result<> writeAtomically(const fs::path& file, std::span<const std::uint8_t> contents)
{
    Draft draft;
    if (auto begun = draft.begin(file); !begun)
        return begun;
    if (const std::error_code error = writeWhole(draft.path(), contents))
        return cannotWrite(file, error);
    return draft.commit();
}

Result<> writeAtomically(const fs::path& file, std::string_view contents)
{
    return writeAtomically(file, std::span(reinterpret_cast<const std::uint8_t*>(contents.data()), contents.size()));
}

} // namespace steading
