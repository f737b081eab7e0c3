// Writes 16-bit stereo to a WAV file as it is mixed. An older file stays until the new one is whole.
#pragma once

#include "game/platform/atomic_file.h"

#include <cstdint>
#include <fstream>
#include <optional>
#include <span>
#include <string>

namespace steading::sound {

class WavFile {
public:
    /// Errors name the file and the cause. A device or a pipe is written to directly, and is not told the length.
    Result<> open(const std::string& path);
    /// A failure is kept for commit().
    void add(std::span<const std::int16_t> samples);
    /// Completes it, and puts it in its place.
    Result<> commit();

private:
    void writeHeader(std::uint64_t dataBytes);
    void write(std::span<const std::byte> bytes);

    std::string m_path;
    std::optional<AtomicFile> m_file;
    std::ofstream m_device; ///< In place of the file.
    Result<> m_deviceWritten;
    std::uint64_t m_bytes = 0;
};

} // namespace steading::sound
