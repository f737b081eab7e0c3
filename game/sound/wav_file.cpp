#include "game/sound/wav_file.h"

#include "game/sound/signal_path.h"

#include <bit>
#include <system_error>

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
    const bool isDevice = isSpecialFile(path);
    if (auto begun = isDevice ? Result<>() : m_draft.begin(path); !begun)
        return begun;
    m_file.open(isDevice ? path : m_draft.path().string(), std::ios::binary);
    writeHeader();
    return status();
}

void WavFile::add(std::span<const std::int16_t> samples)
{
    m_bytes += samples.size_bytes();
    if (m_bytes <= mostBytes)
        m_file.write(reinterpret_cast<const char*>(samples.data()), static_cast<std::streamsize>(samples.size_bytes()));
}

Result<> WavFile::close()
{
    if (m_bytes > mostBytes)
        return Error{m_path + ": a WAV file cannot hold more than six hours"};
    m_file.seekp(0);
    writeHeader();
    m_file.close();
    return m_file.fail() || m_draft.path().empty() ? status() : m_draft.commit();
}

void WavFile::writeHeader()
{
    const Header header{.bytesToEnd = static_cast<std::uint32_t>(m_bytes + sizeof(Header) - 8),
                        .dataBytes = static_cast<std::uint32_t>(m_bytes)};
    m_file.write(reinterpret_cast<const char*>(&header), sizeof(header));
}

Result<> WavFile::status() const
{
    if (m_file.fail())
        return Error{m_path + ": cannot write: " + std::generic_category().message(errno)};
    return {};
}

} // namespace steading::sound
