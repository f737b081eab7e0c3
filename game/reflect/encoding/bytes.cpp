#include "game/reflect/encoding/bytes.h"

#include <algorithm>

namespace steading::reflect {
namespace {

constexpr unsigned moreFollows = 0x80U;
constexpr unsigned payloadMask = 0x7FU;
constexpr unsigned payloadBits = 7;

} // namespace

void writeNumber(Bytes& out, std::uint64_t number)
{
    for (; number >= moreFollows; number >>= payloadBits) {
        out.push_back(static_cast<std::uint8_t>(number | moreFollows));
    }
    out.push_back(static_cast<std::uint8_t>(number));
}

void writeText(Bytes& out, std::string_view text)
{
    writeNumber(out, text.size());
    out.insert(out.end(), text.begin(), text.end());
}

ByteView ByteReader::take(std::size_t count)
{
    if (count > m_rest.size()) {
        throw DecodeError("the data ends too soon");
    }
    const ByteView taken = m_rest.first(count);
    m_rest = m_rest.subspan(count);
    return taken;
}

std::uint64_t ByteReader::number()
{
    std::uint64_t number = 0;
    for (unsigned shift = 0; shift < 64; shift += payloadBits) {
        const unsigned byte = take(1).front();
        number |= std::uint64_t{byte & payloadMask} << shift;
        if ((byte & moreFollows) == 0) {
            return number;
        }
    }
    throw DecodeError("a number is too long");
}

std::size_t ByteReader::count(std::size_t bytesEach)
{
    const std::uint64_t items = number();
    if (items > remaining() / std::max<std::size_t>(bytesEach, 1)) {
        throw DecodeError("a list is longer than the data that holds it");
    }
    return items;
}

std::string ByteReader::text()
{
    const ByteView letters = take(count(1));
    return {letters.begin(), letters.end()};
}

} // namespace steading::reflect
