// Writes 16-bit stereo to a WAV file as it is mixed. An older file stays until the new one is whole.
#pragma once

#include "game/base/atomic_write.h"

#include <cstdint>
#include <fstream>
#include <span>

namespace steading::sound {

class WavFile {
public:
    /// Errors name the file and the cause.
    Result<> open(const std::string& path);
    /// A failure is kept for close().
    void add(std::span<const std::int16_t> samples);
    Result<> close();

private:
    void writeHeader();
    [[nodiscard]] Result<> status() const;

    std::string m_path;
    Draft m_draft;
    std::ofstream m_file;
    std::uint64_t m_bytes = 0;
};

} // namespace steading::sound
