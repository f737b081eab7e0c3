#include "game/platform/atomic_write.h"

#include "game/base/limits.h"
#include "game/base/system/system_cause.h"
#include "game/platform/atomic_file.h"
#include "game/platform/file_identity.h"
#include "game/platform/writable.h"

#include <fstream>
#include <vector>

namespace steading {

namespace fs = std::filesystem;

Result<> writeAtomically(const fs::path& file, std::string_view contents)
{
    Result<AtomicFile> out = AtomicFile::open(file);
    if (!out)
        return out.error();
    out->write(std::as_bytes(std::span(contents)));
    return out->commit();
}

Result<> writeAtomically(const fs::path& file, std::span<const std::uint8_t> contents)
{
    return writeAtomically(file, std::string_view(reinterpret_cast<const char*>(contents.data()), contents.size()));
}

Result<> copyAtomically(const fs::path& source, const fs::path& file)
{
    Result<AtomicFile> out = AtomicFile::open(file);
    if (!out)
        return out.error();
    std::vector<char> block(limits::mebibyte);
    std::ifstream in(source, std::ios::binary);
    while (in) {
        in.read(block.data(), std::ssize(block));
        out->write(std::as_bytes(std::span(block).first(static_cast<std::size_t>(in.gcount()))));
    }
    if (!in.eof())
        return Error{"%1: %2", source.native(), systemCause()};
    return out->commit();
}

Result<> checkWritable(const fs::path& file)
{
    if (const Result<AtomicFile> opened = AtomicFile::open(file); !opened)
        return opened.error();
    // QSaveFile gives the new file this longer name only as it commits, when the work has been done.
    std::error_code error;
    if (!fs::exists(resolvedPath(file, error).concat(".XXXXXX"), error) && error)
        return cannotWrite(file, error);
    return {};
}

} // namespace steading
