#include "game/sound/wav_file.h"

#include "game/platform/writable.h"
#include "game/sound/signal_path.h"

#include <array>
#include <bit>

namespace steading::sound {
namespace {

static_assert(std::endian::native == std::endian::little, "WAV is written as it lies in memory");

struct Header {
    std::array<char, 4> riff{'R', 'I', 'F', 'F'};
    std::uint32_t bytesToEnd = 0;
    std::array<char, 8> wave{'W', 'A', 'V', 'E', 'f', 'm', 't', ' '};
    std::uint32_t formatBytes = 16;
    std::uint16_t linearFormat = 1;
    std::uint16_t channels = 2;
    std::uint32_t framesPerSecond = sampleRate;
    std::uint32_t bytesPerSecond = sampleRate * 4;
    std::uint16_t bytesPerFrame = 4;
    std::uint16_t bitsPerSample = 16;
    std::array<char, 4> data{'d', 'a', 't', 'a'};
    std::uint32_t dataBytes = 0;
};
static_assert(sizeof(Header) == 44);

constexpr std::uint64_t mostBytes = 0xFFFF'FFFF - sizeof(Header);

} // namespace

Result<> WavFile::open(const std::string& path)
{
    m_path = path;
    if (isSpecialFile(path)) {
        m_device.open(path, std::ios::binary);
    } else {
        Result<AtomicFile> file = AtomicFile::open(path);
        if (!file)
            return file.error();
        m_file = *std::move(file);
    }
    // Readers take the greatest length to mean "until the end".
    writeHeader(mostBytes);
    return m_deviceWritten;
}

void WavFile::add(std::span<const std::int16_t> samples)
{
    m_bytes += samples.size_bytes();
    if (m_bytes <= mostBytes)
        write(std::as_bytes(samples));
}

Result<> WavFile::commit()
{
    if (m_bytes > mostBytes)
        return Error{"%1: a WAV file cannot hold more than six hours", m_path};
    if (!m_file)
        return m_deviceWritten;
    m_file->seek(0);
    writeHeader(m_bytes);
    return m_file->commit();
}

void WavFile::writeHeader(std::uint64_t dataBytes)
{
    const Header header{.bytesToEnd = static_cast<std::uint32_t>(dataBytes + sizeof(Header) - 8),
                        .dataBytes = static_cast<std::uint32_t>(dataBytes)};
    write(std::as_bytes(std::span(&header, 1)));
}

void WavFile::write(std::span<const std::byte> bytes)
{
    if (m_file)
        m_file->write(bytes);
    else if (m_deviceWritten && !m_device.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)).flush())
        m_deviceWritten = cannotWrite(m_path);
}

} // namespace steading::sound
