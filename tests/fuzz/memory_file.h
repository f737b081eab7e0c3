// Bytes under a path, for the readers that take one, without a trip to the disk.
#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <stdexcept>
#include <string>
#include <string_view>

namespace steading::fuzz {

class MemoryFile {
public:
    explicit MemoryFile(std::string_view bytes) : m_descriptor(::memfd_create("input", MFD_CLOEXEC))
    {
        if (::write(m_descriptor, bytes.data(), bytes.size()) != std::ssize(bytes))
            throw std::runtime_error("cannot make a file in memory");
    }
    ~MemoryFile() { ::close(m_descriptor); }
    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;

    std::string path() const { return "/proc/self/fd/" + std::to_string(m_descriptor); }

private:
    int m_descriptor;
};

} // namespace steading::fuzz
