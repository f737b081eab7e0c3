#include "game/base/atomic_write.h"

#include "game/base/file_identity.h"
#include "game/base/numbers.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <limits>
#include <memory>
#include <system_error>

namespace steading {
namespace {

namespace fs = std::filesystem;

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

constexpr mode_t newFileMode = 0666;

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

/// The thread that wrote FILE.THREAD.partial, if FILE is a save or is called `fileName`. Other programs have such
/// names too.
std::optional<pid_t> writerOfDraft(const std::string& name, const fs::path& fileName)
{
    const std::size_t mark = name.rfind(".partial");
    if (mark == std::string::npos)
        return std::nullopt;
    const fs::path numbered = name.substr(0, mark);
    const fs::path file = numbered.stem();
    if (!numbered.has_extension() || (file != fileName && file.extension() != ".steading"))
        return std::nullopt;
    return numberFrom(numbered.extension().string().substr(1), pid_t{1}, std::numeric_limits<pid_t>::max());
}

/// The lock speaks for a writer on another machine, or in a container.
bool isBeingWritten(const fs::path& draft, pid_t writer)
{
    if (::kill(writer, 0) == 0 || errno != ESRCH)
        return true;
    const File opened(std::fopen(draft.c_str(), "rbe"), &std::fclose);
    return !opened || ::flock(::fileno(opened.get()), LOCK_SH | LOCK_NB) != 0;
}

} // namespace

Draft::~Draft()
{
    if (std::error_code ignored; !m_path.empty())
        fs::remove(m_name, ignored);
    if (m_descriptor >= 0)
        ::close(m_descriptor);
}

Result<> Draft::begin(const fs::path& file, std::string_view ending)
{
    if (isSpecialFile(file) || !file.has_filename())
        return Error{fmt::format("{}: cannot write: it is not a plain file", file.string())};
    std::error_code error;
    m_named = file;
    m_resolved = resolvedPath(file, error);
    if (error)
        return cannotWrite(file, error);
    m_name = fmt::format("{}.{}.partial{}", m_resolved.string(), ::gettid(), ending);
    if (!(ending.empty() && openNameless()) && !openNamed())
        return cannotWrite(file, lastError());
    ::flock(m_descriptor, LOCK_EX | LOCK_NB);
    return {};
}

bool Draft::openNameless()
{
    if (::access("/proc/self/fd", X_OK) == 0)
        m_descriptor = ::open(m_resolved.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, newFileMode);
    if (m_descriptor >= 0)
        m_path = fmt::format("/proc/self/fd/{}", m_descriptor);
    return m_descriptor >= 0;
}

bool Draft::openNamed()
{
    removeStaleDrafts(m_resolved.parent_path(), m_resolved.filename());
    ::unlink(m_name.c_str());
    m_descriptor = ::open(m_name.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, newFileMode);
    if (m_descriptor >= 0)
        m_path = m_name;
    return m_descriptor >= 0;
}

Result<> Draft::commit()
{
    std::error_code error = syncToDisk(m_path);
    std::error_code ignored;
    if (const fs::file_status old = fs::status(m_resolved, ignored); fs::exists(old))
        fs::permissions(m_path, old.permissions(), ignored);
    if (!error && m_path != m_name) {
        fs::remove(m_name, ignored);
        if (::linkat(AT_FDCWD, m_path.c_str(), AT_FDCWD, m_name.c_str(), AT_SYMLINK_FOLLOW) != 0)
            error = lastError();
    }
    if (!error)
        fs::rename(m_name, m_resolved, error);
    if (error)
        return cannotWrite(m_named, error);
    m_path.clear();
    // This makes the rename last. Some file systems cannot, and the file is whole either way.
    ignored = syncToDisk(m_resolved.parent_path());
    return {};
}

void removeStaleDrafts(const fs::path& folder, const fs::path& fileName)
{
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        const std::optional<pid_t> writer = writerOfDraft(entry->path().filename().string(), fileName);
        if (std::error_code ignored;
            writer && fs::is_regular_file(entry->symlink_status(ignored)) && !isBeingWritten(entry->path(), *writer))
            fs::remove(entry->path(), ignored);
    }
}

bool isSpecialFile(const fs::path& file)
{
    std::error_code ignored;
    return fs::exists(file, ignored) && !fs::is_regular_file(file, ignored);
}

Result<> checkWritable(const fs::path& file)
{
    // A draft with a name shows that the name is not too long, either.
    if (auto begun = Draft().begin(file, ".0"); !begun)
        return begun;
    if (::access(file.c_str(), W_OK) != 0 && errno != ENOENT)
        return cannotWrite(file, lastError());
    return {};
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
