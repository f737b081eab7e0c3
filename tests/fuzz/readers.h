// The project's own readers, each as a function of bytes. Whatever a reader accepts is then put to use, since a file
// that passes every check and breaks the game later is the worse fault. `./dev fuzz` searches for bytes that make one
// crash, hang or throw, and finds_test keeps what it has found.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace steading::fuzz {

struct Reader {
    std::string_view name;
    /// Whether the bytes were accepted.
    bool (*read)(std::string_view bytes);
    /// Good inputs for a search to start from.
    std::vector<std::string> (*seeds)();
};

extern const Reader saveReader;
extern const Reader scriptReader;
extern const Reader rulesReader;
extern const Reader modelReader;
extern const Reader profileReader;
extern const Reader gridReader;

std::span<const Reader* const> allReaders();

} // namespace steading::fuzz
