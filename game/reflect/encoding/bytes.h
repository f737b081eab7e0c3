// Writing and reading numbers and text as bytes. The reader never reads past its end.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace steading::reflect {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// Unwinds a decoder from deep in its walk. decode() turns it into a Result.
struct DecodeError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Seven bits a byte, lowest first.
void writeNumber(Bytes& out, std::uint64_t number);
void writeText(Bytes& out, std::string_view text);

class ByteReader {
public:
    explicit ByteReader(ByteView bytes) : m_rest(bytes) {}

    std::size_t remaining() const { return m_rest.size(); }
    ByteView take(std::size_t count);
    std::uint64_t number();
    /// A number of items of at least `bytesEach`, which must all fit in what remains.
    std::size_t count(std::size_t bytesEach);
    std::string text();

private:
    ByteView m_rest;
};

} // namespace steading::reflect
