#include "game/platform/disk_sync.h"

#include <fcntl.h>
#include <unistd.h>

namespace steading {

bool syncToDisk(std::FILE* file)
{
    return syncToDisk(::fileno(file));
}

bool syncToDisk(int descriptor)
{
    return ::fsync(descriptor) == 0;
}

void syncFolder(const std::filesystem::path& folder)
{
    if (const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); descriptor >= 0) {
        ::fsync(descriptor);
        ::close(descriptor);
    }
}

} // namespace steading
